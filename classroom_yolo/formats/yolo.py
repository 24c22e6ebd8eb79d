"""Writes the people of label tables as a one-class YOLO dataset."""

import itertools
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from PIL import Image

from classroom_yolo.errors import InputError
from classroom_yolo.files import write_text
from classroom_yolo.formats.sheets import sheets
from classroom_yolo.formats.table import BOX
from classroom_yolo.video.labelled import labelled_clips


def _pictures(table: pd.DataFrame) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    for clip, people in labelled_clips(table):
        yield clip.key.resized(clip.key.size), people[BOX].to_numpy(float)


def write_people(
    training: pd.DataFrame, validation: pd.DataFrame, close_ups: pd.DataFrame | None, folder: Path
) -> Path:
    """Gives the path of the dataset's descriptor."""
    if folder.exists() and any(folder.iterdir()):
        raise InputError(f"{folder}: is not empty; choose a new folder for the dataset")
    try:
        write_split(
            itertools.chain(_pictures(training), () if close_ups is None else sheets(close_ups)), folder, "train"
        )
        write_split(_pictures(validation), folder, "val")
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    descriptor = {"train": "images/train", "val": "images/val", "names": {0: "person"}}
    write_text(folder / "data.yaml", yaml.safe_dump(descriptor))
    return folder / "data.yaml"


def write_split(pictures: Iterable[tuple[np.ndarray, np.ndarray]], folder: Path, split: str) -> None:
    images, labels = folder / "images" / split, folder / "labels" / split
    images.mkdir(parents=True)
    labels.mkdir(parents=True)
    for number, (pixels, boxes) in enumerate(pictures):
        # Saved upright and without loss, so that Ultralytics sees the pixels that the boxes refer to.
        Image.fromarray(pixels).save(images / f"{number:06d}.png", compress_level=1)
        corners = (boxes.reshape(-1, 2, 2) / pixels.shape[1::-1]).clip(0, 1)
        rows = zip(*corners.mean(1).T, *(corners[:, 1] - corners[:, 0]).T, strict=True)
        (labels / f"{number:06d}.txt").write_text("".join("0 {:.6f} {:.6f} {:.6f} {:.6f}\n".format(*r) for r in rows))
