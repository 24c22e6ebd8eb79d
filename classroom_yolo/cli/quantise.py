"""Export a trained detector or action model to int8 OpenVINO, which is fastest on a CPU, or to ONNX."""

import argparse
from pathlib import Path

from classroom_yolo.cli.options import add_hint_arguments, hints_from
from classroom_yolo.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, help="a detector's .pt, or an action model's .safetensors")
    parser.add_argument("labels", nargs="+", type=Path, help="training labels, whose pictures set the int8 ranges")
    parser.add_argument("--out", type=Path, help="the .xml or .onnx to write (default: an .xml beside the model)")
    parser.add_argument("--keyframes", type=int, default=100, help="how many to use (default: %(default)s)")
    parser.add_argument("--fp32", action="store_true", help="export without quantising")
    parser.add_argument("--with-checkpoint", action="store_true", help="add a compact checkpoint that holds no paths")
    add_hint_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    from classroom_yolo.labels.importing import read_labels

    model, out = arguments.model, arguments.out or arguments.model.with_suffix(".xml")
    if model.suffix not in (".pt", ".safetensors") or out.suffix not in (".xml", ".onnx"):
        raise InputError(f"{model}: the model must end in .pt or .safetensors, and --out in .xml or .onnx")
    copy = out.with_suffix(model.suffix)
    if arguments.with_checkpoint and copy.resolve() == model.resolve():
        raise InputError(f"{model}: --with-checkpoint would replace it; give --out another name")
    tables = [read_labels(path, hints_from(arguments)) for path in arguments.labels]

    from classroom_yolo.action import checkpoint
    from classroom_yolo.detector.network import save_for_sharing
    from classroom_yolo.runtimes.quantisation import export_action, export_detector

    export = export_detector if model.suffix == ".pt" else export_action
    difference = export(model, tables, out, arguments.keyframes, not arguments.fp32).difference
    print(f"{out}: its scores differ from PyTorch's by {difference:.4f} on average")
    if arguments.with_checkpoint and model.suffix == ".pt":
        save_for_sharing(model, copy)
    elif arguments.with_checkpoint:
        checkpoint.save(checkpoint.load(model), copy, checkpoint.describe(model), half=True)
