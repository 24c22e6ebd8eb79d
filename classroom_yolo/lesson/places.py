"""Finds the places where people stay, and who is in each, for a camera that holds still."""

import numpy as np

from classroom_yolo.geometry import centres, fit, iou, match, sides
from classroom_yolo.lesson.camera import CLOSE_FIT, LOOSE_FIT

_SAMPLED_KEYFRAMES = 400
_STAY_SHARE, _STAY_ENOUGH_S = 0.2, 120
_MOSTLY_UNLIKELY = 0.7
_STEP_WIDTHS = 1.6  # how far someone walks from one keyframe to the next


def occupy(keyframes: list[np.ndarray], places: np.ndarray) -> list[np.ndarray]:
    """For each box of each keyframe, the number of its place, or -1."""
    result = []
    walkers, held = np.empty((0, 4)), np.zeros(len(places), bool)
    for boxes in keyframes:
        quality = fit(boxes, places)
        rows, columns = match(quality, LOOSE_FIT)
        owner = np.full(len(boxes), -1)
        owner[rows] = columns
        # A poor fit who was just seen walking is passing in front of the seat, and so is a newcomer to an empty one.
        doubtful = np.ones(len(boxes), bool)
        doubtful[rows] = (quality[rows, columns] < CLOSE_FIT) | ~held[columns]
        if len(walkers) and doubtful.any():
            alike = (abs(np.log(sides(boxes[doubtful])[:, None] / sides(walkers))) < 0.25).all(2)
            steps = np.linalg.norm(centres(boxes[doubtful])[:, None] - centres(walkers), axis=2) / sides(walkers)[:, 0]
            followed, origins = match(alike * (1 - steps / _STEP_WIDTHS), 1e-6)
            arrived = steps[followed, origins] < 0.3
            followed = np.flatnonzero(doubtful)[followed]
            arrived &= quality[followed, owner[followed]] >= CLOSE_FIT if len(places) else False
            owner[followed[~arrived]] = -1
        walkers, held = boxes[owner < 0], np.isin(np.arange(len(places)), owner)
        result.append(owner)
    return result


def _clusters(keyframes: list[np.ndarray]) -> tuple[np.ndarray, list[np.ndarray]]:
    """Candidate places, and each box's candidate."""
    places, counts, owners = np.empty((0, 4)), np.empty(0), []
    for boxes in keyframes:
        # A well-trodden place wins over a stray box that happens to fit a little better.
        overlap = iou(boxes, places)
        rows, columns = match(np.where(overlap >= 0.45, overlap + 0.3 * counts / counts.max(initial=1), 0), 0.45)
        counts[columns] += 1
        places[columns] += (boxes[rows] - places[columns]) / counts[columns, None]
        owner = np.full(len(boxes), -1)
        owner[rows] = columns
        new = owner < 0
        owner[new] = len(places) + np.arange(new.sum())
        places, counts = np.concatenate([places, boxes[new]]), np.concatenate([counts, np.ones(new.sum())])
        owners.append(owner)
    return places, owners


def find_places(keyframes: list[np.ndarray], unlikely: list[np.ndarray], step: float) -> np.ndarray:
    """(places, 4): the usual box of each person who stays put. `unlikely` marks boxes that suggest no seat."""
    stride = len(keyframes) // _SAMPLED_KEYFRAMES + 1
    keyframes, unlikely = keyframes[::stride], unlikely[::stride]
    candidates, owners = _clusters(keyframes)
    present, doubted = np.zeros((2, len(candidates), len(keyframes)), bool)
    for index, (owner, marked) in enumerate(zip(owners, unlikely, strict=True)):
        present[owner, index], doubted[owner, index] = True, marked
    counts = present.sum(1)
    chosen: list[int] = []
    for candidate in np.argsort(doubted.sum(1) - counts, kind="stable"):
        # Two postures of one person are in the same spot, and never both at once.
        box, others = candidates[[candidate]], candidates[chosen]
        closeness = np.maximum(fit(box, others)[0], fit(others, box)[:, 0])
        together = (present[chosen] & present[candidate]).sum(1) / np.minimum(counts[candidate], counts[chosen])
        same = ((closeness >= LOOSE_FIT) & (together < 0.3)) | (iou(box, others)[0] > 0.6)
        if same.any():
            twin = chosen[np.argmax(closeness * same)]
            doubted[twin] |= doubted[candidate] & ~present[twin]
            present[twin] |= present[candidate]
        elif counts[candidate] >= min(2, len(keyframes)):
            chosen.append(candidate)
    present, doubted = present[chosen], doubted[chosen]
    stayed = (present[:, 1:] & present[:, :-1]).sum(1) + 1
    needed = min(max(min(_STAY_SHARE * len(keyframes), _STAY_ENOUGH_S / step / stride), 3), len(keyframes))
    return candidates[chosen][(stayed >= needed) & (doubted.sum(1) < _MOSTLY_UNLIKELY * present.sum(1))]


def in_reading_order(places: np.ndarray) -> np.ndarray:
    """Row by row from the top of the picture, each from the left."""
    rows: list[list[np.ndarray]] = []
    for place in places[np.argsort(centres(places)[:, 1], kind="stable")]:
        row = np.array(rows[-1]) if rows else None
        if row is None or centres(place)[1] - centres(row)[:, 1].mean() > 0.45 * np.median(sides(row)[:, 1]):
            rows.append([])
        rows[-1].append(place)
    return np.array([place for row in rows for place in sorted(row, key=lambda box: box[0] + box[2])]).reshape(-1, 4)
