"""How an action model is trained. A recipe is a YAML file of these settings, with the model's under `model:`."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from classroom_yolo.action.config import ActionConfig
from classroom_yolo.configuration import build, read_yaml


@dataclass(frozen=True)
class Recipe:
    model: ActionConfig = field(default_factory=ActionConfig)
    start: str | None = "timm/resnet18.a1_in1k"  # a Hugging Face name or a file; none starts from nothing
    frozen_stages: int = 2  # of the slow pathway, counting its stem
    epochs: int = 8
    examples_per_epoch: int | None = None  # by default, as many as there are
    batch: int = 32
    optimiser: Literal["adamw", "sgd"] = "adamw"
    learning_rate: float = 0.0007
    weight_decay: float = 0.05
    warmup_share: float = 0.04
    gamma: float = 1.0
    alpha: float = 0.5
    rare_boost: float = 8.0  # a rare behaviour's examples are drawn up to this many times as often
    paper_augmentation: float = 0.25  # the share of examples that get three of the paper's five
    camera_augmentation: bool = True
    seed: int = 0

    def __post_init__(self) -> None:
        for name in ("epochs", "batch", "learning_rate", "examples_per_epoch", "rare_boost"):
            if (value := getattr(self, name)) is not None and value <= 0:
                raise ValueError(f"{name} must be above 0")
        for name in ("warmup_share", "alpha", "paper_augmentation"):
            if not 0 <= getattr(self, name) <= 1:
                raise ValueError(f"{name} must be from 0 to 1")


def read_recipe(path: Path | None, **overrides: Any) -> Recipe:
    given = {name: value for name, value in overrides.items() if value is not None}
    return build(Recipe, (read_yaml(path) if path else {}) | given, path or "options")
