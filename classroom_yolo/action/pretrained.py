"""Starts a SlowFast from an ImageNet ResNet, a PyTorchVideo SlowFast, or an earlier checkpoint of ours."""

import pickle
import re
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from classroom_yolo.action import checkpoint
from classroom_yolo.action.slowfast import SlowFast
from classroom_yolo.errors import InputError

_RESNET_NAMES = [
    # Transformers' names
    (r"^resnet\.embedder\.embedder\.", "slow.0.0."),
    (r"^resnet\.encoder\.stages\.(\d)\.layers", lambda match: f"slow.{int(match[1]) + 1}"),
    (r"\.layer\.", ".layers."),
    (r"\.(conv)olution\.|\.(norm)alization\.", r".\1\2."),
    # timm's and torchvision's
    (r"^conv1\.", "slow.0.0.conv."),
    (r"^bn1\.", "slow.0.0.norm."),
    (r"^layer(\d)", r"slow.\1"),
    (r"\.conv(\d)\.", lambda match: f".layers.{int(match[1]) - 1}.conv."),
    (r"\.bn(\d)\.", lambda match: f".layers.{int(match[1]) - 1}.norm."),
    (r"\.downsample\.0\.", ".shortcut.conv."),
    (r"\.downsample\.1\.", ".shortcut.norm."),
]
_PYTORCHVIDEO_NAMES = [
    (r"^model\.", ""),
    (r"^blocks\.(\d)\.multipathway_blocks\.0", r"slow.\1"),
    (r"^blocks\.(\d)\.multipathway_blocks\.1", r"fast.\1"),
    (r"^blocks\.(\d)\.multipathway_fusion", r"laterals.\1"),
    (r"^(slow|fast)\.0\.", r"\1.0.0."),
    (r"conv_fast_to_slow", "conv"),
    (r"res_blocks\.", ""),
    (r"branch1_", "shortcut."),
    (r"branch2\.(conv|norm)_([abc])", lambda match: f"layers.{'abc'.index(match[2])}.{match[1]}"),
    (r"^(detection_head|blocks\.\d)\.proj", "classifier"),
]


def _renamed(name: str, rules: list[Any]) -> str:
    for pattern, replacement in rules:
        name = re.sub(pattern, replacement, name)
    return name


def _locate(start: str) -> Path:
    if Path(start).is_file():
        return Path(start)
    if start.endswith((".safetensors", ".pyth")):
        raise InputError(f"{start}: no such file")
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(start, "model.safetensors"))
    except Exception as error:  # the client raises a dozen unrelated kinds
        cause = type(error).__name__
        raise InputError(f"{start}: neither a file nor a model that Hugging Face could supply ({cause})") from None


def load_resnet(model: SlowFast, resnet: dict[str, Tensor]) -> None:
    """The slow pathway then computes what the ResNet did: its lateral inputs and other frames start at zero."""
    ours = model.state_dict()
    for name, tensor in resnet.items():
        name = _renamed(name, _RESNET_NAMES)
        if name.startswith(("fc.", "classifier.", f"slow.{len(model.slow)}.")):  # past the end of our pathway
            continue
        target = ours[name]
        if tensor.ndim == 4:
            target = target.zero_()[:, : tensor.shape[1]]
            target = target[:, :, target.shape[2] // 2] if target.ndim == 5 else target
        target.copy_(tensor)


def load_pytorchvideo(model: SlowFast, state: dict[str, Tensor]) -> None:
    """Its Kinetics or AVA SlowFast R50. The classifier comes too if it has as many classes as ours."""
    ours = model.state_dict()
    for name, tensor in state.items():
        name = _renamed(name, _PYTORCHVIDEO_NAMES)
        if not name.startswith("classifier.") or ours[name].shape == tensor.shape:
            ours[name].copy_(tensor)


def _classifier_for(model: SlowFast, earlier: SlowFast) -> Tensor:
    """The earlier one's weights, stretched if it had another number of cells."""
    weight, cells = earlier.classifier.weight.detach(), model.cells
    grid = weight.unflatten(1, (-1, earlier.cells, earlier.cells))
    return functional.interpolate(grid, (cells, cells), mode="bilinear").flatten(1) * earlier.cells / cells


def load_earlier(model: SlowFast, earlier: SlowFast) -> None:
    """Classes are matched by name, and new ones start from nothing."""
    ours = model.state_dict()
    shared = [name for name in model.classes if name in earlier.classes]
    here, there = [model.classes.index(name) for name in shared], [earlier.classes.index(name) for name in shared]
    for name, tensor in earlier.state_dict().items():
        if name.startswith("classifier."):
            ours[name][here] = (_classifier_for(model, earlier) if name.endswith("weight") else tensor)[there]
        elif name != "calibration":
            ours[name].copy_(tensor)


@torch.no_grad()
def start_from(model: SlowFast, start: str) -> None:
    path = _locate(start)
    try:
        if path.suffix == ".pyth":
            load_pytorchvideo(model, torch.load(path, "cpu", weights_only=True)["model_state"])
        elif checkpoint.describe(path):
            load_earlier(model, checkpoint.load(path))
        else:
            load_resnet(model, load_file(path))
    except (KeyError, RuntimeError, pickle.UnpicklingError):
        raise InputError(f"{start}: its layers do not fit the recipe's model") from None
