"""Adapt the action model to your room from a few coded minutes, and say whether that made it better."""

import argparse
from pathlib import Path

from classroom_yolo.cli.options import add_hint_arguments, add_model_arguments, hints_from, result_folder, settings_from
from classroom_yolo.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", type=result_folder, metavar="RESULT", help="a lesson's folder, or a label file")
    parser.add_argument(
        "coding", nargs="?", type=Path, help="from ELAN or BORIS (default: the table's corrected cells)"
    )
    parser.add_argument("--observation", help="which one, in a BORIS file with several")
    parser.add_argument("--out", type=Path, default=Path("runs/adapted"), help="a new folder (default: %(default)s)")
    add_model_arguments(parser)
    add_hint_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    from classroom_yolo.adaptation import room_labels
    from classroom_yolo.files import check_is_new
    from classroom_yolo.labels.importing import read_labels
    from classroom_yolo.pipeline import Pipeline
    from classroom_yolo.results import layout

    source, settings = arguments.source, settings_from(arguments)
    check_is_new(arguments.out)
    of_photos = source.is_dir() and "photos" in layout.read_record(source / layout.RUN)
    if source.is_dir() and not of_photos:
        labels = room_labels.from_result(source, arguments.coding, arguments.observation)
    elif arguments.coding:
        raise InputError(f"{source}: a coding goes with a lesson's result folder, which gives its seats")
    else:
        labels = read_labels(source / layout.OBSERVATIONS if of_photos else source, hints_from(arguments))
    parts = room_labels.split_in_time(labels, arguments.coding or source)
    if labels.person_score.isna().all():
        pipeline = Pipeline(settings)
        parts = room_labels.on_detected_boxes(parts[0], pipeline), room_labels.on_detected_boxes(parts[1], pipeline)

    from classroom_yolo.adaptation import adapting

    result = adapting.adapt(*parts, settings, arguments.out)
    print(f"On the last quarter of the labels, which it did not learn from:\n{result.to_string(na_rep='-')}\n")
    use = f"--action {arguments.out / adapting.MODEL}"
    verdicts = {
        True: f"The adapted model is better. Use it with {use}",
        False: "The adapted model is not better. Keep the one you had, or code more minutes and adapt again.",
        None: f"That quarter has too few cases to tell whether it is better. Code more minutes before you use {use}",
    }
    print(verdicts[adapting.is_better(result)])
