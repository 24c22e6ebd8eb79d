"""Lets Ultralytics build, load and transfer weights into models that use our blocks."""

from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Any

import torch
from torch import nn
from ultralytics.nn import tasks
from ultralytics.utils import LOGGER

from classroom_yolo.configuration import with_package
from classroom_yolo.detector.blocks import EMA, BiFPNFusion, DAttention
from classroom_yolo.detector.plugin.wrapping import wrap

BLOCKS: dict[str, Any] = {block.__name__: block for block in (DAttention, EMA, BiFPNFusion)}


def _rows(config: dict[str, Any]) -> list[list[Any]]:
    return [*config.get("backbone", []), *config.get("head", [])]


def is_ours(model: Any) -> bool:
    config = getattr(model, "yaml", {})
    return "box_loss" in config or any(row[2] in BLOCKS for row in _rows(config))


def _parse_model(
    stock: Callable[..., Any], d: dict[str, Any], ch: int, verbose: bool = True
) -> tuple[nn.Sequential, list[int]]:
    ours = {index: row for index, row in enumerate(_rows(d)) if row[2] in BLOCKS}
    if not ours:
        return stock(d, ch, verbose)
    disguised = deepcopy(d)
    for index, (sources, repeats, name, _) in ours.items():
        if repeats != 1:
            raise ValueError(f"row {index}: {name} cannot be repeated; give it another row")
        # Stock modules with the same rule for their output's width.
        _rows(disguised)[index][2:] = ["nn.Identity", []] if isinstance(sources, int) else ["CBFuse", [[]]]
    layers, saved = stock(disguised, ch, False)
    _replace_stand_ins(layers, ours, ch)
    if verbose:
        for layer in layers:
            LOGGER.info(f"{layer.i:>3}{layer.f!s:>20}{layer.np:10.0f}  {layer.type}")
    return layers, saved


@torch.no_grad()
def _replace_stand_ins(layers: Any, ours: dict[int, list[Any]], channels: int) -> None:
    """Build each of our blocks for the widths that a small picture shows on its way through."""
    layers.eval()
    x = torch.zeros(1, channels, 64, 64)
    outputs: list[torch.Tensor] = []
    for index in range(max(ours) + 1):
        sources = layers[index].f
        single = isinstance(sources, int)
        inputs = [x if source == -1 else outputs[source] for source in ([sources] if single else sources)]
        if index in ours:
            name, arguments = ours[index][2:]
            widths = [item.shape[1] for item in inputs]
            block = BLOCKS[name](widths[0] if single else widths, *arguments).eval()
            size = sum(parameter.numel() for parameter in block.parameters())
            vars(block).update(i=index, f=sources, type=f"{type(block).__module__}.{name}", np=size)
            layers[index] = block
        x = layers[index](inputs[0] if single else inputs)
        outputs.append(x)
    layers.train()


def _load(stock: Callable[..., Any], model: Any, weights: Any, *args: Any, **kwargs: Any) -> Any:
    """Weights are matched by row number, and the EMA rows push the head down: line the two heads up."""
    source = (weights.get("ema") or weights["model"]) if isinstance(weights, dict) else weights
    if is_ours(model) and hasattr(source, "model") and len(source.model) != len(model.model):
        weights = deepcopy(source)
        *body, head = weights.model
        last = len(model.model) - 1
        weights.model = nn.Sequential(*body[:last], *[nn.Identity()] * (last - len(body)), head)
    return stock(model, weights, *args, **kwargs)


def _yaml_model_load(stock: Callable[..., Any], path: str | Path) -> Any:
    return stock(with_package(Path(path)))


def install() -> None:
    torch.serialization.add_safe_globals(list(BLOCKS.values()))
    wrap(tasks, "parse_model", _parse_model)
    wrap(tasks, "yaml_model_load", _yaml_model_load)
    wrap(tasks.BaseModel, "load", _load)
