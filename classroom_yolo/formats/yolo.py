"""YOLO datasets: a descriptor, folders of pictures, and for each picture a text file of boxes."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from PIL import Image

from classroom_yolo.configuration import read_yaml
from classroom_yolo.errors import InputError
from classroom_yolo.files import read_text, write_text
from classroom_yolo.formats.marks import Mark, Marks, corners
from classroom_yolo.video.picture import is_photo


class Boxed(NamedTuple):
    pixels: np.ndarray  # RGB
    boxes: np.ndarray
    classes: np.ndarray | int = 0  # of each box


def class_names(descriptor: Path) -> dict[int, str]:
    names = read_yaml(descriptor).get("names")
    if not isinstance(names, list | dict):
        raise InputError(f"{descriptor}: has no `names:`, so it is not a YOLO dataset's descriptor")
    return {int(key): str(name) for key, name in (enumerate(names) if isinstance(names, list) else names.items())}


def pictures_of(descriptor: Path, split: str) -> list[Path]:
    """Empty if the dataset has no such split."""
    settings, found = read_yaml(descriptor), []
    entries = settings.get(split) or []
    roots = descriptor.parent / str(settings.get("path") or ""), descriptor.parent
    for entry in entries if isinstance(entries, list) else [entries]:
        # Roboflow writes ../train/images for a folder that is beside the descriptor.
        entry = str(entry).replace("\\", "/")
        places = [root / name for root in roots for name in (entry, entry.removeprefix("../"))]
        place = next((place for place in places if place.exists()), None)
        if not place:
            raise InputError(f"{descriptor}: its {split} pictures are not at {places[0]}")
        if place.is_dir():
            found += sorted(filter(is_photo, place.rglob("*")))
        else:
            found += [place.parent / line.strip() for line in read_text(place).splitlines() if line.strip()]
    return [Path(os.path.abspath(path)) for path in found]  # noqa: PTH100 - a link's labels are beside the link


def _label_file(picture: Path) -> Path:
    before, images, after = picture.as_posix().rpartition("/images/")
    return Path(f"{before}/labels/{after}" if images else picture).with_suffix(".txt")


def read(descriptor: Path, split: str) -> Marks:
    names = class_names(descriptor)
    found = Marks(classes=list(names.values()), noun="line")
    for picture in pictures_of(descriptor, split):
        path = _label_file(picture)
        for place, line in enumerate(read_text(path).splitlines() if path.exists() else (), 1):
            if not line.strip():
                continue
            try:
                number, x, y, width, height = map(float, line.split())
            except ValueError:
                raise InputError(f"{path}: line {place}: expected a class's number and four fractions") from None
            if number not in names:
                raise InputError(f"{path}: line {place}: class {number:g} is not among the names in {descriptor}")
            if not (0 <= min(x, y) <= max(x, y) <= 1 and 0 < min(width, height) <= max(width, height) <= 1.05):
                raise InputError(f"{path}: line {place}: the box must be in fractions of the picture, from 0 to 1")
            box = corners(x - width / 2, y - height / 2, width, height)
            found.marks.append(Mark(place, str(picture), box, {names[int(number)]: 1.0}, canvas=(1, 1)))
    return found


def write_split(pictures: Iterable[Boxed], folder: Path, split: str) -> None:
    images, labels = folder / "images" / split, folder / "labels" / split
    images.mkdir(parents=True)
    labels.mkdir(parents=True)
    for number, (pixels, boxes, classes) in enumerate(pictures):
        # Saved upright and without loss, so that Ultralytics sees the pixels that the boxes refer to.
        Image.fromarray(pixels).save(images / f"{number:06d}.png", compress_level=1)
        ends = (boxes.reshape(-1, 2, 2) / pixels.shape[1::-1]).clip(0, 1)
        rows = zip(np.broadcast_to(classes, len(boxes)), *ends.mean(1).T, *(ends[:, 1] - ends[:, 0]).T, strict=True)
        (labels / f"{number:06d}.txt").write_text("".join("{} {:.6f} {:.6f} {:.6f} {:.6f}\n".format(*r) for r in rows))


def write_descriptor(folder: Path, names: Sequence[str]) -> Path:
    descriptor = {"train": "images/train", "val": "images/val", "names": dict(enumerate(names))}
    write_text(folder / "data.yaml", yaml.safe_dump(descriptor, allow_unicode=True))
    return folder / "data.yaml"
