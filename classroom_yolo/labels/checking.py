"""What can be known to be wrong with labels before any training."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.files import sha256
from classroom_yolo.formats import spreadsheet
from classroom_yolo.formats.table import BOX, box_fault, classes
from classroom_yolo.video.labelled import extent_of
from classroom_yolo.video.picture import is_photo

_FEW = 10


def check(rows: pd.DataFrame, path: Path, noun: str) -> None:
    """Refuses rows that do not fit their photo or video, naming each kind of fault with its rows."""
    if rows.empty:
        raise InputError(f"{path}: has no rows")
    missing = ~rows.source.map({source: Path(source).is_file() for source in rows.source.unique()})
    if missing.any():
        spreadsheet.refuse(path, missing, f"{rows.source[missing].iloc[0]} does not exist", noun)
    extents = {source: extent_of(Path(source)) for source in rows.source.unique()}
    width, height, seconds = np.array([extents[source] for source in rows.source]).T
    late = ~rows.time_s.between(0, seconds)
    example = rows.iloc[late.argmax()]
    faults = {
        "the box must be in pixels, not fractions of the picture": (rows[BOX] <= 1).all(axis=1),
        **box_fault(rows),
        "the box is outside its picture": (rows.x1 >= width) | (rows.y1 >= height) | (rows.x2 <= 0) | (rows.y2 <= 0),
        f"{Path(example.source).name} has no picture at {example.time_s:g} s": late,
    }
    spreadsheet.refuse_all(path, faults, noun)


def series_of(source: str) -> str:
    """One name for what may be the frames of one video: photos of a folder that differ only in a final number."""
    path = Path(source)
    stem = re.sub(r"_(jpe?g|png)\.rf\.\w+$", "", path.stem)  # Roboflow's addition
    return str(path.parent / re.sub(r"\d+$", "#", stem)) if is_photo(path) else source


def leaks(training: pd.DataFrame, validation: pd.DataFrame) -> Iterator[str]:
    """Signs that the validation scores will be too high."""
    by_size = defaultdict(list)
    for source in map(Path, training.source.unique()):
        by_size[source.stat().st_size].append(source)
    held_out = list(map(Path, validation.source.unique()))
    copies = [path for path in held_out if any(sha256(path) == sha256(twin) for twin in by_size[path.stat().st_size])]
    if copies:
        yield f"{len(copies)} validation files, such as {copies[0]}, are copies of training files"
    series = set(map(series_of, training.source.unique()))
    if alike := [path for path in held_out if series_of(str(path)) in series]:
        yield (
            f"{len(alike)} validation pictures, such as {alike[0]}, are numbered like training pictures; "
            "if they are frames of one video, validation will flatter the model"
        )


def counts(training: pd.DataFrame, validation: pd.DataFrame) -> str:
    names = classes(training)
    columns = {
        f"{split} {word}": (rows.reindex(columns=names) == value).sum()
        for split, rows in (("training", training), ("validation", validation))
        for word, value in (("yes", 1), ("no", 0))
    }
    table = pd.DataFrame(columns)
    table[""] = np.where(table.iloc[:, :2].min(axis=1) < _FEW, "too few to learn", "")
    people = f"{len(training):,} people for training, and {len(validation):,} for validation"
    return f"{people}\n{table.to_string()}" if names else people
