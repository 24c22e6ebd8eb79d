"""A model and labels small enough to train in a test."""

import numpy as np
import pandas as pd
import yaml
from PIL import Image

TINY = {"size": 32, "fast_shrink": 1, "slow_width": 8, "slow_depths": [1, 1, 1], "dropout": 0}
PLAIN = {"start": None, "camera_augmentation": False, "paper_augmentation": 0, "batch": 8, "learning_rate": 0.003}


def write_recipe(folder, model=None, **settings):
    (folder / "recipe.yaml").write_text(yaml.safe_dump(PLAIN | settings | {"model": TINY | (model or {})}))
    return folder / "recipe.yaml"


def write_labels(path, rows):
    pd.DataFrame(rows).assign(x1=8, y1=8, x2=40, y2=40).to_csv(path, index=False)
    return path


def photos(folder, name, count=8):
    """Noise, so that the labels can only be learnt by heart."""
    for number in range(count):
        coarse = np.random.default_rng(number).integers(0, 256, (6, 6, 3), np.uint8)
        Image.fromarray(coarse).resize((48, 48)).save(folder / f"{name}{number}.png")
    rows = [{"source": f"{name}{n}.png", "odd": n % 2, "low": int(n < 3)} for n in range(count)]
    return write_labels(folder / f"{name}.csv", rows)
