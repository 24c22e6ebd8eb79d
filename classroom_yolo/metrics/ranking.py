"""How well scores put the true cases first."""

import numpy as np


def precision_recall(hits: np.ndarray, scores: np.ndarray, positives: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Precision, recall and threshold at each distinct score, from the highest down."""
    order = np.argsort(-scores, kind="stable")
    found = np.cumsum(hits[order])
    last_of_tie = np.flatnonzero(np.diff(scores[order], append=-np.inf))
    return found[last_of_tie] / (last_of_tie + 1), found[last_of_tie] / positives, scores[order][last_of_tie]


def average_precision(hits: np.ndarray, scores: np.ndarray, positives: int | None = None) -> float:
    """All-point interpolated. `positives` counts the true cases, scored or not; with none, the result is NaN."""
    positives = int(hits.sum()) if positives is None else positives
    if not positives:
        return float("nan")
    precision, recall, _ = precision_recall(hits, scores, positives)
    return float(np.maximum.accumulate(precision[::-1])[::-1] @ np.diff(recall, prepend=0))
