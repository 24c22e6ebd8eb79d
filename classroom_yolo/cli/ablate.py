"""Run the papers' ablations on your data. The same command again resumes them."""

import argparse
from pathlib import Path

from classroom_yolo.cli.options import add_device_argument, add_label_arguments, splits_from
from classroom_yolo.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    models = parser.add_subparsers(required=True, dest="model")
    detector, action = models.add_parser("detector", help="DMSA-Net's"), models.add_parser("action", help="BDSTA's")
    detector.add_argument("data", type=Path, help="a YOLO dataset's descriptor")
    detector.add_argument("--recipe", type=Path, help="arguments of `yolo train` (default: cfg/dmsa-recipe.yaml)")
    add_label_arguments(action)
    action.add_argument("--recipe", type=Path, help="as for `train` (default: the compact model's)")
    for name, command in (("detector", detector), ("action", action)):
        command.add_argument("--rows", nargs="+", help=f"of cfg/ablation/{name}.yaml (default: all)")
        command.add_argument("--seeds", nargs="+", type=int, default=[0, 1], help="default: 0 1")
        command.add_argument("--epochs", type=int, help="overrides the recipe's")
        command.add_argument("--out", type=Path, default=Path(f"runs/ablate-{name}"), help="default: %(default)s")
        add_device_argument(command)


def _detector(arguments: argparse.Namespace) -> str:
    from classroom_yolo.configuration import read_yaml, with_package

    path = with_package(arguments.recipe or Path("cfg/dmsa-recipe.yaml"))
    recipe = read_yaml(path) | ({"epochs": arguments.epochs} if arguments.epochs else {})
    data = arguments.data / "data.yaml" if arguments.data.is_dir() else arguments.data

    from ultralytics.cfg import get_cfg

    from classroom_yolo.ablation.detector import ablate

    try:
        recipe["epochs"] = get_cfg(overrides=recipe).epochs
    except (SyntaxError, TypeError, ValueError) as error:
        raise InputError(f"{path}: {str(error).strip().splitlines()[0]}") from None
    return ablate(data, recipe, arguments.rows, arguments.seeds, arguments.out, arguments.device)


def _action(arguments: argparse.Namespace) -> str:
    from classroom_yolo.ablation.action import ablate
    from classroom_yolo.action.recipe import read_recipe

    recipe = read_recipe(arguments.recipe, epochs=arguments.epochs)
    if (folder := arguments.labels[0]).is_dir():
        arguments.labels[:1] = sorted(folder.glob("train*.csv")) or [folder / "train.csv"]
        arguments.val = arguments.val or sorted(folder.glob("val*.csv"))
    return ablate(splits_from(arguments), recipe, arguments.rows, arguments.seeds, arguments.out, arguments.device)


def run(arguments: argparse.Namespace) -> None:
    if min(arguments.seeds) < 0 or (arguments.epochs is not None and arguments.epochs < 1):
        raise InputError("--seeds must be 0 or more, and --epochs 1 or more")
    table = _detector(arguments) if arguments.model == "detector" else _action(arguments)
    print(f"\n{table}\nThis table, each run's figures and the training curves are in {arguments.out}")
