"""Stops the connections that Ultralytics makes even when YOLO_OFFLINE is set."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ultralytics import utils
from ultralytics.data import utils as data_utils
from ultralytics.utils import callbacks, checks, plotting

from classroom_yolo.detector.plugin.wrapping import wrap


def _local_font(_: Callable[..., Any], font: str = "Arial.ttf") -> Path:
    from matplotlib import font_manager

    saved = utils.USER_CONFIG_DIR / Path(font).name
    return saved if saved.exists() else Path(font_manager.findfont("DejaVu Sans"))


def _no_uploaders(*_: Any) -> None:
    """Leaves out analytics, and the loggers that send a run's pictures to Platform, ClearML, Comet and the like."""


def install() -> None:
    if not utils.env_bool("YOLO_OFFLINE"):
        return
    for module in (checks, data_utils, plotting):
        wrap(module, "check_font", _local_font)
    wrap(callbacks, "add_integration_callbacks", _no_uploaders)
