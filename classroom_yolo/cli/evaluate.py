"""Score predictions against labels: AVA frame-mAP at IoU 0.5, per-class figures, and BDSTA's FR and MR."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--labels", type=Path, required=True, help="a label table, or AVA csv")
    parser.add_argument("--predictions", type=Path, required=True, help="observations.csv, or AVA csv with scores")
    parser.add_argument("--classes", type=Path, metavar="MAP", help="AVA's pbtxt label map; only its classes count")
    parser.add_argument("--excluded", type=Path, help="AVA's csv of timestamps to leave out")
    parser.add_argument("--out", type=Path, default=Path("runs/evaluate"), help="default: %(default)s")


def run(arguments: argparse.Namespace) -> None:
    from classroom_yolo.metrics.comparison import compare, save

    result = compare(arguments.labels, arguments.predictions, arguments.classes, arguments.excluded)
    save(result, arguments.out)
    print(result.per_class.round(4).to_string())
    print(f"mAP {result.mean_ap:.4f}  FR {result.false_rate:.4f}  MR {result.missed_rate:.4f}")
