"""Analyse photos into one table."""

import argparse
from pathlib import Path

from classroom_yolo.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("photos", nargs="+", type=Path, metavar="IMAGE_OR_FOLDER")
    parser.add_argument("--out", type=Path, default=Path("runs/photos"), help="default: %(default)s")
    options.add_model_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    from classroom_yolo.results.layout import OBSERVATIONS
    from classroom_yolo.results.photos import record_photos

    failures = record_photos(arguments.photos, arguments.out, options.settings_from(arguments))
    for line in failures:
        options.complain(line)
    if not failures:
        print(arguments.out / OBSERVATIONS)
    return int(bool(failures))
