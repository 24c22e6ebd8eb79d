"""Checks a lesson against a person: the sample that they code, and the comparison."""

from pathlib import Path

import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.formats import spreadsheet
from classroom_yolo.lesson.agreement import agreement
from classroom_yolo.lesson.coding import sample_to_code
from classroom_yolo.lesson.human import human_states
from classroom_yolo.results.exports import read_coding, write_coding
from classroom_yolo.results.lesson import Lesson

AGREEMENT = "agreement.csv"
_PRINTED = ["kappa", "precision", "recall", "prevalence_human", "time_budget_error"]


def write_sample(lesson: Lesson, count: int, length: float, seed: int) -> list[Path]:
    if count < 1 or seed < 0 or not lesson.timeline.step <= length < float("inf"):
        raise InputError("a sample needs at least one span, at least one keyframe long, and a seed of 0 or more")
    if not lesson.timeline.names:
        raise InputError(f"{lesson.folder}: has no seats to draw from")
    paths = [lesson.folder / f"sample-{seed}{suffix}" for suffix in (".csv", ".eaf", ".boris")]
    if existing := [path for path in paths if path.exists()]:
        raise InputError(f"{existing[0]}: exists, and may hold someone's coding; choose another --seed")
    sample = sample_to_code(lesson.timeline, count, length, seed)
    spreadsheet.write(paths[0], sample.spans.drop(columns="behaviour"))
    for path in paths[1:]:
        write_coding(lesson, sample, path, lesson.video)
    return paths


def compare(lesson: Lesson, path: Path, observation: str | None) -> pd.DataFrame:
    timeline, seats = lesson.timeline, lesson.seating.seats.set_index("seat")
    human = human_states(read_coding(path, observation), timeline, set(lesson.excluded), path)
    result = agreement(timeline, human, (seats.y2 - seats.y1).loc[list(timeline.names)].to_numpy())
    spreadsheet.write(lesson.folder / AGREEMENT, result)
    return result


def as_text(result: pd.DataFrame) -> str:
    def cell(row: pd.Series) -> str:
        interval = "" if pd.isna(row.low) else f" [{row.low:.2f}, {row.high:.2f}]"
        return "-" if pd.isna(row.value) else f"{row.value:.2f}{interval}"

    overall = result[result.rows == "all"]
    cells = overall.assign(cell=overall.apply(cell, axis=1)).pivot(index="behaviour", columns="measure", values="cell")
    return cells.loc[overall.behaviour.unique(), _PRINTED].rename_axis(index=None, columns=None).to_string()
