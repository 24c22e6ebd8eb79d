"""Writes a native table for other tools."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.files import new_folder, relative_to
from classroom_yolo.formats import ava, cvat, spreadsheet, via
from classroom_yolo.formats.table import classes
from classroom_yolo.video.labelled import size_of
from classroom_yolo.video.picture import is_photo
from classroom_yolo.video.reading import Video


def write_table(table: pd.DataFrame, path: Path) -> None:
    if path.exists():
        raise InputError(f"{path}: exists; choose another --out")
    nearby = {source: relative_to(Path(source), path.parent) for source in table.source.unique()}
    spreadsheet.write(path, table.assign(source=table.source.map(nearby)))


def _check_names(table: pd.DataFrame, name_of: Callable[[Path], str], tool: str) -> None:
    name, count = Counter(name_of(Path(source)).casefold() for source in table.source.unique()).most_common(1)[0]
    if count > 1:
        raise InputError(f"{count} sources are named {name}, and {tool} could not tell them apart; convert each alone")


def write_ava(table: pd.DataFrame, folder: Path) -> None:
    _check_names(table, lambda source: source.stem, "AVA")
    sizes = np.array(table.source.map({source: size_of(Path(source)) for source in table.source.unique()}).tolist())
    with new_folder(folder) as scratch:
        ava.write(scratch / "labels.csv", table.assign(source=[Path(source).stem for source in table.source]), sizes)


def write_via(table: pd.DataFrame, folder: Path) -> None:
    with new_folder(folder) as scratch:
        via.write_3(scratch / "project.json", table)


def write_cvat(table: pd.DataFrame, folder: Path) -> None:
    """A CVAT task holds one video or a set of photos, so each has a file."""
    _check_names(table, lambda source: source.name, "CVAT")
    photo = table.source.map(lambda source: is_photo(Path(source))).astype(bool)
    with new_folder(folder) as scratch:
        cvat.write_label_list(scratch / "labels.json", classes(table))
        if photo.any():
            sizes = {source: size_of(Path(source)) for source in table.source[photo].unique()}
            cvat.write_photos(scratch / "photos.xml", table[photo], sizes)
        for source, rows in table[~photo].groupby("source"):
            with Video(Path(source)) as video:
                cvat.write_video(scratch / f"{Path(source).name}.xml", rows, video.frame_times(), video.size)
