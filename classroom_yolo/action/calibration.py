"""Focal scores are not probabilities: this moves each behaviour's best decision point to 0.5."""

import numpy as np

from classroom_yolo.metrics.ranking import precision_recall

_MIN_POSITIVES = 5
_NEAR_BEST = 0.93


def decision_point(logits: np.ndarray, truth: np.ndarray) -> float:
    """The middle of the thresholds whose F1 is near the best, which is steadier than the single best one."""
    if min(truth.sum(), (~truth).sum()) < _MIN_POSITIVES:
        return 0.0
    precision, recall, thresholds = precision_recall(truth, logits, int(truth.sum()))
    f1 = 2 * precision * recall / (precision + recall).clip(1e-9)
    good = np.flatnonzero(f1 >= _NEAR_BEST * f1.max())
    return float(thresholds[good[0]] + thresholds[min(good[-1] + 1, len(thresholds) - 1)]) / 2


def calibrate(logits: np.ndarray, labels: np.ndarray, gamma: float) -> np.ndarray:
    """(2, classes): each logit's scale and shift. The scale undoes the focal loss's pull towards 0.5."""
    known = ~np.isnan(labels)
    points = np.array([decision_point(logits[rows, c], labels[rows, c] == 1) for c, rows in enumerate(known.T)])
    return np.stack([np.full_like(points, 1 + gamma), -points * (1 + gamma)])
