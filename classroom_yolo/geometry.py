"""Comparing boxes. Each function takes (N, 4) and (M, 4) corner boxes, and the pairwise ones give (N, M)."""

import numpy as np


def sides(boxes: np.ndarray) -> np.ndarray:
    return boxes[..., 2:] - boxes[..., :2]


def centres(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., 2:] + boxes[..., :2]) / 2


def intersection(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    extent = (np.minimum(a[:, None, 2:], b[:, 2:]) - np.maximum(a[:, None, :2], b[:, :2])).clip(0)
    return extent[..., 0] * extent[..., 1]


def iou(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    shared = intersection(a, b)
    return shared / (sides(a).prod(1)[:, None] + sides(b).prod(1) - shared)


def displacement(boxes: np.ndarray, places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How far right and down each box is from its place, judged by whichever of its edges moved less.

    Standing up or raising an arm moves a box's top and one side; being partly hidden moves its bottom.
    """
    left, top, right, bottom = (boxes[..., edge] - places[..., edge] for edge in range(4))
    return np.where(abs(left) < abs(right), left, right), np.where(abs(top) < abs(bottom), top, bottom)


def fit(boxes: np.ndarray, places: np.ndarray) -> np.ndarray:
    """From 0 to 1: how well each box suits the person who is usually at each place, in any posture."""
    across, down = displacement(boxes[:, None], places)
    width, height = sides(places).T
    off_centre = (centres(boxes)[:, None, 0] - centres(places)[:, 0]) / width
    wider, taller = (np.log(sides(boxes)[:, None, axis] / size) for axis, size in enumerate((width, height)))
    # A box that grows downwards is someone nearer the camera, not the same person standing.
    lower = ((boxes[:, None, 3] - places[:, 3]) / height).clip(0)
    terms = across / width / 0.4, off_centre / 0.6, down / height / 0.35, wider / 0.8, taller / 1.2, lower / 0.8
    return np.exp(-sum(term**2 for term in terms))


def match(quality: np.ndarray, least: float) -> tuple[np.ndarray, np.ndarray]:
    """The rows and columns of the best one-to-one pairs whose quality is at least `least`."""
    from scipy.optimize import linear_sum_assignment  # a third of a second, which a run on photos need not spend

    rows, columns = linear_sum_assignment(np.where(quality >= least, quality, 0), maximize=True)
    good = quality[rows, columns] >= least
    return rows[good], columns[good]
