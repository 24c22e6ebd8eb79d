"""An action model as one safetensors file that describes itself."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file
from safetensors.torch import save as to_bytes

from classroom_yolo.action.config import ActionConfig
from classroom_yolo.action.slowfast import SlowFast
from classroom_yolo.configuration import build
from classroom_yolo.errors import InputError
from classroom_yolo.files import replacing

FORMAT_VERSION = 2
_KEY = "classroom_yolo"


def save(model: SlowFast, path: Path, notes: dict[str, Any], half: bool = False) -> None:
    """`notes` say how it was trained and how it scored. `half` halves the file by storing kernels in fp16."""
    tensors = {
        name: (tensor.half() if half and tensor.ndim > 3 else tensor).cpu().contiguous()
        for name, tensor in model.state_dict().items()
    }
    description = notes | {"format_version": FORMAT_VERSION, "classes": model.classes, "config": asdict(model.config)}
    with replacing(path) as scratch:
        scratch.write_bytes(to_bytes(tensors, {_KEY: json.dumps(description)}))


def describe(path: Path) -> dict[str, Any]:
    """The checkpoint's description; empty for a safetensors file that is not ours."""
    try:
        with safe_open(path, "numpy") as file:
            return json.loads((file.metadata() or {}).get(_KEY, "{}"))
    except (OSError, SafetensorError):
        raise InputError(f"{path}: {'not a safetensors file' if path.exists() else 'no such file'}") from None


def config_of(description: dict[str, Any], path: Path) -> ActionConfig:
    return build(ActionConfig, {"pooling": "mean"} | description["config"], path)  # version 1 had no other pooling


def load(path: Path) -> SlowFast:
    description = describe(path)
    if not description:
        raise InputError(f"{path}: not an action model from `classroom-yolo train`")
    if description["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path}: written by a newer classroom-yolo; upgrade to open it")
    model = SlowFast(config_of(description, path), description["classes"])
    model.load_state_dict(load_file(path))
    return model.eval()
