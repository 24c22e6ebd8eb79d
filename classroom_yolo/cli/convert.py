"""Turn label tables into a YOLO dataset of people, for `yolo train`."""

import argparse
from pathlib import Path

from classroom_yolo.cli.options import add_label_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_label_arguments(parser)
    parser.add_argument("--to", choices=("yolo",), default="yolo")
    parser.add_argument("--out", type=Path, required=True, help="a new folder")


def run(arguments: argparse.Namespace) -> None:
    import pandas as pd

    from classroom_yolo.formats.splits import read_splits
    from classroom_yolo.formats.yolo import write_people

    training, validation = read_splits(arguments.labels, arguments.val)
    print(write_people({"train": pd.concat(training), "val": validation}, arguments.out))
