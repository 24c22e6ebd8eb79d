"""Adapts to the ceiling camera's first 32 frames, and scores the other 84, which start 48 minutes later."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from accuracy import observe, score
from robustness import summary
from timing import COMMAND, timed

from classroom_yolo.formats.table import BOX, classes
from classroom_yolo.geometry import centres, sides
from classroom_yolo.labels.importing import read_labels
from classroom_yolo.pipeline import Pipeline
from classroom_yolo.settings import Settings

FRAMES_TO_LEARN = 32


def by_habit(earlier: pd.DataFrame, later: pd.DataFrame) -> pd.DataFrame:
    """A guess that sees no pixels: how often whoever sat at that place did each thing before. It is given the boxes."""
    before, now = (rows[BOX].to_numpy() for rows in (earlier, later))
    distance = np.linalg.norm(centres(now)[:, None] - centres(before), axis=2) / sides(now)[:, :1]
    nearness = np.exp(-((distance / 0.5) ** 2)) + 1e-9
    guesses = {
        name: nearness @ (earlier[name] == 1) / (nearness @ earlier[name].notna())
        for name in classes(earlier)
        if earlier[name].count()
    }
    return later.assign(**guesses)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    labels = read_labels(data / "test-cctv.csv")
    first = labels.source.isin(sorted(labels.source.unique())[:FRAMES_TO_LEARN])
    with tempfile.TemporaryDirectory() as scratch:
        earlier, later, adapted = (Path(scratch) / name for name in ("earlier.csv", "later.csv", "adapted"))
        labels[first].to_csv(earlier, index=False)
        labels[~first].to_csv(later, index=False)
        seconds, megabytes = timed(COMMAND, "adapt", earlier, "--out", adapted)
        print(f"adapt: {seconds:.0f} s, {megabytes:.0f} MB\n{(adapted / 'comparison.csv').read_text()}")
        print("habits alone:", summary(score(later, by_habit(labels[first], labels[~first]), data)))
        for name, action in {"before": None, "after": adapted / "action.xml"}.items():
            pipeline = Pipeline(Settings(action=action))
            print(f"{name}:", summary(score(later, observe(pipeline, later), data)))
            print("  elsewhere:", summary(score(data / "val.csv", observe(pipeline, data / "val.csv"))))


if __name__ == "__main__":
    main()
