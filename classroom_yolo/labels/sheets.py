"""Packs close-ups of single people onto sheets, so that a detector meets large people at little cost in training."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from classroom_yolo.formats.table import BOX
from classroom_yolo.video.labelled import labelled_clips
from classroom_yolo.video.picture import Picture

_SIDE = 640
_ROW_HEIGHTS = (70, 440)
_CLOSE_UP = 0.25  # someone who fills this much of a picture leaves little room for people without a box


def _close_ups(table: pd.DataFrame) -> Iterator[tuple[Picture, np.ndarray]]:
    for clip, rows in labelled_clips(table):
        boxes, scale = rows[BOX].to_numpy(float), min(_ROW_HEIGHTS[1] / max(clip.key.size), 1)
        if (boxes[:, 2:] - boxes[:, :2]).prod(1).max() >= _CLOSE_UP * np.prod(clip.key.size):
            width, height = (max(round(side * scale), 1) for side in clip.key.size)
            yield Picture.from_rgb(clip.key.resized((width, height))), boxes * scale


def sheets(table: pd.DataFrame, empty: Sequence[np.ndarray] = ()) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """RGB sheets with their boxes. Rows of random height hold each close-up once; other pictures are left out.

    The `empty` pictures go among them, or a detector would learn that any rectangle is a person.
    """
    rng = np.random.default_rng(0)
    found = [*_close_ups(table), *((Picture.from_rgb(pixels), np.empty((0, 4))) for pixels in empty)]
    waiting = [found[place] for place in rng.permutation(len(found))]
    while waiting:
        sheet, placed, top = (
            np.full((_SIDE, _SIDE, 3), rng.integers(60, 200) + rng.integers(-30, 30, 3), np.uint8),
            [],
            0,
        )
        while waiting and _SIDE - top >= _ROW_HEIGHTS[0]:
            height, left = min(round(np.exp(rng.uniform(*np.log(_ROW_HEIGHTS)))), _SIDE - top), 0
            gap = int(rng.uniform(0, 0.2) * height)
            while waiting:
                picture, boxes = waiting[-1]
                width = int(np.clip(picture.size[0] * height / picture.size[1], 1, _SIDE))
                if left + width > _SIDE:
                    break
                sheet[top : top + height, left : left + width] = picture.resized((width, height))
                placed.append(boxes * np.tile(np.divide((width, height), picture.size), 2) + (left, top, left, top))
                waiting.pop()
                left += width + gap
            top += height + gap
        yield sheet, np.concatenate(placed)
