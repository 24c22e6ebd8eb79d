"""Exports a trained model to int8 OpenVINO or to ONNX, and checks the export against PyTorch."""

import io
import json
import logging
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nncf
import numpy as np
import onnx
import openvino
import pandas as pd
import torch
from scipy.special import expit
from torch import Tensor, nn

from classroom_yolo.action import checkpoint, views
from classroom_yolo.action.slowfast import SlowFast
from classroom_yolo.detector import people
from classroom_yolo.errors import InputError
from classroom_yolo.files import replacing
from classroom_yolo.formats.table import BOX, sample_keyframes
from classroom_yolo.runtimes.openvino import DESCRIPTION_KEY, FORMAT_VERSION
from classroom_yolo.video.labelled import labelled_clips

Inputs = Sequence[tuple[np.ndarray, ...]]
Shapes = dict[str, list[int]]  # by input; -1 is any size
_MAX_DIFFERENCE = 0.15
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
    return pd.concat([sample_keyframes(table, max(count // len(tables), 1), seed=0) for table in tables])


@contextmanager
def _tracing() -> Iterator[None]:
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # it remarks on having no CUDA
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # tracing warns of every shape that it reads
        yield


def _quantised(model: openvino.Model, inputs: Inputs, in_float: list[str]) -> openvino.Model:
    """In int8, but for the layers whose names match `in_float`."""
    nncf.set_log_level(logging.ERROR)
    with redirect_stdout(io.StringIO()):  # its progress bars
        return nncf.quantize(
            model,
            nncf.Dataset([list(item) for item in inputs]),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(inputs),
            ignored_scope=nncf.IgnoredScope(patterns=in_float, validate=False),
            # Processors without VNNI overflow on full 8-bit weights.
            advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
        )


def _as_onnx(module: nn.Module, example: tuple[Tensor, ...], shapes: Shapes) -> onnx.ModelProto:
    axes = {
        name: {axis: f"{name}_{axis}" for axis, size in enumerate(shape) if size < 0} for name, shape in shapes.items()
    }
    written: Any = io.BytesIO()
    torch.onnx.export(
        module, example, written, input_names=[*shapes], dynamic_axes=axes, opset_version=18, dynamo=False
    )
    return onnx.load_model_from_string(written.getvalue())


@dataclass(frozen=True)
class Exported:
    model: openvino.Model | onnx.ModelProto
    kind: str
    difference: float  # the mean difference of its scores from PyTorch's

    def save(self, destination: Path, description: dict[str, Any]) -> None:
        text = json.dumps(description | {"kind": self.kind, "format_version": FORMAT_VERSION})
        if isinstance(self.model, onnx.ModelProto):
            onnx.helper.set_model_props(self.model, {DESCRIPTION_KEY: text})
            with replacing(destination) as scratch:
                scratch.write_bytes(self.model.SerializeToString())
            return
        self.model.set_rt_info(text, DESCRIPTION_KEY)
        with tempfile.TemporaryDirectory() as folder:
            openvino.save_model(self.model, Path(folder) / "model.xml", compress_to_fp16=False)
            with replacing(destination) as graph, replacing(destination.with_suffix(".bin")) as weights:
                graph.write_bytes((Path(folder) / "model.xml").read_bytes())
                weights.write_bytes((Path(folder) / "model.bin").read_bytes())


def _convert(
    module: nn.Module, inputs: Inputs, shapes: Shapes, in_float: list[str] | None, destination: Path
) -> tuple[openvino.Model | onnx.ModelProto, np.ndarray, np.ndarray]:
    """The model that suits `destination`, then PyTorch's last output and its own, on some of the inputs."""
    example = tuple(map(torch.from_numpy, inputs[0]))
    model: openvino.Model | onnx.ModelProto
    with _tracing():
        if destination.suffix == ".onnx":
            model = _as_onnx(module, example, shapes)
            runnable = openvino.Core().read_model(model.SerializeToString())
        else:
            runnable = openvino.convert_model(module, example_input=example, input=list(shapes.values()))
            model = runnable = runnable if in_float is None else _quantised(runnable, inputs, in_float)
    compiled = openvino.compile_model(runnable, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    original, exported = [], []
    for item in inputs[:: max(len(inputs) // 8, 1)]:
        with torch.no_grad():
            result = module(*map(torch.from_numpy, item))
        original.append((result[-1] if isinstance(result, tuple) else result).numpy().ravel())
        exported.append(compiled(list(item)).to_tuple()[-1].ravel())
    return model, np.concatenate(original), np.concatenate(exported)


def _saved_if_faithful(exported: Exported, destination: Path, description: dict[str, Any]) -> Exported:
    if not exported.difference <= _MAX_DIFFERENCE:
        raise InputError(
            f"{destination}: not written, its scores being {exported.difference:.2f} from PyTorch's; try --fp32"
        )
    exported.save(destination, description)
    return exported


def export_detector(path: Path, tables: Sequence[pd.DataFrame], destination: Path, count: int, int8: bool) -> Exported:
    """To OpenVINO, or to fp32 ONNX if `destination` ends so. The 1% highest scores are compared with PyTorch's."""
    from classroom_yolo.detector.blocks import EMA, DAttention
    from classroom_yolo.detector.network import PersonNetwork

    network = PersonNetwork(path, or_all_classes=True)
    clips = labelled_clips(_sample_keyframes(tables, count))
    inputs = [(people.network_input(clip.key, _CALIBRATION_SIDE)[None],) for clip, _ in clips]
    layers = network.model.model
    # Attention's softmaxes and sampling positions lose too much in int8, and so do the head's last layers.
    in_float = [rf".*model\.{layer.i}[./].*" for layer in layers if isinstance(layer, DAttention | EMA)]
    in_float += [rf".*model\.{layers[-1].i}(/|\.cv\d\.\d\.2/).*"]
    model, *logits = _convert(network, inputs, {"pictures": [-1, -1, -1, 3]}, in_float if int8 else None, destination)
    original, exported = map(expit, logits)
    difference = float(np.abs(original - exported)[original >= np.quantile(original, 0.99)].mean())
    kind = "detector" if len(network.classes) == 1 else "behaviour detector"
    return _saved_if_faithful(Exported(model, kind, difference), destination, {"classes": network.classes})


def export_action(path: Path, tables: Sequence[pd.DataFrame], destination: Path, count: int, int8: bool) -> Exported:
    """To OpenVINO, or to fp32 ONNX if `destination` ends so."""
    module = _Scores(checkpoint.load(path)).eval()
    config = module.model.config
    inputs = [
        views.cut(config, clip.pictures, rows[BOX].to_numpy()[:_PEOPLE_PER_KEYFRAME])
        for clip, rows in labelled_clips(_sample_keyframes(tables, count), config.offsets)
    ]
    shapes = {name: [-1, *array.shape[1:]] for name, array in inputs[0]._asdict().items()}
    if config.view == "frame":
        shapes["slow"][2:4] = shapes["fast"][2:4] = -1, -1
    head = [r".*\.attention[./].*", r".*\.classifier/.*", r"^aten::(mul|add|mean|sub|div)/.*"]
    model, original, exported = _convert(module, inputs, shapes, head if int8 else None, destination)
    difference = float(np.abs(original - exported).mean())
    return _saved_if_faithful(Exported(model, "action", difference), destination, checkpoint.describe(path))
