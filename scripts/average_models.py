"""Averages an action model with one that was fine-tuned from it, and calibrates the result."""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

import pandas as pd

from classroom_yolo.action import checkpoint
from classroom_yolo.action.examples import cut_examples
from classroom_yolo.action.optimising import mix_in
from classroom_yolo.action.training import calibrate_on
from classroom_yolo.labels.importing import read_labels


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", type=Path)
    parser.add_argument("later", type=Path)
    parser.add_argument("--val", nargs="+", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    earlier, model = checkpoint.load(arguments.earlier), checkpoint.load(arguments.later)
    mix_in(model, earlier.state_dict(), 0.5)
    square = {name: (vars(earlier.config)[name] + vars(model.config)[name]) / 2 for name in ("context", "headroom")}
    model.config, recipe = replace(model.config, **square), checkpoint.describe(arguments.later)["recipe"]
    with tempfile.TemporaryDirectory() as scratch:
        labels = pd.concat(map(read_labels, arguments.val))
        examples = cut_examples(labels, model.classes, model.config, Path(scratch, "examples"))
        precisions = calibrate_on(model, examples, recipe["batch"], recipe["gamma"])
    checkpoint.save(model, arguments.out, {"recipe": recipe, "validation_ap": precisions})
    print(f"{arguments.out}: validation mean AP {pd.Series(precisions).mean():.3f}")


if __name__ == "__main__":
    main()
