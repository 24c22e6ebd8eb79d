"""Runs checkpoints in PyTorch: in half precision on CUDA, in fp32 on the CPU."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.utils._pytree import tree_map_only

from classroom_yolo.action import checkpoint
from classroom_yolo.detector.people import Network
from classroom_yolo.runtimes.interface import ActionModel

_CLIPS_AT_ONCE = {("cuda", "person"): 256, ("cuda", "frame"): 4, ("cpu", "person"): 32, ("cpu", "frame"): 1}
_one_at_a_time = threading.Lock()  # a call already fills the device


def _on_arrays(function: Callable[..., Any], device: str, cores: int) -> Callable[..., Any]:
    def call(*arrays: np.ndarray) -> Any:
        with _one_at_a_time, torch.inference_mode(), torch.autocast("cuda", torch.float16, enabled=device == "cuda"):
            torch.set_num_threads(cores)
            result = function(*(torch.from_numpy(array).to(device) for array in arrays))
            return tree_map_only(torch.Tensor, lambda tensor: tensor.float().cpu().numpy(), result)

    return call


def load_detector(path: Path, cores: int, device: str) -> Network:
    from classroom_yolo.detector.network import PersonNetwork

    return _on_arrays(PersonNetwork(path).to(device), device, cores)


def load_action(path: Path, cores: int, device: str) -> ActionModel:
    model = checkpoint.load(path).to(device)
    scores = _on_arrays(model.scores, device, cores)
    at_once = _CLIPS_AT_ONCE[device, model.config.view]
    return ActionModel(lambda inputs: scores(*inputs), model.config, model.classes, checkpoint.describe(path), at_once)
