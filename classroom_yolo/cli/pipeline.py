"""Analyse videos, each into its own folder. Finished ones are skipped, and an interrupted one continues."""

import argparse
from pathlib import Path

from classroom_yolo.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("videos", nargs="+", type=Path, metavar="VIDEO_OR_FOLDER")
    parser.add_argument("--out", type=Path, default=Path("runs/pipeline"), help="default: %(default)s")
    parser.add_argument("--every", type=float, default=1.0, metavar="S", help="seconds between keyframes (default: 1)")
    parser.add_argument("--jobs", type=int, default=1, help="videos at once; try one for every two cores")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="spread the videos over this Dask cluster")
    parser.add_argument("--again", action="store_true", help="analyse finished videos too")
    options.add_model_arguments(parser)
    options.add_report_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    from classroom_yolo.results.lesson import Options
    from classroom_yolo.results.study import run_study

    asked = Options(options.thresholds_from(arguments), arguments.interval, arguments.seats)
    how = arguments.jobs, arguments.scheduler, arguments.again
    outcomes = run_study(arguments.videos, arguments.out, options.settings_from(arguments), asked, *how)
    for outcome in outcomes:
        if not outcome.error:
            print(f"{outcome.folder}{' (finished earlier)' * outcome.skipped}")
    errors = [outcome.error for outcome in outcomes if outcome.error]
    for line in [notice for outcome in outcomes for notice in outcome.notices] + errors:
        options.complain(line)
    return int(bool(errors))
