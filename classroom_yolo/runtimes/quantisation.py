"""Exports a trained model to int8 OpenVINO, and checks the export against PyTorch."""

import json
import logging
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import nncf
import numpy as np
import openvino
import pandas as pd
import torch
from torch import Tensor, nn

from classroom_yolo.action import checkpoint, views
from classroom_yolo.action.slowfast import SlowFast
from classroom_yolo.detector import people
from classroom_yolo.files import replacing
from classroom_yolo.formats.table import BOX
from classroom_yolo.runtimes.openvino import DESCRIPTION_KEY, FORMAT_VERSION
from classroom_yolo.video.labelled import labelled_clips

Inputs = Sequence[tuple[np.ndarray, ...]]
_CALIBRATION_SIDE = 640
_PEOPLE_PER_KEYFRAME = 4


class _Scores(nn.Module):
    def __init__(self, model: SlowFast) -> None:
        super().__init__()
        self.model = model

    def forward(self, slow: Tensor, fast: Tensor, boxes: Tensor) -> Tensor:
        return self.model.scores(slow, fast, boxes)


def _sample_keyframes(tables: Sequence[pd.DataFrame], count: int) -> pd.DataFrame:
    """As many keyframes from each table, so that a small table of clips is not drowned out."""
    parts = []
    for table in tables:
        keyframe = table.groupby(["source", "time_s"]).ngroup()
        chosen = np.random.default_rng(0).permutation(keyframe.max() + 1)[: max(count // len(tables), 1)]
        parts.append(table[keyframe.isin(chosen)])
    return pd.concat(parts)


def _convert(module: nn.Module, inputs: Inputs, shapes: list[list[int]], in_float: list[str] | None) -> openvino.Model:
    """Quantised but for the layers whose names match `in_float`; not quantised at all if that is None."""
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # tracing warns of every shape that it reads
        model = openvino.convert_model(module, example_input=tuple(map(torch.from_numpy, inputs[0])), input=shapes)
    if in_float is None:
        return model
    nncf.set_log_level(logging.ERROR)
    return nncf.quantize(
        model,
        nncf.Dataset([list(item) for item in inputs]),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(inputs),
        ignored_scope=nncf.IgnoredScope(patterns=in_float, validate=False),
        # Processors without VNNI overflow on full 8-bit weights.
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
    )


def _save(model: openvino.Model, description: dict[str, Any], destination: Path) -> None:
    model.set_rt_info(json.dumps(description | {"format_version": FORMAT_VERSION}), DESCRIPTION_KEY)
    with tempfile.TemporaryDirectory() as folder:
        openvino.save_model(model, Path(folder) / "model.xml", compress_to_fp16=False)
        with replacing(destination) as graph, replacing(destination.with_suffix(".bin")) as weights:
            graph.write_bytes((Path(folder) / "model.xml").read_bytes())
            weights.write_bytes((Path(folder) / "model.bin").read_bytes())


def _last_outputs(module: nn.Module, model: openvino.Model, inputs: Inputs) -> tuple[np.ndarray, np.ndarray]:
    compiled = openvino.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    original, exported = [], []
    for item in inputs[:: max(len(inputs) // 8, 1)]:
        with torch.no_grad():
            result = module(*map(torch.from_numpy, item))
        original.append((result[-1] if isinstance(result, tuple) else result).numpy().ravel())
        exported.append(compiled(list(item)).to_tuple()[-1].ravel())
    return np.concatenate(original), np.concatenate(exported)


def export_detector(path: Path, tables: Sequence[pd.DataFrame], destination: Path, count: int, int8: bool) -> float:
    """Gives the mean difference from PyTorch in the 1% highest person scores."""
    from classroom_yolo.detector.blocks import EMA, DAttention
    from classroom_yolo.detector.network import PersonNetwork

    network = PersonNetwork(path)
    clips = labelled_clips(_sample_keyframes(tables, count))
    inputs = [(people.network_input(clip.key, _CALIBRATION_SIDE)[None],) for clip, _ in clips]
    layers = network.model.model
    # Attention's softmaxes and sampling positions lose too much in int8, and so do the head's last layers.
    in_float = [rf".*model\.{layer.i}[./].*" for layer in layers if isinstance(layer, DAttention | EMA)]
    in_float += [rf".*model\.{layers[-1].i}(/|\.cv\d\.\d\.2/).*"]
    model = _convert(network, inputs, [[-1, -1, -1, 3]], in_float if int8 else None)
    _save(model, {"kind": "detector"}, destination)
    original, exported = (1 / (1 + np.exp(-logits)) for logits in _last_outputs(network, model, inputs))
    return float(np.abs(original - exported)[original >= np.quantile(original, 0.99)].mean())


def export_action(path: Path, tables: Sequence[pd.DataFrame], destination: Path, count: int, int8: bool) -> float:
    """Gives the mean difference from PyTorch in the behaviour scores."""
    module = _Scores(checkpoint.load(path)).eval()
    config = module.model.config
    inputs = [
        views.cut(config, clip.pictures, rows[BOX].to_numpy()[:_PEOPLE_PER_KEYFRAME])
        for clip, rows in labelled_clips(_sample_keyframes(tables, count), config.offsets)
    ]
    shapes = [[-1, *array.shape[1:]] for array in inputs[0]]
    if config.view == "frame":
        shapes[0][2:4] = shapes[1][2:4] = -1, -1
    head = [r".*\.attention[./].*", r".*\.classifier/.*", r"^aten::(mul|add|mean|sub|div)/.*"]
    model = _convert(module, inputs, shapes, head if int8 else None)
    _save(model, checkpoint.describe(path) | {"kind": "action"}, destination)
    original, exported = _last_outputs(module, model, inputs)
    return float(np.abs(original - exported).mean())
