"""The native table: one row per person per keyframe, for observations and for labels alike."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from classroom_yolo.formats import spreadsheet

BOX = ["x1", "y1", "x2", "y2"]
KEYFRAME = ["source", "time_s"]
FIXED = ["source", "time_s", "seat", *BOX, "person_score"]


def is_class(column: str) -> bool:
    return column not in FIXED and not column.startswith("head_")


def classes(table: pd.DataFrame) -> list[str]:
    return list(filter(is_class, table.select_dtypes("number")))


def with_a_label(table: pd.DataFrame, names: Sequence[str]) -> pd.DataFrame:
    return table[table.reindex(columns=names).notna().any(axis=1)]


def at_keyframes(rows: pd.DataFrame, others: pd.DataFrame) -> np.ndarray:
    """Which of the rows are at a keyframe that `others` have too."""
    return rows.set_index(KEYFRAME).index.isin(others.set_index(KEYFRAME).index)


def box_fault(rows: pd.DataFrame) -> dict[str, pd.Series]:
    sound = (rows.x2 > rows.x1) & (rows.y2 > rows.y1) & np.isfinite(rows[BOX]).all(axis=1)
    return {"x2 and y2 must be above x1 and y1": ~sound}


def read(path: Path) -> pd.DataFrame:
    """A checked table with absolute sources, indexed by row number in the file."""
    table = spreadsheet.read(path, ["source", *BOX], text=["source", "seat"])
    for name, absent in {"time_s": 0.0, "seat": "", "person_score": float("nan")}.items():
        if name not in table:
            table[name] = absent
    for name in table.columns.drop(["source", "seat"]):
        if name in FIXED or spreadsheet.is_numeric(table[name]):
            table[name] = spreadsheet.numbers(path, table[name], required=name in ("time_s", *BOX))
    faults = {"source is empty": table.source == "", "time_s is negative": table.time_s < 0, **box_fault(table)}
    faults |= {
        f"{name} must be from 0 to 1, or empty": (table[name] < 0) | (table[name] > 1) for name in classes(table)
    }
    spreadsheet.refuse_all(path, faults)
    folder = path.resolve().parent
    located = {name: os.path.normpath(folder / name.replace("\\", "/")) for name in table.source.unique()}
    table["source"] = table.source.map(located).astype(str)
    return table[FIXED + [name for name in table if name not in FIXED]]


def only_checked(table: pd.DataFrame) -> pd.DataFrame:
    """A score between 0 and 1 has not been checked by anyone, and becomes unknown."""
    return table.assign(**{name: table[name].where(table[name].isin([0, 1])) for name in classes(table)})


def sample_keyframes(table: pd.DataFrame, count: int, seed: int) -> pd.DataFrame:
    """Everyone at `count` keyframes, one drawn from each of as many equal stretches."""
    keyframe = table.groupby(KEYFRAME).ngroup()
    rng, total = np.random.default_rng(seed), keyframe.max() + 1
    return table[keyframe.isin([rng.choice(part) for part in np.array_split(np.arange(total), min(count, total))])]
