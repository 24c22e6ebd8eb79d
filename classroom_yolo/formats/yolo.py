"""Writes the people of label tables as a one-class YOLO dataset."""

import shutil
from collections.abc import Mapping
from pathlib import Path

import pandas as pd
import yaml
from PIL import Image

from classroom_yolo.errors import InputError
from classroom_yolo.files import write_text
from classroom_yolo.formats.table import BOX
from classroom_yolo.video.labelled import labelled_clips


def write_people(splits: Mapping[str, pd.DataFrame], folder: Path) -> Path:
    """Gives the path of the dataset's descriptor."""
    if folder.exists() and any(folder.iterdir()):
        raise InputError(f"{folder}: is not empty; choose a new folder for the dataset")
    try:
        for split, table in splits.items():
            _write_split(table, folder / "images" / split, folder / "labels" / split)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    descriptor = {split: f"images/{split}" for split in splits} | {"names": {0: "person"}}
    write_text(folder / "data.yaml", yaml.safe_dump(descriptor))
    return folder / "data.yaml"


def _write_split(table: pd.DataFrame, images: Path, labels: Path) -> None:
    images.mkdir(parents=True)
    labels.mkdir(parents=True)
    for number, (clip, people) in enumerate(labelled_clips(table)):
        # Saved upright and without loss, so that Ultralytics sees the pixels that the boxes refer to.
        Image.fromarray(clip.key.resized(clip.key.size)).save(images / f"{number:06d}.png", compress_level=1)
        corners = (people[BOX].to_numpy(float).reshape(-1, 2, 2) / clip.key.size).clip(0, 1)
        rows = zip(*corners.mean(1).T, *(corners[:, 1] - corners[:, 0]).T, strict=True)
        (labels / f"{number:06d}.txt").write_text("".join("0 {:.6f} {:.6f} {:.6f} {:.6f}\n".format(*r) for r in rows))
