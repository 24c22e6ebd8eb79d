"""The native table: one row per person per keyframe, for observations and for labels alike."""

import os
from pathlib import Path

import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.formats import spreadsheet

BOX = ["x1", "y1", "x2", "y2"]
FIXED = ["source", "time_s", "seat", *BOX, "person_score"]


def classes(table: pd.DataFrame) -> list[str]:
    return [name for name in table.select_dtypes("number") if name not in FIXED and not name.startswith("head_")]


def read(path: Path) -> pd.DataFrame:
    """A checked table with absolute sources, indexed by row number in the file."""
    table = spreadsheet.read(path, ["source", *BOX], text=["source", "seat"])
    spreadsheet.refuse(path, table.source == "", "source is empty")
    for name, absent in {"time_s": 0.0, "seat": "", "person_score": float("nan")}.items():
        if name not in table:
            table[name] = absent
    for name in table.columns.drop(["source", "seat"]):
        if name in FIXED or spreadsheet.is_numeric(table[name]):
            table[name] = spreadsheet.numbers(path, table[name], required=name in ("time_s", *BOX))
    spreadsheet.refuse(path, table.time_s < 0, "time_s is negative")
    spreadsheet.refuse(path, (table.x2 <= table.x1) | (table.y2 <= table.y1), "x2 and y2 must be above x1 and y1")
    for name in classes(table):
        spreadsheet.refuse(path, (table[name] < 0) | (table[name] > 1), f"{name} must be from 0 to 1, or empty")
    folder = path.resolve().parent
    located = {name: os.path.normpath(folder / name.replace("\\", "/")) for name in table.source.unique()}
    table["source"] = table.source.map(located).astype(str)
    return table[FIXED + [name for name in table if name not in FIXED]]


def read_labels(path: Path) -> pd.DataFrame:
    """As `read`, for a table whose sources must exist. A score between 0 and 1 is unchecked, and becomes unknown."""
    table = read(path)
    if table.empty:
        raise InputError(f"{path}: has no rows")
    for source in table.source.unique():
        if not Path(source).is_file():
            spreadsheet.refuse(path, table.source == source, f"{source} does not exist")
    spreadsheet.refuse(path, (table[BOX] <= 1).all(axis=1), "the box must be in pixels, not fractions of the picture")
    names = classes(table)
    table[names] = table[names].where(table[names].isin([0, 1]))
    return table
