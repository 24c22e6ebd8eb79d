"""Lays a person's coding over a run's seats, behaviours and keyframes."""

import re
from pathlib import Path

import numpy as np

from classroom_yolo.errors import InputError
from classroom_yolo.formats.spreadsheet import column_name
from classroom_yolo.lesson.coding import CODED, NOT_VISIBLE, Coding
from classroom_yolo.lesson.timeline import Timeline


def _seat_of(subject: str, names: dict[int, str], origin: Path) -> int:
    named = [seat for seat, name in names.items() if name and name.casefold() == subject.strip().casefold()]
    if len(named) > 1:
        raise InputError(f"{origin}: seats {named[0]} and {named[1]} are both named {subject}; code them by number")
    numbered = re.match(r"(?:seat[\s_-]*(\d+)\b|(\d+)$)", subject.strip(), re.IGNORECASE)
    if not named and not numbered:
        raise InputError(f"{origin}: the subject {subject!r} is neither a name in seats.csv nor written as `seat 3`")
    return named[0] if named else int(numbered[1] or numbered[2])  # type: ignore[index]


def human_states(coding: Coding, timeline: Timeline, excluded: set[int], origin: Path) -> np.ndarray:
    """Shaped like `timeline.states`, with NaN for whatever the person did not code.

    With no `coded` spans, each subject who has an event counts as coded from the file's first event to its last.
    """
    spans = coding.spans.assign(behaviour=coding.spans.behaviour.map(column_name))
    offered = {*map(column_name, coding.behaviours), *spans.behaviour}
    columns = [place for place, name in enumerate(timeline.behaviours) if name in offered]
    if spans.empty:
        raise InputError(f"{origin}: holds no coded event")
    if not columns:
        raise InputError(f"{origin}: codes none of {', '.join(timeline.behaviours)}")
    times = np.arange(timeline.visible.shape[1]) * timeline.step
    rows = {seat: row for row, seat in enumerate(timeline.names)}
    names = [*timeline.behaviours, CODED, NOT_VISIBLE]
    marks = np.zeros((len(rows), len(names), len(times)), bool)
    has_events = np.zeros(len(rows), bool)
    spans = spans[spans.behaviour.isin(names)]
    for subject, events in spans.groupby("subject"):
        seat = _seat_of(subject, timeline.names, origin)
        if seat in excluded:
            continue
        if seat not in rows:
            raise InputError(f"{origin}: the subject {subject!r} is not one of this lesson's seats")
        has_events[rows[seat]] = True
        for _, behaviour, start, end in events.itertuples(index=False):
            if start == end:  # a point event marks its nearest keyframe
                start, end = start - timeline.step / 2, end + timeline.step / 2
            first, stop = np.searchsorted(times, (start - 1e-6, end - 1e-6))
            marks[rows[seat], names.index(behaviour), first:stop] = True
    coded = marks[:, -2]
    if CODED not in set(spans.behaviour):
        within = (times >= spans.start_s.min() - 1e-6) & (times < spans.end_s.max() - 1e-6)
        coded = has_events[:, None] & (within | marks.any(1))
    states = np.full(timeline.states.shape, np.nan)
    states[:, columns] = np.where((coded & ~marks[:, -1])[:, None], marks[:, columns], np.nan)
    if np.isnan(states + timeline.states).all():
        raise InputError(f"{origin}: codes no seat at a time when the run observed it")
    return states
