"""Scores models on the labelled tables in DATA, with the scorer in the tools folder beside it."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import pandas as pd

from classroom_yolo.cli.options import add_model_arguments, settings_from
from classroom_yolo.files import write_json
from classroom_yolo.formats.table import FIXED
from classroom_yolo.labels.importing import read_labels
from classroom_yolo.pipeline import Pipeline
from classroom_yolo.results import provenance
from classroom_yolo.settings import Settings
from classroom_yolo.video.picture import read_photo

TESTS = {"test-photos": "photos", "test-room": "primary class", "test-cctv": "ceiling camera", "test-clips": "clips"}


def observe(pipeline: Pipeline, path: Path) -> pd.DataFrame:
    """Clips are crops of one person, so their boxes are given."""
    labels = read_labels(path)
    if "clips" not in path.stem:
        paths = map(Path, labels.source.unique())
        return pipeline.table(list(pipeline.photos((path, read_photo(path)) for path in paths)))
    return labels[FIXED].join(pipeline.score_boxes(labels))


def score(labels: Path, observations: pd.DataFrame, data: Path | None = None) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.csv"
        observations.to_csv(found, index=False)
        command = [sys.executable, (data or labels.parent).resolve().parent / "tools/score.py", labels, found, "--json"]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--tables", nargs="+", default=list(TESTS), help="choose settings on val and val-ceiling")
    parser.add_argument("--write", action="store_true", help="record the shipped models' test scores for reports")
    add_model_arguments(parser)
    parser.set_defaults(device="cpu")
    arguments = parser.parse_args()
    settings, tests = settings_from(arguments), {}
    if arguments.write and (settings != Settings(device="cpu") or arguments.tables != list(TESTS)):
        parser.error("--write is for the shipped models at their default settings")
    pipeline = Pipeline(settings)
    for name in arguments.tables:
        labels = arguments.data / f"{name}.csv"
        result = score(labels, observe(pipeline, labels))
        behaviours = pd.DataFrame.from_dict(result.pop("behaviours"), orient="index").round(3)
        print(f"\n{name}:", "  ".join(f"{key} {value:.3f}" for key, value in result.items()), f"\n{behaviours}")
        tests[TESTS.get(name, name)] = behaviours.to_dict("index")
    if arguments.write:
        write_json(provenance.TEST_SCORES, {"weights": provenance.method_of(settings)["weights"], "tests": tests})


if __name__ == "__main__":
    main()
