"""Writes a result folder for an invented lesson, to time `report` on and to picture in the README."""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd

from classroom_yolo.files import read_json, write_json
from classroom_yolo.formats.table import BOX
from classroom_yolo.results import layout, provenance

# The share of the class doing each thing in four phases (talk, questions, desk work, groups), and a bout's seconds.
HABITS = {
    "reading_writing": ((0.2, 0.05, 0.8, 0.3), 60),
    "turning": ((0.03, 0.08, 0.03, 0.3), 8),
    "using_phone": ((0.01, 0.01, 0.02, 0.03), 25),
    "leaning_on_desk": ((0.06, 0.02, 0.03, 0.01), 50),
    "raising_hand": ((0.002, 0.05, 0.004, 0.002), 6),
    "standing_walking": ((0.0, 0.02, 0.0, 0.06), 25),
    "talking": ((0.02, 0.05, 0.03, 0.4), 14),
}


def spells(rng: np.random.Generator, share: np.ndarray, length: float, seats: int) -> np.ndarray:
    keenness, on, result = rng.gamma(3, 1 / 3, seats), np.zeros(seats, bool), []
    for now in share:
        on ^= rng.random(seats) < np.where(on, 1, keenness * now / (1 - now)) / length
        result.append(on.copy())
    return np.ravel(result)


def simulate(folder: Path, seconds: int, seats: int) -> None:
    rng = np.random.default_rng(0)
    row, column = np.divmod(np.arange(seats), 8 if seats > 30 else 6)
    width = 90 + 14 * row
    left, top = 960 + (column - (column.max() + 1) / 2) * width * 1.4, 80 + row * (130 + 10 * row)
    boxes = np.tile(np.column_stack([left, top, left + width, top + width * 1.2]), (seconds, 1))
    table = pd.DataFrame(boxes + rng.normal(0, 3, boxes.shape), columns=BOX).round(1)
    table = table.assign(source="Simulated lesson.mp4", time_s=np.arange(seconds).repeat(seats), person_score=0.8)
    phase = np.array([0, 0, 1, 2, 2, 2, 3, 3, 1])[np.arange(seconds) * 9 // seconds]
    for name, (shares, length) in HABITS.items():
        on = spells(rng, np.array(shares)[phase], length, seats)
        table[name] = (0.12 + 0.7 * on + rng.normal(0, 0.1, len(table))).clip(0, 1).round(3)
    table.insert(7, "sitting", (1 - table.standing_walking).round(3))
    folder.mkdir(parents=True, exist_ok=True)
    table[~spells(rng, np.full(seconds, 0.02), 40, seats)].to_csv(folder / layout.OBSERVATIONS, index=False)
    run = {"source": {"path": table.source.iloc[0]}, "size": [1920, 1080], "settings": {"every": 1}, "not_observed": []}
    run |= {"keyframes": seconds, "reliability": read_json(provenance.TEST_SCORES)["tests"]}
    write_json(folder / layout.RUN, layout.stamped(run))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seconds", type=int, default=2700)
    parser.add_argument("--seats", type=int, default=30)
    simulate(**vars(parser.parse_args()))
