"""Switches off our libraries' telemetry before they load, and plugs DMSA-Net into Ultralytics after it has.

Ultralytics has no plug-in mechanism, and a `yolo` script of our own would be bypassed by its DDP workers.
This module loads in every Python process of the environment, so it imports almost nothing.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # importing typing would slow every start of Python
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType

PRIVACY_SWITCHES = {
    "ultralytics": {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false"},
    "albumentations": {"NO_ALBUMENTATIONS_UPDATE": "1"},
    "openvino": {"OPENVINO_TELEMETRY_OPTOUT": "1"},
    "nncf": {"NNCF_CI": "1"},
    "onnxruntime": {"ORT_DISABLE_TELEMETRY": "1"},
    "huggingface_hub": {"HF_HUB_DISABLE_TELEMETRY": "1"},
}
_PLUG_IN_AFTER = "ultralytics.nn.tasks"


def _plug_in() -> None:
    from classroom_yolo.detector import plugin

    plugin.install()


class _Finder:
    def find_spec(self, name: str, path: list[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        for switch, value in PRIVACY_SWITCHES.get(name, {}).items():
            os.environ.setdefault(switch, value)
        if name != _PLUG_IN_AFTER:
            return None
        from importlib.machinery import PathFinder

        spec = PathFinder.find_spec(name, path, target)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_plug_in(module: ModuleType) -> None:
                load(module)
                _plug_in()

            spec.loader.exec_module = load_and_plug_in  # type: ignore[method-assign]
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder())  # type: ignore[arg-type]
    if _PLUG_IN_AFTER in sys.modules:
        _plug_in()
