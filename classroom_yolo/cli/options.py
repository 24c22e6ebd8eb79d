"""Options that several commands share."""

import argparse
import sys
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from classroom_yolo.errors import InputError
from classroom_yolo.settings import Settings

if TYPE_CHECKING:
    from classroom_yolo.labels.importing import Hints
    from classroom_yolo.labels.splits import Splits


def complain(message: object) -> None:
    print(f"classroom-yolo: {message}", file=sys.stderr)


def add_device_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--device", choices=("auto", "cpu", "cuda"), default="auto")


def add_label_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("labels", nargs="+", type=Path, help="our tables, AVA, VIA, CVAT, COCO, or YOLO's data.yaml")
    parser.add_argument("--val", nargs="+", type=Path, help="labels to validate on (default: a fifth of the sources)")
    add_hint_arguments(parser)


def add_hint_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("for other tools' labels")
    group.add_argument("--media", type=Path, metavar="FOLDER", help="of the photos and videos (default: the labels')")
    group.add_argument("--classes", type=Path, metavar="MAP", help="AVA's label map (default: the .pbtxt beside it)")
    group.add_argument("--excluded", type=Path, help="AVA's csv of timestamps to leave out")
    group.add_argument("--first-second", type=float, default=0, metavar="S", help="AVA's time at a video's start")


def hints_from(arguments: argparse.Namespace) -> "Hints":
    from classroom_yolo.labels.importing import Hints

    return Hints(**{field.name: getattr(arguments, field.name) for field in fields(Hints)})


def splits_from(arguments: argparse.Namespace) -> "Splits":
    """Reads and checks the labels, and says what they hold."""
    from classroom_yolo.labels.splits import read_splits

    splits = read_splits(arguments.labels, arguments.val, hints_from(arguments))
    print(splits.counts(), file=sys.stderr)
    for notice in splits.notices:
        complain(notice)
    return splits


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--detector", type=Path, help="your own detector, .xml or .pt")
    parser.add_argument("--action", type=Path, help="your own action model, .xml or .safetensors")
    add_device_argument(parser)
    parser.add_argument("--detector-size", type=int, metavar="PX", help="long side (default: chosen for each picture)")
    parser.add_argument(
        "--min-person-score", type=float, default=Settings.min_person_score, help="default: %(default)s"
    )
    smallest = "smaller people get no behaviour scores (default: %(default)g)"
    parser.add_argument("--min-person-px", type=float, default=Settings.min_person_px, help=smallest)


def settings_from(arguments: argparse.Namespace) -> Settings:
    return Settings(**{f.name: getattr(arguments, f.name) for f in fields(Settings) if hasattr(arguments, f.name)})


def add_report_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seats", type=Path, metavar="FILE", help="the seats.csv of an earlier lesson in this room")
    parser.add_argument("--threshold", action="append", metavar="[BEHAVIOUR=]SCORE", help="repeatable (default: 0.5)")
    parser.add_argument("--interval", type=float, metavar="S", help="the length of intervals.csv's (default: 15)")


def thresholds_from(arguments: argparse.Namespace) -> dict[str, float]:
    """By behaviour; the empty name stands for all of them."""
    thresholds = {}
    for given in arguments.threshold or ():
        name, _, score = given.rpartition("=")
        try:
            thresholds[name] = float(score.replace(",", "."))
        except ValueError:
            raise InputError(f"--threshold {given}: expected a score, or a pair such as talking=0.7") from None
    return thresholds


def result_folder(given: str | Path) -> Path:
    """A result folder, named as itself or by its table."""
    return Path(given).parent if Path(given).name == "observations.csv" else Path(given)
