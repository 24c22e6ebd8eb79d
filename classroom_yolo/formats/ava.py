"""AVA's csv (video, second, box as fractions, action id, person id) and its pbtxt label map."""

import csv
import json
import re
from pathlib import Path

import numpy as np
import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.files import read_text, write_text
from classroom_yolo.formats import spreadsheet
from classroom_yolo.formats.marks import Mark, Marks
from classroom_yolo.formats.table import BOX, at_keyframes, box_fault, classes


def write(path: Path, labels: pd.DataFrame, sizes: np.ndarray) -> None:
    """A row for each yes in a native table whose sources are video ids, and the label map beside it.

    `sizes` is the pictures' width and height, once or for each row. Actions are numbered from 1, in column order.
    """
    names = classes(labels)
    if not names:
        raise InputError("AVA csv needs a behaviour for each row, and these labels have none")
    people = labels[["source", "time_s"]].join((labels[BOX] / np.tile(sizes, 2)).clip(0, 1).round(4))
    people["seat"] = pd.to_numeric(labels.seat, errors="coerce").fillna(0).astype(int)
    parts = [people[labels[name] >= 0.5].assign(action=number) for number, name in enumerate(names, 1)]
    rows = pd.concat(parts).sort_values(["source", "time_s", "seat", "x1", "action"])
    write_text(path, spreadsheet.to_text(rows[["source", "time_s", *BOX, "action", "seat"]], header=False))
    _write_label_map(path.with_suffix(".pbtxt"), names)


def _write_label_map(path: Path, names: list[str]) -> None:
    items = (f"item {{\n  name: {json.dumps(n, ensure_ascii=False)}\n  id: {i}\n}}\n" for i, n in enumerate(names, 1))
    write_text(path, "".join(items))


def read_label_map(path: Path) -> dict[int, str]:
    names: dict[int, str] = {}
    for entry in re.findall(r"\{([^{}]*)\}", read_text(path)):
        name, number = (
            re.search(r"""\bname\s*:\s*(["'])(.*?)\1""", entry),
            re.search(r"\b(?:label_)?id\s*:\s*(\d+)", entry),
        )
        if not name or not number or int(number[1]) in names:
            raise InputError(f"{path}: entry {len(names) + 1} needs a name, and an id of its own")
        names[int(number[1])] = name[2]
    if not names:
        raise InputError(f"{path}: not a label map of `item {{ name: ... id: ... }}` entries")
    return names


def looks_like(text: str) -> bool:
    """AVA csv has no header; our table's has some of these words, even when it is faulty."""
    return not re.search(r"""(?im)(^|[,;\t|])[\s"']*(source|x1|time.s)[\s"']*[,;\t|]""", text[:10_000])


def _rows(path: Path) -> pd.DataFrame:
    lines = {number: line for number, line in enumerate(read_text(path).splitlines(), 1) if line.strip(",;\t ")}
    separator = max(",;\t", key=next(reversed(lines.values()), "").count)
    cells = [[cell.strip() for cell in next(csv.reader([line], delimiter=separator))] for line in lines.values()]
    columns = ["source", "time_s", *BOX, "action", "last"]
    rows = pd.DataFrame([(row + [""] * 8)[:8] for row in cells], list(lines), columns, dtype=str)
    timed = rows.time_s.str.fullmatch(r"[\d.,]+")
    if timed.any():
        rows = rows[timed.cummax() | rows.x1.str.fullmatch(r"[\d.,]+")]  # leaves out a title or a header
    rows["source"] = spreadsheet.as_typed(rows.source)
    return rows.assign(time_s=spreadsheet.numbers(path, rows.time_s, required=True))


def without(rows: pd.DataFrame, excluded: Path | None) -> pd.DataFrame:
    """The rows whose video and second are not in that list of excluded timestamps."""
    return rows[~at_keyframes(rows, _rows(excluded))] if excluded else rows


def read(path: Path, scored: bool) -> pd.DataFrame:
    """Rows of source, time_s, a box in fractions, action and score.

    The eighth column is a score in predictions and a person's number in labels. A row with no box is an empty keyframe.
    """
    rows = _rows(path)
    rows = rows[(rows[[*BOX, "action"]] != "").any(axis=1)]
    for name in (*BOX, "action"):
        rows[name] = spreadsheet.numbers(path, rows[name], required=True)
    outside = (rows[BOX] < -0.05).any(axis=1) | (rows[BOX] > 1.05).any(axis=1)
    in_pixels = "the box must be in fractions of the picture, from 0 to 1, not pixels"
    spreadsheet.refuse_all(path, {in_pixels: outside, **box_fault(rows)})
    rows["score"] = spreadsheet.numbers(path, rows["last"].rename("score"), required=True) if scored else 1.0
    return rows.drop(columns="last")


def read_marks(path: Path, label_map: Path, excluded: Path | None, first_second: float) -> Marks:
    names, rows = read_label_map(label_map), without(read(path, scored=False), excluded)
    unlisted = ~rows.action.isin(names)
    if unlisted.any():
        spreadsheet.refuse(path, unlisted, f"action {rows.action[unlisted].iloc[0]:g} is not in {label_map}")
    marks = [
        Mark(place, source, box, {names[action]: 1.0}, time - first_second, (1, 1))
        for place, source, time, *box, action, _ in rows.itertuples()
    ]
    return Marks(marks, list(names.values()), "row")
