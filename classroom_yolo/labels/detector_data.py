"""Makes a detector's training set from label tables."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from classroom_yolo import geometry
from classroom_yolo.errors import InputError
from classroom_yolo.files import new_folder
from classroom_yolo.formats import yolo
from classroom_yolo.formats.table import BOX, classes
from classroom_yolo.formats.yolo import Boxed
from classroom_yolo.labels.distractors import empty_patch, with_caption
from classroom_yolo.labels.sheets import sheets
from classroom_yolo.video.labelled import labelled_clips

_CAPTIONED_SHARE, _MAX_EMPTY_PATCHES, _MIN_VISIBLE = 0.35, 700, 0.3


def _pictures(table: pd.DataFrame, behaviours: Sequence[str] = ()) -> Iterator[Boxed]:
    """With `behaviours`, a box for each one that someone shows; without, a box for each person."""
    for clip, people in labelled_clips(table):
        pixels, boxes = clip.key.resized(clip.key.size), people[BOX].to_numpy(float)
        if behaviours:
            rows, shown = np.nonzero(people.reindex(columns=behaviours).to_numpy() == 1)
            yield Boxed(pixels, boxes[rows], shown)
        else:
            yield Boxed(pixels, boxes)


def _squares(pixels: np.ndarray, boxes: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The picture's two ends. Training at a small size then keeps the detail that a larger size would see."""
    size = np.array(pixels.shape[1::-1])
    side = size.min()
    for corner in [size * 0] if size.max() < 1.15 * side else [size * 0, size - side]:
        inside = (boxes - np.tile(corner, 2)).clip(0, side)
        visible = geometry.sides(inside).prod(1) >= _MIN_VISIBLE * geometry.sides(boxes).prod(1)
        yield pixels[corner[1] : corner[1] + side, corner[0] : corner[0] + side], inside[visible]


def _people(table: pd.DataFrame, close_ups: pd.DataFrame | None, squares: bool) -> Iterator[Boxed]:
    rng, patched_share = np.random.default_rng(0), _MAX_EMPTY_PATCHES / table.source.nunique()
    empty: list[np.ndarray] = []
    for whole in _pictures(table):
        if not squares:
            yield whole
            continue
        if rng.random() < patched_share and (patch := empty_patch(whole.pixels, whole.boxes, rng)) is not None:
            empty.append(patch)
        for pixels, boxes in _squares(whole.pixels, whole.boxes):
            yield Boxed(with_caption(pixels, rng) if rng.random() < _CAPTIONED_SHARE else pixels, boxes)
    if close_ups is not None:
        yield from (Boxed(*sheet) for sheet in sheets(close_ups, empty))


def write_people(
    training: pd.DataFrame, validation: pd.DataFrame, folder: Path, close_ups: pd.DataFrame | None, squares: bool
) -> None:
    with new_folder(folder) as scratch:
        yolo.write_split(_people(training, close_ups, squares), scratch, "train")
        yolo.write_split(_pictures(validation), scratch, "val")
        yolo.write_descriptor(scratch, ["person"])


def write_behaviours(training: pd.DataFrame, validation: pd.DataFrame, folder: Path) -> None:
    names = [name for name in classes(training) if (training[name] == 1).any()]
    if not names:
        raise InputError("the training labels have no 1 for any behaviour")
    with new_folder(folder) as scratch:
        yolo.write_split(_pictures(training, names), scratch, "train")
        yolo.write_split(_pictures(validation, names), scratch, "val")
        yolo.write_descriptor(scratch, names)
