"""AVA's csv (video, second, box as fractions, action id, person id) and its pbtxt label map."""

import json
from pathlib import Path

import pandas as pd

from classroom_yolo.files import write_text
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
