"""Which parts of the picture to hide between one keyframe and the next."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from classroom_yolo.formats.table import BOX
from classroom_yolo.geometry import centres, iou, sides
from classroom_yolo.lesson.timeline import LEANING, RAISING_HAND, keyframe_numbers
from classroom_yolo.results.lesson import Lesson

_BEFORE, _AFTER = 1, 2  # keyframes: wide enough that one missed detection uncovers nobody
_MARGIN = 0.12
_WALKING_WIDTHS = 3


class _Seen(NamedTuple):
    """The people of one keyframe."""

    boxes: np.ndarray = np.empty((0, 4))
    masks: np.ndarray = np.empty((0, 4))
    seated: np.ndarray = np.empty(0, bool)


def _widened(boxes: np.ndarray) -> np.ndarray:
    return boxes + np.tile(sides(boxes)[:, :1], 4) * (-_MARGIN, -_MARGIN, _MARGIN, _MARGIN / 2)


def _heads(boxes: np.ndarray, whole: np.ndarray | bool = False) -> np.ndarray:
    """The top of each box; all of it where the head may be anywhere in it."""
    width, height = sides(boxes).T
    depth = np.where(whole | (width > height), height, np.clip(0.9 * width, 0.35 * height, 0.65 * height))
    return np.column_stack([boxes[:, :3], boxes[:, 1] + depth])


def _with_paths(keyframes: list[_Seen]) -> np.ndarray:
    """Each keyframe's masks, and the ground that anyone who moved crossed."""
    masks = [seen.masks for seen in keyframes]
    for place, (boxes, mask, seated) in enumerate(keyframes):
        for later, later_mask, later_seated in keyframes[place + 1 : place + 3]:
            overlap = iou(boxes, later)
            left, came = overlap.max(1, initial=0) < 0.5, overlap.max(0, initial=0) < 0.5
            distance = np.linalg.norm(centres(boxes)[:, None] - centres(later), axis=2)
            reach = _WALKING_WIDTHS * np.maximum(sides(boxes)[:, :1], sides(later)[:, 0])
            # Two seated neighbours, each missed once, are not one person moving.
            a, b = np.nonzero(left[:, None] & came & (distance < reach) & ~(seated[:, None] & later_seated))
            masks.append(
                np.hstack([np.minimum(mask[a], later_mask[b])[:, :2], np.maximum(mask[a], later_mask[b])[:, 2:]])
            )
    return np.concatenate(masks)


class Masks:
    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        people = lesson.observations
        low_head = (people.reindex(columns=[LEANING, RAISING_HAND]) >= 0.3).any(axis=1).to_numpy()
        self._people = self._by_keyframe(people, _heads(people[BOX].to_numpy(float), low_head))
        self._covered = self._by_keyframe(lesson.covered, lesson.covered[BOX].to_numpy(float))
        seats = lesson.seating.seats
        self._seats = seats[BOX].to_numpy(float), seats.layout.to_numpy(), seats.exclude.to_numpy(bool)

    def _by_keyframe(self, rows: pd.DataFrame, masks: np.ndarray) -> dict[int, _Seen]:
        groups = rows.groupby(keyframe_numbers(rows, self._lesson.timeline.step)).indices
        boxes, seated = rows[BOX].to_numpy(float), rows.reindex(columns=["seat"]).seat.to_numpy(float) > 0
        return {keyframe: _Seen(boxes[at], masks[at], seated[at]) for keyframe, at in groups.items()}

    def _around(self, keyframe: int, found: dict[int, _Seen], excluded: bool) -> np.ndarray:
        seating, (boxes, layouts, barred) = self._lesson.seating, self._seats
        near = range(max(keyframe - _BEFORE, 0), min(keyframe + _AFTER + 1, len(seating.layout_at)))
        placed = [boxes[(layouts == seating.layout_at[k]) & (barred == excluded)] + seating.shift_at[k] for k in near]
        seats = np.unique(np.concatenate([np.empty((0, 4)), *placed]), axis=0)
        people = _with_paths([found.get(k, _Seen()) for k in range(near.start, keyframe + _AFTER + 1)])
        return _widened(np.concatenate([seats if excluded else _heads(seats), people]))

    def covers(self, keyframe: int) -> np.ndarray:
        """Excluded seats and their people, whole."""
        return self._around(keyframe, self._covered, True)

    def heads(self, keyframe: int) -> np.ndarray:
        """Everyone else's head, from seats as well as detections."""
        return self._around(keyframe, self._people, False)
