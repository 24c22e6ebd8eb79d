"""Builds frozen settings classes from YAML, refusing what they do not know."""

from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from typing import Any, TypeVar

import yaml

from classroom_yolo.errors import InputError
from classroom_yolo.files import read_text

T = TypeVar("T")


def with_package(path: Path) -> Path:
    """A file of cfg/ is found from any folder, in a checkout or an installation, unless the user has their own."""
    if path.exists() or path.parts[:1] != ("cfg",):
        return path
    installed = (file for file in metadata.files("classroom-yolo") or () if file.match(path.as_posix()))
    places = [Path(__file__).parent.parent / path, *(Path(file.locate()).resolve() for file in installed)]
    return next((place for place in places if place.exists()), path)


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        values = yaml.safe_load(read_text(path))
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(values, dict):
        raise InputError(f"{path}: expected lines of the form `name: value`")
    return values


def build(kind: type[T], values: Mapping[str, Any], origin: object) -> T:
    """A dataclass from plain values, converted to its fields' types."""
    from pydantic import TypeAdapter, ValidationError

    try:
        return TypeAdapter(kind).validate_python(values, extra="forbid")
    except ValidationError as error:
        fault = error.errors()[0]
        cause = "no such setting" if fault["type"] == "unexpected_keyword_argument" else fault["msg"]
        where = ".".join(map(str, fault["loc"]))
        raise InputError(": ".join(filter(None, (str(origin), where, cause.removeprefix("Value error, "))))) from None
