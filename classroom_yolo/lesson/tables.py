"""Bouts, summaries and interval codings of a timeline."""

import numpy as np
import pandas as pd

from classroom_yolo.lesson.timeline import Timeline, runs, stretches

_LEADING = ["seat", "name", "behaviour"]


def bouts_in(states: np.ndarray, step: float) -> list[np.ndarray]:
    """The observed keyframes of each bout in one series."""
    known = stretches(~np.isnan(states), step)
    return [places[start:stop] for places in known for start, stop in runs(states[places] == 1)]


def bouts(timeline: Timeline) -> pd.DataFrame:
    step = timeline.step
    rows = [
        (*cells.values(), at[0] * step, (at[-1] + 1) * step, timeline.scores[index][at].mean())
        for cells, index in timeline.series()
        for at in bouts_in(timeline.states[index], step)
    ]
    table = pd.DataFrame(rows, columns=[*_LEADING, "start_s", "end_s", "mean_score"])
    table.insert(5, "duration_s", table.end_s - table.start_s)
    return table.round(3)


def summary(timeline: Timeline) -> pd.DataFrame:
    rows = []
    for cells, index in timeline.series():
        states = timeline.states[index]
        seconds, seen = (states == 1).sum() * timeline.step, (~np.isnan(states)).sum() * timeline.step
        share, count = seconds / seen if seen else np.nan, len(bouts_in(states, timeline.step))
        rows.append((*cells.values(), seconds, seen, share, count, timeline.visible[index[0]].mean()))
    columns = [*_LEADING, "seconds", "visible_seconds", "share_of_visible", "bouts", "coverage"]
    return pd.DataFrame(rows, columns=columns).round(4)


def intervals(timeline: Timeline, length: float) -> pd.DataFrame:
    """A rule's cell is empty whenever what was not seen could have changed it."""
    starts = np.arange(0, timeline.duration - 1e-9, length)
    ends = np.minimum(starts + length, timeline.duration)
    first, stop = np.floor(starts / timeline.step + 1e-9).astype(int), np.ceil(ends / timeline.step - 1e-9).astype(int)
    states = timeline.states

    def count(flags: np.ndarray) -> np.ndarray:
        totals = np.pad(flags.cumsum(2, dtype=np.int32), ((0, 0), (0, 0), (1, 0)))
        return totals[..., stop] - totals[..., first]

    on, off = count(states == 1), count(states == 0)
    size = stop - first
    leading = pd.DataFrame([cells for cells, _ in timeline.series()], columns=_LEADING)
    values = {
        "start_s": starts,
        "end_s": ends,
        "visible_share": (on + off) / size,
        "momentary": states[..., stop - 1],
        "partial": np.select([on > 0, off == size], [1, 0], np.nan),
        "whole": np.select([off > 0, on == size], [0, 1], np.nan),
    }
    columns = {name: np.broadcast_to(value, on.shape).ravel().round(3) for name, value in values.items()}
    return leading.loc[leading.index.repeat(len(starts))].reset_index(drop=True).assign(**columns)
