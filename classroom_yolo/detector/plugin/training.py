"""Trains our models at a CPU's full speed and as asked, and fits Wise-IoU's momentum to the run."""

import warnings
from collections.abc import Callable
from typing import Any

import torch
from torch.utils._pytree import tree_map_only
from ultralytics.nn import tasks
from ultralytics.utils import callbacks
from ultralytics.utils.torch_utils import unwrap_model

from classroom_yolo import hardware
from classroom_yolo.detector.plugin.loss import STATE_KEY
from classroom_yolo.detector.plugin.model import is_ours
from classroom_yolo.detector.plugin.wrapping import wrap
from classroom_yolo.detector.wise_iou import momentum_for


def _check_augmentations(transforms: list[Any]) -> None:
    """Ultralytics only logs a faulty one, and then trains with none of them."""
    import albumentations

    for transform in transforms:
        with warnings.catch_warnings():
            warnings.filterwarnings("error", r"Argument\(s\) .* not valid")
            try:
                albumentations.from_dict(transform)
            except Exception as error:
                raise ValueError(f"augmentations: {transform} cannot be built: {error!r}") from None


def _prepare_run(trainer: Any) -> None:
    model: Any = unwrap_model(trainer.model)
    if not is_ours(model):
        return
    _check_augmentations(getattr(trainer.args, "augmentations", None) or [])
    means = model.yaml.get(STATE_KEY, {}) if trainer.resume else {}
    model.yaml[STATE_KEY] = means | {"momentum": momentum_for(trainer.epochs * len(trainer.train_loader))}
    if trainer.device.type == "cpu":
        torch.set_num_threads(hardware.cores())
        if trainer.args.channels_last is not False:
            model.to(memory_format=torch.channels_last)


def _loss(stock: Callable[..., Any], model: Any, batch: dict[str, Any], preds: Any = None) -> Any:
    if preds is None and model.training and batch["img"].device.type == "cpu" and is_ours(model):
        wanted = getattr(model.args, "amp", True) not in (False, "fp32")
        with hardware.autocast(batch["img"].device, wanted):
            preds = model.predict(batch["img"])
        preds = tree_map_only(torch.Tensor, torch.Tensor.float, preds)
    return stock(model, batch, preds)


def install() -> None:
    callbacks.default_callbacks["on_pretrain_routine_end"].append(_prepare_run)
    wrap(tasks.BaseModel, "loss", _loss)
