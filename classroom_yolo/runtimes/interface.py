"""What the pipeline needs of a runtime."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from classroom_yolo.action.config import ActionConfig
from classroom_yolo.action.views import ActionInput


@dataclass(frozen=True)
class ActionModel:
    scores: Callable[[ActionInput], np.ndarray]  # (people, classes); safe to call from several threads
    config: ActionConfig
    classes: list[str]
    description: dict[str, Any]
    clips_at_once: int
