"""Reads a label file of any kind that we know into a checked native table."""

import os
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import ParseError

import numpy as np
import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.files import read_json, read_text
from classroom_yolo.formats import ava, coco, cvat, spreadsheet, table, via, yolo
from classroom_yolo.formats.marks import Marks
from classroom_yolo.formats.table import BOX, FIXED
from classroom_yolo.labels.checking import check
from classroom_yolo.labels.media import MediaFolder
from classroom_yolo.video.labelled import size_of
from classroom_yolo.video.picture import is_photo
from classroom_yolo.video.reading import Video

_KINDS = "our table, AVA, VIA, CVAT, COCO or YOLO"


@dataclass(frozen=True)
class Hints:
    """What some formats leave to other files."""

    media: Path | None = None  # the folder to search for photos and videos; by default, the label file's
    classes: Path | None = None  # AVA's label map; by default, the only one beside the label file
    excluded: Path | None = None  # AVA's timestamps to leave out
    first_second: float = 0  # AVA's timestamp at each video's first frame


NO_HINTS = Hints()


def is_yolo(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def splits_in(path: Path) -> list[str]:
    """Only a YOLO dataset has more than one."""
    return [split for split in ("train", "val") if yolo.pictures_of(path, split)] if is_yolo(path) else ["train"]


def _from_json(path: Path) -> Marks:
    content = read_json(path)
    if "annotations" in content and "images" in content:
        return coco.parse(content)
    return via.parse_3(content) if "metadata" in content and "view" in content else via.parse_2(content)


def _label_map(path: Path, hints: Hints) -> Path:
    maps = [hints.classes] if hints.classes else sorted(path.parent.glob("*.pbtxt"))
    if not hints.classes and path.with_suffix(".pbtxt") in maps:
        return path.with_suffix(".pbtxt")
    if len(maps) != 1:
        raise InputError(f"{path}: has no header row, so it is read as AVA csv; name its label map with --classes")
    return maps[0]


def _marks(path: Path, hints: Hints, split: str) -> Marks | None:
    """None for a native table."""
    try:
        if is_yolo(path):
            return yolo.read(path, split)
        if path.suffix.lower() == ".json":
            return _from_json(path)
        if path.suffix.lower() == ".xml":
            return cvat.read(path)
        start = read_text(path)[:10_000]
        if via.CSV_COLUMNS[1] in spreadsheet.column_name(start):
            return via.read_csv(path)
        if ava.looks_like(start):
            return ava.read_marks(path, _label_map(path, hints), hints.excluded, hints.first_second)
    except (ValueError, ParseError) as error:
        raise InputError(f"{path}: cannot be read: {error}") from None
    except (KeyError, TypeError, AttributeError, IndexError, OverflowError):
        raise InputError(f"{path}: incomplete, or not a label file of {_KINDS}") from None
    return None


def _class_column(name: object) -> str:
    column = spreadsheet.column_name(str(name))
    return column if table.is_class(column) and not column.startswith("_") and column else f"is_{column}"


def _one_frame_a_second(rows: pd.DataFrame, video: Path, origin: Path) -> pd.DataFrame:
    """Turns frame numbers into seconds. A tool that fills in every frame would give thirty copies of each example."""
    with Video(video) as opened:
        times = opened.frame_times()
    beyond = ~rows.time_s.between(0, len(times) - 1)
    spreadsheet.refuse(origin, beyond, f"{video.name} has only {len(times)} frames", rows.attrs["noun"])
    rows = rows.assign(time_s=times[rows.time_s.to_numpy(int)].round(3))
    frames = np.unique(rows.time_s)
    kept = [frames[0]]
    for time in frames:
        if time >= kept[-1] + 0.98:
            kept.append(time)
    return rows[rows.time_s.isin(kept)]


def _as_table(found: Marks, path: Path, folder: MediaFolder) -> pd.DataFrame:
    values = [{_class_column(name): value for name, value in mark.values.items()} for mark in found.marks]
    names = dict.fromkeys([*map(_class_column, found.classes), *(name for row in values for name in row)])
    names.pop("person", None)  # every box is one
    rows = pd.DataFrame(
        [
            (
                str(mark.source),
                mark.moment,
                *mark.box,
                *(mark.canvas or (np.nan, np.nan)),
                *(v.get(n, 0.0) for n in names),
            )
            for mark, v in zip(found.marks, values, strict=True)
        ],
        [mark.place for mark in found.marks],
        ["source", "time_s", *BOX, "_width", "_height", *names],
    )
    rows.attrs["noun"], parts = found.noun, []
    for name, theirs in rows.groupby("source", sort=False):
        try:
            source = folder.find(name)
        except InputError as error:
            raise InputError(f"{path}: {found.noun} {theirs.index[0]}: {error}") from None
        scale = (np.array(size_of(source)) / theirs[["_width", "_height"]].replace(0, np.nan)).fillna(1).to_numpy()
        stretched = (scale.max(1) > 1.5 * scale.min(1)) & (theirs._width > 1)
        spreadsheet.refuse(path, stretched, f"{source} is not the shape that was labelled; is it rotated?", found.noun)
        theirs[BOX] = (theirs[BOX] * np.tile(scale, 2)).round(2)
        if found.in_frames and not is_photo(source):
            theirs = _one_frame_a_second(theirs, source, path)
        parts.append(theirs.assign(source=os.path.normpath(source)))
    rows = pd.concat(parts).assign(seat="", person_score=np.nan)
    # A tool that allows one class a box repeats the box for the next.
    same_person = rows.groupby(["source", "time_s", *BOX], dropna=False)
    if names:
        rows[list(names)] = same_person[list(names)].transform("max").to_numpy()
    return rows[same_person.cumcount().to_numpy() == 0][[*FIXED, *names]]


def read_any(path: Path, hints: Hints = NO_HINTS, split: str = "train") -> pd.DataFrame:
    """A native table that keeps any unchecked scores. `attrs["notices"]` lists what was left out of it."""
    found = _marks(path, hints, split)
    if found is None:
        rows = table.read(path)
    elif not found.marks:
        others = f", only {found.other_shapes} other shapes or time spans" if found.other_shapes else ""
        raise InputError(f"{path}: holds no box{others}")
    else:
        rows = _as_table(found, path, MediaFolder(hints.media or path.parent))
    check(rows, path, found.noun if found else "row")
    left_out = f"{path}: left out {found.other_shapes} shapes that are not boxes" if found else ""
    rows.attrs = {"notices": [left_out] if found and found.other_shapes else []}
    return rows


def read_labels(path: Path, hints: Hints = NO_HINTS, split: str = "train") -> pd.DataFrame:
    return table.only_checked(read_any(path, hints, split))
