"""A run folder's resume.pt: all that an interrupted training needs to go on."""

import pickle
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch

from classroom_yolo.action import checkpoint
from classroom_yolo.action.material import Material
from classroom_yolo.action.recipe import Recipe
from classroom_yolo.configuration import build
from classroom_yolo.errors import InputError
from classroom_yolo.files import replacing

BEST, STATE = "best.safetensors", "resume.pt"
FORMAT_VERSION = 2


def store(folder: Path, state: dict[str, Any], asked: Recipe, used: Recipe, material: Material) -> None:
    identity = {"asked": asdict(asked), "recipe": asdict(used), "labels": material.fingerprint()}
    with replacing(folder / STATE) as scratch, scratch.open("wb") as file:
        torch.save(state | identity | {"format_version": FORMAT_VERSION}, file)


def _from_version_1(state: dict[str, Any], folder: Path, asked: Recipe, material: Material) -> dict[str, Any]:
    """It kept only a hash, and defaults have changed since. The checkpoint beside it says how the run began."""
    notes = checkpoint.describe(folder / BEST)
    begun = notes["recipe"] | {"model": checkpoint.config_of(notes, folder), "table_balance": 0}
    if asked.start and Path(asked.start).name == begun["start"]:
        begun["start"] = asked.start
    recipe = build(Recipe, begun, folder / BEST)
    as_it_was = re.sub(r"(headroom|pooling|table_balance|teacher|teacher_weight)=[^,]+, ", "", repr(recipe))
    same = material.fingerprint(as_it_was) == state["identity"]
    same &= (asked.epochs, asked.seed) == (recipe.epochs, recipe.seed)
    return state | {"asked": asdict(asked), "recipe": asdict(recipe), "labels": same and material.fingerprint()}


def restore(folder: Path, asked: Recipe, material: Material) -> tuple[Recipe, dict[str, Any] | None]:
    """The recipe to go on with, and the saved state if there is one."""
    if not (folder / STATE).exists():
        return asked, None
    try:
        state = torch.load(folder / STATE, "cpu", weights_only=True)
    except (pickle.UnpicklingError, RuntimeError, EOFError):
        raise InputError(f"{folder / STATE}: was not written by `classroom-yolo train`") from None
    if "format_version" not in state:
        state = _from_version_1(state, folder, asked, material)
    elif state["format_version"] > FORMAT_VERSION:
        raise InputError(f"{folder / STATE}: written by a newer classroom-yolo; upgrade to open it")
    if state["labels"] != material.fingerprint() or build(Recipe, state["asked"], folder / STATE) != asked:
        raise InputError(f"{folder}: holds a run with other labels or another recipe; choose another --out")
    return build(Recipe, state["recipe"], folder / STATE), state
