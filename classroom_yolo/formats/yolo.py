"""Writes the people of label tables as a one-class YOLO dataset."""

import shutil
from collections.abc import Mapping
from pathlib import Path

import pandas as pd
import yaml
from PIL import Image

BOX = ["x1", "y1", "x2", "y2"]


def write_people(splits: Mapping[str, pd.DataFrame], folder: Path) -> Path:
    for split, table in splits.items():
        images, labels = folder / "images" / split, folder / "labels" / split
        images.mkdir(parents=True), labels.mkdir(parents=True)
        for number, (source, people) in enumerate(table.groupby("source")):
            size = Image.open(source).size
            name = f"{number:06d}"
            shutil.copyfile(source, images / (name + Path(source).suffix))
            corners = (people[BOX].to_numpy(float).reshape(-1, 2, 2) / size).clip(0, 1)
            rows = zip(*corners.mean(1).T, *(corners[:, 1] - corners[:, 0]).T, strict=True)
            (labels / f"{name}.txt").write_text("".join("0 {:.6f} {:.6f} {:.6f} {:.6f}\n".format(*r) for r in rows))
    descriptor = folder / "data.yaml"
    descriptor.write_text(yaml.safe_dump({split: f"images/{split}" for split in splits} | {"names": {0: "person"}}))
    return descriptor
