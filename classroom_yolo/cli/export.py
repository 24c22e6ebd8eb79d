"""Write a lesson's bouts for ELAN or BORIS, or its boxes and behaviours as AVA csv."""

import argparse

from classroom_yolo.cli.options import result_folder

_KINDS = ("elan", "boris", "ava")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", nargs="+", type=result_folder, metavar="RESULT", help="a lesson's or study's folder")
    parser.add_argument("--to", action="append", choices=_KINDS, help="repeatable (default: all three)")


def run(arguments: argparse.Namespace) -> None:
    from classroom_yolo.results.exports import export
    from classroom_yolo.results.publishing import lessons_in, up_to_date

    for folder in [folder for given in arguments.results for folder in lessons_in(given) or [given]]:
        with up_to_date(folder) as lesson:
            for kind in arguments.to or _KINDS:
                print(export(lesson, kind))
