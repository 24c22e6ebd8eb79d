"""Redo seats, tables and the report from observations.csv, after a change of thresholds or of seats.csv."""

import argparse
from pathlib import Path

from classroom_yolo.cli import options
from classroom_yolo.errors import InputError, one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", nargs="+", type=Path, metavar="RESULT", help="a lesson's folder, or a study's")
    options.add_report_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    from classroom_yolo.results.layout import PAGE
    from classroom_yolo.results.lesson import Options
    from classroom_yolo.results.publishing import lessons_in, merge_around, report

    asked = Options(options.thresholds_from(arguments), arguments.interval, arguments.seats)
    folders = [folder for given in arguments.results for folder in lessons_in(given) or [options.result_folder(given)]]
    failed = False
    for folder in folders:
        try:
            for notice in report(folder, asked):
                options.complain(notice)
            print(folder / PAGE)
        except (InputError, OSError) as error:
            options.complain(one_line(error, folder))
            failed = True
    merge_around(folders)
    return int(failed)
