"""Compare a run with a person's coding, or draw a random sample for them to code."""

import argparse
from pathlib import Path

from classroom_yolo.cli.options import result_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("result", type=result_folder, metavar="RESULT", help="a lesson's folder")
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("coding", nargs="?", type=Path, help="ELAN's .eaf, or BORIS's project or aggregated events")
    task.add_argument("--sample", type=int, metavar="SPANS", help="draw this many spans to code")
    parser.add_argument("--observation", help="which one, in a BORIS file with several")
    parser.add_argument("--span", type=float, default=30, metavar="S", help="each span's length (default: 30)")
    parser.add_argument("--seed", type=int, default=0, help="of the sample (default: 0)")


def run(arguments: argparse.Namespace) -> None:
    from classroom_yolo.results import checking
    from classroom_yolo.results.publishing import up_to_date

    with up_to_date(arguments.result) as lesson:
        if arguments.coding:
            print(checking.as_text(checking.compare(lesson, arguments.coding, arguments.observation)))
            print(f"\nEvery measure, with front and back rows: {lesson.folder / checking.AGREEMENT}")
        else:
            print(*checking.write_sample(lesson, arguments.sample, arguments.span, arguments.seed), sep="\n")
