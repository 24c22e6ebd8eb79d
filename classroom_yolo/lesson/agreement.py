"""How far a run agrees with a person, with 95% intervals from a cluster bootstrap."""

import warnings

import numpy as np
import pandas as pd

from classroom_yolo.geometry import iou, match
from classroom_yolo.lesson.tables import bouts_in
from classroom_yolo.lesson.timeline import Timeline

_RESAMPLES = 2000
_ENOUGH_SEATS = 10
_BLOCK_S = 60
_BOUT_OVERLAP = 0.3
_COUNTS = ("both", "only_run", "only_human", "neither", "unseen", "run_bouts", "human_bouts", "matched_bouts")


def measures(counts: np.ndarray) -> dict[str, np.ndarray]:
    """From (..., 8) sums of `_COUNTS`. A measure whose denominator is zero is NaN."""
    both, only_run, only_human, neither, unseen, run_bouts, human_bouts, matched = np.moveaxis(counts, -1, 0)
    total = both + only_run + only_human + neither
    with np.errstate(divide="ignore", invalid="ignore"):
        run, human = (both + only_run) / total, (both + only_human) / total
        chance = run * human + (1 - run) * (1 - human)
        return {
            "kappa": ((both + neither) / total - chance) / (1 - chance),
            "precision": both / (both + only_run),
            "recall": both / (both + only_human),
            "prevalence_human": human,
            "prevalence_run": run,
            "time_budget_error": run - human,
            "bout_precision": matched / run_bouts,
            "bout_recall": matched / human_bouts,
            "not_observed": unseen / (total + unseen),
        }


def _bout_boxes(states: np.ndarray, step: float) -> np.ndarray:
    """Each bout as a box one unit high, so that overlap in time is overlap of boxes."""
    return np.array([(at[0], 0, at[-1] + 1, 1) for at in bouts_in(states, step)], float).reshape(-1, 4)


def _tally(run: np.ndarray, human: np.ndarray, step: float) -> np.ndarray:
    """(keyframes, 8) of `_COUNTS` for one series. A bout is counted where it starts."""
    counts = np.zeros((len(run), len(_COUNTS)))
    pairs = [(run == said) & (human == coded) for said, coded in ((1, 1), (1, 0), (0, 1), (0, 0))]
    counts[:, :5] = np.column_stack([*pairs, np.isnan(run) & ~np.isnan(human)])
    shared = ~np.isnan(run + human)
    ours, theirs = (_bout_boxes(np.where(shared, states, np.nan), step) for states in (run, human))
    matched, partners = match(iou(ours, theirs), _BOUT_OVERLAP)
    ours[matched] = theirs[partners]  # keeps a pair in one block
    for column, found in enumerate((ours, theirs, theirs[partners]), 5):
        np.add.at(counts[:, column], found[:, 0].astype(int), 1)
    return counts


def _clusters(tallies: np.ndarray, step: float) -> np.ndarray:
    """Neighbouring seconds are not independent: resample whole seats, or minutes of them where there are few."""
    if tallies.any((1, 2)).sum() >= _ENOUGH_SEATS:
        sums = tallies.sum(1)
    else:
        edges = np.arange(0, tallies.shape[1], max(round(_BLOCK_S / step), 1))
        sums = np.add.reduceat(tallies, edges, 1).reshape(-1, len(_COUNTS))
    return sums[sums.any(1)]


def agreement(timeline: Timeline, human: np.ndarray, heights: np.ndarray) -> pd.DataFrame:
    """`heights` are the seats' box heights: the taller half are the front rows, nearer the camera."""
    front = heights >= np.median(heights)
    rows = []
    for column, behaviour in enumerate(timeline.behaviours):
        pairs = zip(timeline.states[:, column], human[:, column], strict=True)
        tallies = np.array([_tally(run, coded, timeline.step) for run, coded in pairs])
        for scope, chosen in {"all": np.ones_like(front), "front": front, "back": ~front}.items():
            clusters = _clusters(tallies[chosen], timeline.step)
            if not len(clusters):
                continue
            count = len(clusters)
            draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), _RESAMPLES)
            resampled, seconds = measures(draws @ clusters), clusters[:, :4].sum() * timeline.step
            for name, value in measures(clusters.sum(0)).items():
                with warnings.catch_warnings():
                    warnings.simplefilter("ignore")  # all NaN, for a behaviour that never occurred
                    low, high = np.nanquantile(resampled[name], (0.025, 0.975)) if count > 1 else (np.nan, np.nan)
                rows.append((scope, behaviour, name, float(value), low, high, seconds))
    return pd.DataFrame(rows, columns=["rows", "behaviour", "measure", "value", "low", "high", "seconds"]).round(4)
