"""Turn labels into our table, a YOLO dataset or AVA csv, or results into a sample to correct in CVAT or VIA."""

import argparse
from pathlib import Path

from classroom_yolo.cli.options import add_label_arguments, complain, hints_from, splits_from
from classroom_yolo.errors import InputError

_FOR_YOLO = ("val", "behaviours", "close_ups", "squares")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_label_arguments(parser)
    parser.add_argument("--to", choices=("yolo", "table", "ava", "cvat", "via"), default="yolo")
    parser.add_argument("--out", type=Path, required=True, help="a new folder, or for a table a new .csv")
    parser.add_argument("--sample", type=int, metavar="KEYFRAMES", help="take only so many, spread at random")
    parser.add_argument("--seed", type=int, default=0, help="of the sample (default: 0)")
    parser.add_argument("--detected-boxes", action="store_true", help="swap each box for the default detector's")
    yolo = parser.add_argument_group("for YOLO")
    yolo.add_argument("--behaviours", action="store_true", help="a class for each behaviour, not one for people")
    yolo.add_argument("--close-ups", nargs="+", type=Path, help="labels of single people, to pack onto sheets")
    yolo.add_argument("--squares", action="store_true", help="cut pictures into squares, and add distractors")


def _to_yolo(arguments: argparse.Namespace) -> None:
    import pandas as pd

    from classroom_yolo.labels import detector_data
    from classroom_yolo.labels.splits import read_splits

    if arguments.sample is not None or (arguments.behaviours and (arguments.close_ups or arguments.squares)):
        raise InputError("--to yolo takes no --sample, and with --behaviours no --close-ups or --squares")
    splits, close_ups = splits_from(arguments), None
    training = pd.concat(splits.training)
    if arguments.close_ups:
        close_ups = pd.concat(read_splits(arguments.close_ups, arguments.val, hints_from(arguments)).training)
    if arguments.behaviours:
        detector_data.write_behaviours(training, splits.validation, arguments.out)
    else:
        detector_data.write_people(training, splits.validation, arguments.out, close_ups, arguments.squares)
    print(arguments.out / "data.yaml")


def run(arguments: argparse.Namespace) -> None:
    if arguments.to == "yolo":
        if arguments.detected_boxes:
            raise InputError("--detected-boxes is not for --to yolo")
        return _to_yolo(arguments)
    if unused := [name for name in _FOR_YOLO if getattr(arguments, name)]:
        raise InputError(f"--{unused[0].replace('_', '-')} is only for --to yolo")
    if (arguments.sample is not None and arguments.sample < 1) or arguments.seed < 0:
        raise InputError("--sample must be 1 or more, and --seed 0 or more")

    import pandas as pd

    from classroom_yolo.formats.table import classes, sample_keyframes
    from classroom_yolo.labels import exporting, importing

    hints = hints_from(arguments)
    tables = [
        importing.read_any(path, hints, split) for path in arguments.labels for split in importing.splits_in(path)
    ]
    for notice in (notice for table in tables for notice in table.attrs["notices"]):
        complain(notice)
    table = pd.concat(tables, ignore_index=True)
    if arguments.sample:
        table = sample_keyframes(table, arguments.sample, arguments.seed)
    if arguments.detected_boxes:
        from classroom_yolo.adaptation.room_labels import on_detected_boxes
        from classroom_yolo.pipeline import Pipeline

        table = on_detected_boxes(table, Pipeline(at_once=1)).sort_index()
    getattr(exporting, f"write_{arguments.to}")(table, arguments.out)
    if arguments.to == "ava" and not table[classes(table)].isin([0, 1]).all(axis=None):
        complain("AVA csv holds only a yes or a no: scores were cut at 0.5, and empty cells now read as no")
    print(arguments.out)
