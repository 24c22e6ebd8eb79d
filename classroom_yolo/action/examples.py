"""Labelled examples, cut from their sources once and kept on disk, so that a training step decodes almost nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import pandas as pd

from classroom_yolo.action.config import ActionConfig
from classroom_yolo.action.views import square_round
from classroom_yolo.formats.table import BOX, with_a_label
from classroom_yolo.video.labelled import labelled_clips
from classroom_yolo.video.picture import Picture

_ROOM_TO_JITTER = 1.35


@dataclass(frozen=True)
class Example:
    """One person in the person view; one keyframe in the frame view."""

    store: Path
    frames: tuple[tuple[int, int], ...]  # each frame's offset and length in the store; a photo has one
    boxes: np.ndarray
    labels: np.ndarray  # (people, classes), NaN where unknown

    def pixels(self) -> np.ndarray:
        """(frames, height, width, 3) RGB."""
        encoded = (np.fromfile(self.store, np.uint8, length, offset=offset) for offset, length in self.frames)
        return np.array([cv2.imdecode(frame, cv2.IMREAD_COLOR) for frame in encoded])


def _regions(
    config: ActionConfig, size: tuple[int, int], boxes: np.ndarray
) -> Iterator[tuple[np.ndarray, float, slice]]:
    """Each example's region of the picture, the scale to keep it at, and its people."""
    whole = np.array([0, 0, *size])
    if config.view == "frame":
        yield whole, min(config.size * _ROOM_TO_JITTER / min(size), 1), slice(None)
        return
    for place, box in enumerate(boxes):
        square = square_round(box, config.context * _ROOM_TO_JITTER, config.headroom)
        scale = min(config.size * _ROOM_TO_JITTER * 1.2 / (square[2] - square[0]), 1)
        yield square.round(), scale, slice(place, place + 1)


def _encoded(picture: Picture, region: np.ndarray, size: tuple[int, int]) -> bytes:
    exact_colour = [cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444]
    pixels = picture.cut(region.tolist(), size)
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 97, *exact_colour])[1].tobytes()


def cut_examples(table: pd.DataFrame, classes: Sequence[str], config: ActionConfig, store: Path) -> list[Example]:
    """The rows that have a known label, with their pixels appended to `store`."""
    examples = []
    with store.open("ab") as file:
        for clip, rows in labelled_clips(with_a_label(table, classes), config.offsets):
            boxes, labels = rows[BOX].to_numpy(float), rows.reindex(columns=classes).to_numpy(np.float32)
            pictures = clip.pictures if len(set(clip.pictures)) > 1 else [clip.key]
            for region, scale, people in _regions(config, clip.key.size, boxes):
                extent = region[2:] - region[:2]
                width, height = np.maximum(extent * scale, 1).round().astype(int).tolist()
                frames = tuple((file.tell(), file.write(_encoded(p, region, (width, height)))) for p in pictures)
                inside = (boxes[people].reshape(-1, 2, 2) - region[:2]) / extent * (width, height)
                examples.append(Example(store, frames, inside.reshape(-1, 4), labels[people]))
    return examples


def draw_weights(examples: Sequence[Example], rare_boost: float) -> np.ndarray:
    """How often to draw each example: by the square root of how rare its rarest behaviour is among them."""
    shows = np.array([(example.labels == 1).any(0) for example in examples])
    boosts = np.sqrt(0.5 / shows.mean(0).clip(1e-9)).clip(1, rare_boost)
    return np.where(shows, boosts, 1).max(1)
