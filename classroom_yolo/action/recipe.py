"""How an action model is trained. A recipe is a YAML file of these settings, with the model's under `model:`."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from classroom_yolo.action import checkpoint
from classroom_yolo.action.config import ActionConfig
from classroom_yolo.configuration import build, read_yaml, with_package


@dataclass(frozen=True)
class Recipe:
    model: ActionConfig = field(default_factory=ActionConfig)
    start: str | None = "microsoft/resnet-18"  # a Hugging Face name or a file; none starts from nothing
    frozen_stages: int = 2  # of the slow pathway, counting its stem
    epochs: int = 8
    examples_per_epoch: int | None = None  # by default, as many as there are
    batch: int = 32
    optimiser: Literal["adamw", "sgd"] = "adamw"
    learning_rate: float = 0.0003
    weight_decay: float = 0.05
    warmup_share: float = 0.04
    gamma: float = 1.0
    alpha: float = 0.5
    rare_boost: float = 3.0  # a rare behaviour's examples are drawn up to this many times as often
    table_balance: float = 0.35  # at 0 each example is drawn as often; at 1, each table
    paper_augmentation: float = 0.1  # the share of examples that get three of the paper's five
    camera_augmentation: bool = True
    teacher: str | None = None  # a DINOv2 model to distil from, such as facebook/dinov2-small
    teacher_weight: float = 0.6
    seed: int = 0

    def __post_init__(self) -> None:
        for name in ("epochs", "batch", "learning_rate", "examples_per_epoch", "rare_boost", "teacher_weight"):
            if (value := getattr(self, name)) is not None and value <= 0:
                raise ValueError(f"{name} must be above 0")
        for name in ("warmup_share", "alpha", "table_balance", "paper_augmentation"):
            if not 0 <= getattr(self, name) <= 1:
                raise ValueError(f"{name} must be from 0 to 1")


def read_recipe(path: Path | None, **overrides: Any) -> Recipe:
    given = {name: value for name, value in overrides.items() if value is not None}
    values = (read_yaml(with_package(path)) if path else {}) | given
    recipe = build(Recipe, values, path or "options")
    start = Path(recipe.start or "")
    if start.suffix == ".safetensors" and (description := checkpoint.describe(start)):  # ours gives the model's shape
        values["model"] = asdict(checkpoint.config_of(description, start)) | values.get("model", {})
    return build(Recipe, values, path or "options")
