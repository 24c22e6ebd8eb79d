"""What a result was made from, so that it can be cited, and redone only when that changes."""

from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

from classroom_yolo import __version__, hardware
from classroom_yolo.files import read_json, sha256
from classroom_yolo.settings import SHIPPED, Settings
from classroom_yolo.video.picture import check_file

TEST_SCORES = SHIPPED / "test_scores.json"


def weights_hash(path: Path) -> str:
    check_file(path)
    if path.suffix.lower() == ".xml":
        check_file(path := path.with_suffix(".bin"))
    return sha256(path)


def method_of(settings: Settings) -> dict[str, Any]:
    """Everything but the input that the observations depend on."""
    paths = settings.model_paths(hardware.choose_device(settings.device))
    plain = {name: value for name, value in asdict(settings).items() if name not in ("detector", "action", "device")}
    return {"weights": dict(zip(("detector", "action"), map(weights_hash, paths), strict=True)), "settings": plain}


def versions() -> dict[str, str]:
    return {"classroom-yolo": __version__} | {
        name: version(name) for name in ("av", "openvino", "torch", "ultralytics")
    }


def describe_source(path: Path) -> dict[str, Any]:
    status = path.stat()
    return {
        "path": str(path.absolute()),
        "bytes": status.st_size,
        "modified": status.st_mtime_ns,
        "sha256": sha256(path),
    }


def is_same_content(path: Path, source: dict[str, Any]) -> bool:
    """Reads the file through only if its date or place has changed."""
    if not path.is_file() or path.stat().st_size != source["bytes"]:
        return False
    untouched = str(path.absolute()) == source["path"] and path.stat().st_mtime_ns == source["modified"]
    return untouched or sha256(path) == source["sha256"]


def reliability(settings: Settings, description: dict[str, Any]) -> dict[str, Any]:
    """Each behaviour's scores by test set: the shipped models' test figures, or else the model's own validation."""
    if settings.action is None and settings.detector is None:
        return read_json(TEST_SCORES)["tests"]
    return {"its validation labels": {name: {"ap": ap} for name, ap in description.get("validation_ap", {}).items()}}
