"""AVA's csv (video, second, box as fractions, action id, person id) and its pbtxt label map."""

import csv
import json
import re
from pathlib import Path

import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.files import read_text, write_text
from classroom_yolo.formats import spreadsheet
from classroom_yolo.formats.table import BOX, classes


def write(path: Path, labels: pd.DataFrame, video_id: str, size: tuple[int, int]) -> None:
    """A row for each 1 in a native table whose seats are numbers. Actions are numbered from 1, in column order."""
    people = pd.concat([labels.time_s, (labels[BOX] / [*size, *size]).clip(0, 1).round(4), labels.seat], axis=1)
    parts = [people[labels[name] == 1].assign(action=number) for number, name in enumerate(classes(labels), 1)]
    rows = pd.concat(parts).sort_values(["time_s", "seat", "x1", "action"]).assign(video=video_id)
    write_text(path, spreadsheet.to_text(rows[["video", "time_s", *BOX, "action", "seat"]], header=False))


def write_label_map(path: Path, names: list[str]) -> None:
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


def _rows(path: Path) -> pd.DataFrame:
    lines = {number: line for number, line in enumerate(read_text(path).splitlines(), 1) if line.strip(",;\t ")}
    separator = max(",;\t", key=next(iter(lines.values()), "").count)
    cells = [[cell.strip() for cell in row] for row in csv.reader(lines.values(), delimiter=separator)]
    columns = ["source", "time_s", *BOX, "action", "last"]
    rows = pd.DataFrame([(row + [""] * 8)[:8] for row in cells], list(lines), columns, dtype=str)
    return rows.assign(time_s=spreadsheet.numbers(path, rows.time_s, required=True))


def read_keyframes(path: Path) -> pd.DataFrame:
    """A list of videos and seconds, such as AVA's excluded timestamps."""
    return _rows(path)[["source", "time_s"]]


def read(path: Path, scored: bool) -> pd.DataFrame:
    """Rows of source, time_s, a box in fractions, action and score.

    The eighth column is a score in predictions and a person's number in labels. A row with no box is an empty keyframe.
    """
    rows = _rows(path)
    rows = rows[(rows[[*BOX, "action"]] != "").any(axis=1)]
    for name in (*BOX, "action"):
        rows[name] = spreadsheet.numbers(path, rows[name], required=True)
    outside = (rows[BOX] < -0.05).any(axis=1) | (rows[BOX] > 1.05).any(axis=1)
    spreadsheet.refuse(path, outside, "the box must be in fractions of the picture, from 0 to 1, not pixels")
    spreadsheet.refuse(path, (rows.x2 <= rows.x1) | (rows.y2 <= rows.y1), "x2 and y2 must be above x1 and y1")
    rows["score"] = spreadsheet.numbers(path, rows["last"].rename("score"), required=True) if scored else 1.0
    return rows.drop(columns="last")
