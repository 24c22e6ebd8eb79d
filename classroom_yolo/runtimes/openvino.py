"""Runs exported models on the CPU, without importing torch."""

import json
import threading
from pathlib import Path
from typing import Any

import numpy as np
import openvino

from classroom_yolo.action.config import ActionConfig
from classroom_yolo.configuration import build
from classroom_yolo.detector.people import Network
from classroom_yolo.errors import InputError
from classroom_yolo.runtimes.interface import ActionModel
from classroom_yolo.video.picture import check_file

FORMAT_VERSION = 1
DESCRIPTION_KEY = "classroom_yolo"
_PEOPLE_AT_ONCE = 8  # as fast as larger batches, with few shapes to compile and small buffers


class _Compiled:
    def __init__(self, path: Path, kind: str, cores: int, streams: int) -> None:
        check_file(path)
        core = openvino.Core()
        try:
            model = core.read_model(path)
            self.description: dict[str, Any] = json.loads(model.get_rt_info(DESCRIPTION_KEY).astype(str))
        except RuntimeError:
            raise InputError(f"{path}: not a model from `classroom-yolo quantise`, with its .bin beside it") from None
        if self.description["kind"] != kind:
            raise InputError(f"{path}: holds the {self.description['kind']} model, not the {kind} model")
        if self.description["format_version"] > FORMAT_VERSION:
            raise InputError(f"{path}: written by a newer classroom-yolo; upgrade to open it")
        options = {
            "NUM_STREAMS": streams,
            "INFERENCE_NUM_THREADS": cores,
            "ENABLE_CPU_PINNING": False,  # the decoder shares these cores
            "INFERENCE_PRECISION_HINT": "f32",  # not bf16 on some processors only: everyone gets the same numbers
        }
        self._compiled = core.compile_model(model, "CPU", options)
        self._local = threading.local()

    def __call__(self, *inputs: np.ndarray) -> tuple[np.ndarray, ...]:
        if not hasattr(self._local, "request"):
            self._local.request = self._compiled.create_infer_request()
        return self._local.request.infer(list(inputs), share_inputs=True).to_tuple()


def load_detector(path: Path, cores: int, streams: int) -> Network:
    return _Compiled(path, "detector", cores, streams)  # type: ignore[return-value]


def load_action(path: Path, cores: int, streams: int) -> ActionModel:
    model = _Compiled(path, "action", cores, streams)
    config = build(ActionConfig, model.description["config"], path)
    at_once = _PEOPLE_AT_ONCE if config.view == "person" else 1
    return ActionModel(
        lambda inputs: model(*inputs)[0], config, model.description["classes"], model.description, at_once
    )
