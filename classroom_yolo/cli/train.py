"""Train an action model from labels. The same command again resumes it."""

import argparse
from pathlib import Path

from classroom_yolo.cli.options import add_device_argument, add_label_arguments, splits_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_label_arguments(parser)
    parser.add_argument("--recipe", type=Path, help="a YAML file of settings, such as those in cfg/action/")
    parser.add_argument("--epochs", type=int, help="overrides the recipe's")
    parser.add_argument("--seed", type=int, help="overrides the recipe's")
    parser.add_argument("--out", type=Path, default=Path("runs/train"), help="default: %(default)s")
    add_device_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    from classroom_yolo.action.recipe import read_recipe

    recipe = read_recipe(arguments.recipe, epochs=arguments.epochs, seed=arguments.seed)
    splits = splits_from(arguments)

    from classroom_yolo.action.material import Material
    from classroom_yolo.action.training import train

    with Material(splits.training, splits.validation, recipe.model) as material:
        print(train(material, recipe, arguments.out, arguments.device))
