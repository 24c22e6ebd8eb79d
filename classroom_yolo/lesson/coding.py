"""A lesson as time spans per subject and behaviour: what ELAN and BORIS hold."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from classroom_yolo.lesson import tables
from classroom_yolo.lesson.timeline import Timeline, runs

COLUMNS = ["subject", "behaviour", "start_s", "end_s"]
CODED = "coded"  # marks the spans that a person coded
NOT_VISIBLE = "not_visible"


@dataclass(frozen=True)
class Coding:
    spans: pd.DataFrame  # COLUMNS; a point event ends where it starts
    behaviours: list[str]  # all that could be coded, used or not
    subjects: list[str]


def subject_for(seat: int, name: str) -> str:
    return f"seat {seat} {name}".strip()


def coding_of(timeline: Timeline) -> Coding:
    subjects = {seat: subject_for(seat, name) for seat, name in timeline.names.items()}
    found = tables.bouts(timeline)
    rows: list[tuple] = list(zip(found.seat.map(subjects), found.behaviour, found.start_s, found.end_s, strict=True))
    for subject, visible in zip(subjects.values(), timeline.visible, strict=True):
        rows += [(subject, NOT_VISIBLE, *span) for span in (runs(~visible) * timeline.step).round(3)]
    return Coding(pd.DataFrame(rows, columns=COLUMNS), [*timeline.behaviours, NOT_VISIBLE], list(subjects.values()))


def sample_to_code(timeline: Timeline, count: int, length: float, seed: int) -> Coding:
    """Random spans, spread evenly over the seats and drawn without a look at the results."""
    rng = np.random.default_rng(seed)
    subjects = [subject_for(seat, name) for seat, name in timeline.names.items()]
    slots = max(int(timeline.duration // length), 1)
    turns = [(subject, rng.permutation(slots)) for subject in rng.permutation(subjects).tolist()]
    drawn = [(subject, order[turn] * length) for turn in range(slots) for subject, order in turns][:count]
    rows = [(subject, CODED, start, min(start + length, timeline.duration)) for subject, start in drawn]
    spans = pd.DataFrame(rows, columns=COLUMNS).sort_values(["start_s", "subject"], ignore_index=True)
    used = [subject for subject in subjects if subject in set(spans.subject)]
    return Coding(spans, [CODED, *timeline.behaviours, NOT_VISIBLE], used)
