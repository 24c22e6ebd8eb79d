"""Turn label tables into a YOLO dataset of people, for `yolo train`."""

import argparse
from pathlib import Path

from classroom_yolo.cli.options import add_label_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_label_arguments(parser)
    parser.add_argument("--close-ups", nargs="+", type=Path, help="tables of single people, to pack onto sheets")
    parser.add_argument("--to", choices=("yolo",), default="yolo")
    parser.add_argument("--out", type=Path, required=True, help="a new folder")


def run(arguments: argparse.Namespace) -> None:
    import pandas as pd

    from classroom_yolo.formats.splits import read_splits
    from classroom_yolo.formats.yolo import write_people

    training, validation = read_splits(arguments.labels, arguments.val)
    close_ups = pd.concat(read_splits(arguments.close_ups, arguments.val)[0]) if arguments.close_ups else None
    print(write_people(pd.concat(training), validation, close_ups, arguments.out))
