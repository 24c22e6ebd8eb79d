"""From a picture to people's boxes, round a network that gives raw per-cell outputs. It imports no torch."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from classroom_yolo.video.picture import Picture

STRIDES = (8, 16, 32)
MAX_PEOPLE = 300
_PADDING = 114
_MAX_OVERLAP = 0.5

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
    """One picture's boxes in the network's pixels, surest first, without duplicates."""
    likely = np.flatnonzero(logits >= np.log(min_score / (1 - min_score)))
    bins = sides[:, likely].reshape(4, len(sides) // 4, len(likely))
    odds = np.exp(bins - bins.max(1, keepdims=True))
    cells = _cells(*shape)[likely]
    distances = (np.arange(bins.shape[1]) @ odds / odds.sum(1)).T * cells[:, 2:]
    low, high = cells[:, :2] - distances[:, :2], cells[:, :2] + distances[:, 2:]
    scores = 1 / (1 + np.exp(-logits[likely]))
    kept = list(cv2.dnn.NMSBoxes(np.hstack([low, high - low]).tolist(), scores.tolist(), 0, _MAX_OVERLAP))[:MAX_PEOPLE]
    return People(np.hstack([low, high])[kept], scores[kept])


def find_at(network: Network, pictures: Sequence[Picture], long_side: int, min_score: float) -> list[People]:
    """The people in each of several pictures of one size."""
    batch = np.stack([network_input(picture, long_side) for picture in pictures])
    size = np.tile(pictures[0].size, 2)
    scale = size / np.tile(_scaled(pictures[0], long_side), 2)
    found = []
    for sides, logits in zip(*network(batch), strict=True):
        boxes, scores = decode(sides, logits, batch.shape[1:3], min_score)
        boxes = (boxes * scale).clip(0, size)
        solid = (boxes[:, 2:] - boxes[:, :2] >= 2).all(1)
        found.append(People(boxes[solid], scores[solid]))
    return found


def find(network: Network, pictures: Sequence[Picture], long_side: int | None, min_score: float) -> list[People]:
    return find_at(network, pictures, long_side or 640, min_score) if pictures else []
