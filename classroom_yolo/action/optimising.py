"""How a recipe moves a model's weights."""

import math
from collections.abc import Mapping

import torch
from torch import Tensor, nn

from classroom_yolo.action.recipe import Recipe

_NEW_LAYER_BOOST = 3


def to_channels_last(model: nn.Module) -> None:
    for layer in model.modules():
        if isinstance(layer, nn.Conv2d | nn.Conv3d):
            flat = isinstance(layer, nn.Conv2d)
            layer.to(memory_format=torch.channels_last if flat else torch.channels_last_3d)  # type: ignore[call-overload]


def optimiser_for(model: nn.Module, recipe: Recipe) -> torch.optim.Optimizer:
    adam = recipe.optimiser == "adamw"
    groups = [
        {
            "params": [parameter],
            "weight_decay": recipe.weight_decay if parameter.ndim > 1 else 0,
            "boost": _NEW_LAYER_BOOST if adam and "slow" not in name.split(".") else 1,
        }
        for name, parameter in model.named_parameters()
        if parameter.requires_grad
    ]
    return torch.optim.AdamW(groups, fused=True) if adam else torch.optim.SGD(groups, momentum=0.9)


def mix_in(model: nn.Module, other: Mapping[str, Tensor], share: float) -> None:
    """Each weight becomes `share` of the other's, and the rest its own."""
    model.load_state_dict({name: share * other[name] + (1 - share) * own for name, own in model.state_dict().items()})


def set_rate(optimiser: torch.optim.Optimizer, recipe: Recipe, progress: float) -> None:
    """A warm-up, then a cosine, as `progress` goes from 0 to 1."""
    warmth = min(progress / max(recipe.warmup_share, 1e-9), 1)
    rate = recipe.learning_rate * warmth * (1 + math.cos(math.pi * progress)) / 2
    for group in optimiser.param_groups:
        group["lr"] = rate * group["boost"]
