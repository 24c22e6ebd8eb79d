"""Focal scores are not probabilities: this moves each behaviour's decision point to 0.5."""

import numpy as np

MIN_CASES = 5


def decision_point(logits: np.ndarray, truth: np.ndarray) -> float:
    """The threshold that says yes as often as the labels do, so that time budgets are not biased either way.

    The threshold of best F1 would flood a lesson with any behaviour that the model is poor at.
    """
    positives = int(truth.sum())
    if min(positives, len(truth) - positives) < MIN_CASES:
        return 0.0
    return float(np.sort(logits)[::-1][positives - 1 : positives + 1].mean())


def calibrate(logits: np.ndarray, labels: np.ndarray, gamma: float) -> np.ndarray:
    """(2, classes): each logit's scale and shift. The scale undoes the focal loss's pull towards 0.5."""
    known = ~np.isnan(labels)
    points = np.array([decision_point(logits[rows, c], labels[rows, c] == 1) for c, rows in enumerate(known.T)])
    return np.stack([np.full_like(points, 1 + gamma), -points * (1 + gamma)])
