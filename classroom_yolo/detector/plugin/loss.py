"""Puts the box loss that a model's YAML names on each of its branches."""

from collections.abc import Callable
from typing import Any

from torch import Tensor, nn
from ultralytics.nn import tasks

from classroom_yolo.detector.plugin.wrapping import wrap
from classroom_yolo.detector.wise_iou import VERSIONS, WiseIoU

# Kept in the model's YAML, which checkpoints carry as plain numbers; a buffer would be averaged and halved.
STATE_KEY = "wise_iou_state"


class _WiseBoxLoss:
    """Takes the place of a BboxLoss's CIoU term, and keeps its DFL term and per-box weights."""

    def __init__(self, stock: nn.Module, model: Any, branch: str) -> None:
        self.stock, self.model, self.branch = stock, model, branch

    def __call__(self, *args: Tensor) -> tuple[Tensor, Tensor]:
        _, predicted, _, target, scores, scores_sum, foreground = args[:7]
        config = self.model.yaml
        state = config.setdefault(STATE_KEY, {})
        loss = WiseIoU(VERSIONS[config["box_loss"]], state.get("momentum", 0.01), state.get(self.branch, 1.0))
        losses = loss(predicted[foreground], target[foreground], self.model.training)
        state[self.branch] = loss.mean
        return (losses * scores[foreground].sum(-1)).sum() / scores_sum, self.stock(*args)[1]


def _init_criterion(stock: Callable[..., Any], model: Any) -> Any:
    criterion = stock(model)
    name = model.yaml.get("box_loss", "ciou")
    if name == "ciou":
        return criterion
    if name not in VERSIONS:
        raise ValueError(f"box_loss is one of ciou, {', '.join(VERSIONS)}, not {name!r}")
    for branch in ("one2many", "one2one") if hasattr(criterion, "one2one") else ("one2many",):
        part = getattr(criterion, branch, criterion)
        part.bbox_loss = _WiseBoxLoss(part.bbox_loss, model, branch)
    return criterion


def install() -> None:
    wrap(tasks.DetectionModel, "init_criterion", _init_criterion)
