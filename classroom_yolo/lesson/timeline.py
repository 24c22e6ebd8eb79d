"""What each seat was doing at each keyframe: 1, 0, or NaN where it was not observed."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

SITTING, STANDING, RAISING_HAND, LEANING = "sitting", "standing_walking", "raising_hand", "leaning_on_desk"
FLICKER_S = 1.0  # a change that lasts no longer than this is noise
GLIMPSE_S = 2.0  # a bout goes on through a loss of sight that lasts no longer than this


@dataclass(frozen=True)
class Timeline:
    """Keyframe k stands for the time from k * step to the next keyframe."""

    step: float
    names: dict[int, str]  # by seat number
    behaviours: list[str]
    visible: np.ndarray  # (seats, keyframes)
    scores: np.ndarray  # (seats, behaviours, keyframes)
    states: np.ndarray  # likewise

    @property
    def duration(self) -> float:
        return self.visible.shape[1] * self.step

    def series(self) -> Iterator[tuple[dict[str, object], tuple[int, int]]]:
        """The leading cells of a table's row, and the index into the arrays, for each seat and behaviour."""
        for row, (seat, name) in enumerate(self.names.items()):
            for column, behaviour in enumerate(self.behaviours):
                yield {"seat": seat, "name": name, "behaviour": behaviour}, (row, column)


def keyframe_numbers(rows: pd.DataFrame, step: float) -> np.ndarray:
    return (rows.time_s / step).round().to_numpy(int)


def runs(flags: np.ndarray) -> np.ndarray:
    """(runs, 2): where each run of true flags starts, and where it has stopped."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)


def stretches(known: np.ndarray, step: float) -> list[np.ndarray]:
    """The known keyframes, split wherever sight is lost for longer than a glimpse."""
    places = np.flatnonzero(known)
    return np.split(places, np.flatnonzero((np.diff(places) - 1) * step > GLIMPSE_S + 1e-9) + 1) if len(places) else []


def _without_flicker(on: np.ndarray, ratio: np.ndarray | None, longest: int) -> np.ndarray:
    """`ratio` is each score over its threshold, for a behaviour whose briefest bouts count if they are borne out."""
    on = on.copy()
    for start, stop in runs(~on):
        if stop - start <= longest and start > 0 and stop < len(on):
            on[start:stop] = True
    for start, stop in runs(on):
        if stop - start <= longest and stop - start < len(on):
            beside = 0 if ratio is None else max([*ratio[max(start - 1, 0) : start], *ratio[stop : stop + 1]])
            on[start:stop] = ratio is not None and beside >= 0.5 and beside + ratio[start:stop].max() >= 2
    return on


def _one_posture(on: np.ndarray, scores: np.ndarray, behaviours: list[str]) -> None:
    if SITTING in behaviours and STANDING in behaviours:
        sits, stands = behaviours.index(SITTING), behaviours.index(STANDING)
        both, rather_sits = on[:, sits] & on[:, stands], scores[:, sits] >= scores[:, stands]
        on[:, stands] &= ~(both & rather_sits)
        on[:, sits] &= ~(both & ~rather_sits)


def decide(scores: np.ndarray, behaviours: list[str], thresholds: Mapping[str, float], step: float) -> np.ndarray:
    limits = np.array([thresholds.get(name, 0.5) for name in behaviours])[:, None]
    on, known = scores >= limits, ~np.isnan(scores)
    _one_posture(on, scores, behaviours)
    longest = math.floor(FLICKER_S / step + 1e-9)
    for seat, column in np.ndindex(scores.shape[:2]):
        for places in stretches(known[seat, column], step):
            ratio = scores[seat, column, places] / limits[column] if behaviours[column] == RAISING_HAND else None
            on[seat, column, places] = _without_flicker(on[seat, column, places], ratio, longest)
    _one_posture(on, scores, behaviours)
    return np.where(known, on, np.float32("nan"))


def build_timeline(
    seated: pd.DataFrame,
    names: dict[int, str],
    behaviours: list[str],
    count: int,
    step: float,
    thresholds: Mapping[str, float],
) -> Timeline:
    """From observations whose `seat` is among `names`, over `count` keyframes."""
    rows, keyframes = pd.Index(names).get_indexer(seated.seat), keyframe_numbers(seated, step)
    visible = np.zeros((len(names), count), bool)
    scores = np.full((len(names), len(behaviours), count), np.nan)
    visible[rows, keyframes], scores[rows, :, keyframes] = True, seated[behaviours].to_numpy(float)
    return Timeline(step, names, behaviours, visible, scores, decide(scores, behaviours, thresholds, step))
