"""From a picture to people's boxes, round a network that gives raw per-cell outputs. It imports no torch."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from classroom_yolo import geometry
from classroom_yolo.video.picture import Picture

STRIDES = (8, 16, 32)
MAX_PEOPLE = 300
_PADDING = 114
_MAX_CANDIDATES = 10 * MAX_PEOPLE
_BLANK_LEVELS, _HUGE_SHARE, _HUGE_SCORE = 2, 0.25, 0.33
# Chosen on validation pictures.
_MAX_OVERLAP, _MAX_CONTAINED, _VOTING_OVERLAP = 0.4, 0.8, 0.6
_FIRST_SIDE, _SMALLER_SIDE, _LARGE_PX, _SURE_SCORE = 640, 320, 96, 0.4
# Each for a median person under so many pixels at the first side, in a picture over so many.
_LARGER_SIDES = ((1280, 40, 1280), (960, 48, 704))

# (B, H, W, 3) uint8 RGB -> (B, 4 * bins, cells) logits of each side's distance, and (B, cells) person logits
Network = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]


class People(NamedTuple):
    boxes: np.ndarray  # (people, 4) x1, y1, x2, y2
    scores: np.ndarray


def _scaled(picture: Picture, long_side: int) -> tuple[int, int]:
    width, height = (max(round(side * long_side / max(picture.size)), 1) for side in picture.size)
    return width, height


def network_input(picture: Picture, long_side: int) -> np.ndarray:
    """The picture at that size, padded at the right and bottom to whole cells."""
    width, height = _scaled(picture, long_side)
    pixels, cell = picture.resized((width, height)), STRIDES[-1]
    return cv2.copyMakeBorder(pixels, 0, -height % cell, 0, -width % cell, cv2.BORDER_CONSTANT, value=[_PADDING] * 3)


@lru_cache(maxsize=16)
def _cells(height: int, width: int) -> np.ndarray:
    """(cells, 3): each cell's centre in pixels, and its stride."""
    levels = []
    for stride in STRIDES:
        y, x = (np.mgrid[: height // stride, : width // stride].reshape(2, -1) + 0.5) * stride
        levels.append(np.column_stack([x, y, np.full_like(x, stride)]))
    return np.concatenate(levels)


def decode(sides: np.ndarray, logits: np.ndarray, shape: tuple[int, int], min_score: float) -> People:
    """The boxes of one picture's likeliest cells, in the network's pixels."""
    likely = np.flatnonzero(logits >= np.log(min_score / (1 - min_score)))
    likely = likely[np.argsort(-logits[likely], kind="stable")[:_MAX_CANDIDATES]]
    bins = sides[:, likely].reshape(4, len(sides) // 4, len(likely))
    odds = np.exp(bins - bins.max(1, keepdims=True))
    cells = _cells(*shape)[likely]
    distances = (np.arange(bins.shape[1]) @ odds / odds.sum(1)).T * cells[:, 2:]
    boxes = np.hstack([cells[:, :2] - distances[:, :2], cells[:, :2] + distances[:, 2:]])
    return People(boxes, 1 / (1 + np.exp(-logits[likely])))


def merge(looks: Sequence[People]) -> People:
    """One box a person, surest first: the mean of the candidates that nearly coincide with it, weighted by score."""
    boxes, scores = (np.concatenate(parts) for parts in zip(*looks, strict=True))
    order = np.argsort(-scores, kind="stable")
    boxes, scores = boxes[order], scores[order]
    areas = geometry.sides(boxes).prod(1)
    open_, merged = np.ones(len(boxes), bool), []
    kept: list[int] = []
    while open_.any() and len(kept) < MAX_PEOPLE:
        best = int(open_.argmax())
        shared = geometry.intersection(boxes[[best]], boxes)[0]
        overlap = shared / (areas[best] + areas - shared)
        open_ &= (overlap <= _MAX_OVERLAP) & (shared <= _MAX_CONTAINED * np.minimum(areas[best], areas))
        merged.append(np.average(boxes, 0, scores * (overlap > _VOTING_OVERLAP)))
        kept.append(best)
    return People(np.reshape(merged, (-1, 4)), scores[kept])


def look(network: Network, pictures: Sequence[Picture], long_side: int, min_score: float) -> list[People]:
    """The candidates in each of several pictures of one size, in the pictures' own pixels."""
    if not pictures:
        return []
    batch = np.stack([network_input(picture, long_side) for picture in pictures])
    size = np.tile(pictures[0].size, 2)
    scale = size / np.tile(_scaled(pictures[0], long_side), 2)
    found = []
    for sides, logits in zip(*network(batch), strict=True):
        boxes, scores = decode(sides, logits, batch.shape[1:3], min_score)
        boxes = (boxes * scale).clip(0, size)
        solid = (geometry.sides(boxes) >= 2).all(1)
        found.append(People(boxes[solid], scores[solid]))
    return found


def _second_side(picture: Picture, first: People) -> int:
    """Larger where people came out small and the picture has detail to spare; else smaller, which suits near people."""
    boxes, longest = merge([first]).boxes, max(picture.size)
    median = np.median(geometry.sides(boxes).max(1)) * _FIRST_SIDE / longest if len(boxes) else np.inf
    return next((side for side, under, over in _LARGER_SIDES if median < under and longest > over), _SMALLER_SIDE)


def _confirmed(first: People, smaller: People, picture: Picture) -> People:
    """A large person still shows in a smaller picture. A faint large box that does not is a screen or a floor."""
    large = geometry.sides(first.boxes).max(1) * _FIRST_SIDE / max(picture.size) > _LARGE_PX
    kept = ~large | (first.scores >= _SURE_SCORE) | (geometry.iou(first.boxes, smaller.boxes) > _MAX_OVERLAP).any(1)
    return People(first.boxes[kept], first.scores[kept])


def _plausible(found: People, picture: Picture) -> People:
    """Without featureless areas, such as a lens cap, and faint boxes round much of the room."""
    varied = [picture.cut(box, (16, 16)).std((0, 1)).max() > _BLANK_LEVELS for box in found.boxes.tolist()]
    huge = geometry.sides(found.boxes).prod(1) > _HUGE_SHARE * np.prod(picture.size)
    kept = np.array(varied, bool) & (~huge | (found.scores >= _HUGE_SCORE))
    return People(found.boxes[kept], found.scores[kept])


def find(network: Network, pictures: Sequence[Picture], long_side: int | None, min_score: float) -> list[People]:
    """The people in each of several pictures of one size: from one look at `long_side`, or else from two looks."""
    looks = [[found] for found in look(network, pictures, long_side or _FIRST_SIDE, min_score)]
    if not long_side:
        wanted = [_second_side(picture, seen[0]) for picture, seen in zip(pictures, looks, strict=True)]
        for side in set(wanted):
            places = [place for place, choice in enumerate(wanted) if choice == side]
            for place, found in zip(places, look(network, [pictures[p] for p in places], side, min_score), strict=True):
                first = looks[place][0]
                looks[place] = [_confirmed(first, found, pictures[place]) if side < _FIRST_SIDE else first, found]
    return [_plausible(merge(seen), picture) for seen, picture in zip(looks, pictures, strict=True)]
