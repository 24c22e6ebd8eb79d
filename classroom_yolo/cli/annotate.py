"""Write a copy of the video with boxes, seats and behaviours drawn on it, heads masked, and no sound."""

import argparse

from classroom_yolo.cli.options import result_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("result", type=result_folder, metavar="RESULT", help="a lesson's folder")
    parser.add_argument("--show-faces", action="store_true", help="mask only the excluded seats")
    parser.add_argument("--blind", action="store_true", help="draw only seat numbers, for someone who will code it")


def run(arguments: argparse.Namespace) -> None:
    from classroom_yolo.report.video import write_video
    from classroom_yolo.results.layout import ANNOTATED
    from classroom_yolo.results.publishing import up_to_date

    with up_to_date(arguments.result) as lesson:
        write_video(lesson, lesson.folder / ANNOTATED, arguments.show_faces, arguments.blind)
    print(lesson.folder / ANNOTATED)
