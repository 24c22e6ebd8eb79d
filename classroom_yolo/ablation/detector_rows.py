"""Builds each of DMSA-Net's ablation rows from cfg/dmsa.yaml and Ultralytics' own models."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from ultralytics.utils.checks import check_yaml

from classroom_yolo.configuration import read_yaml, with_package

_STAGE_5_END, _STAGE_6_END = 8, 10  # rows of the backbone


@dataclass(frozen=True)
class Row:
    attention: tuple[Literal[5, 6], ...] = (6,)
    neck: Literal["msafps", "stock"] = "msafps"
    box_loss: Literal["ciou", "wiou_v1", "wiou_v2", "wiou_v3"] = "wiou_v3"
    stock: str | None = None
    paper: float | None = None


def _stock(name: str) -> dict[str, Any]:
    return read_yaml(Path(check_yaml(f"{name}.yaml")))


def _insert(model: dict[str, Any], place: int, layer: list[Any]) -> None:
    """Adds a row to the backbone, and renumbers what refers to the rows after it."""
    for row in [*model["backbone"], *model["head"]]:
        row[0] = (
            [source + (source >= place) for source in row[0]]
            if isinstance(row[0], list)
            else row[0] + (row[0] >= place)
        )
    model["backbone"].insert(place, layer)


def model_of(row: Row) -> dict[str, Any]:
    """A model's YAML. Even a stock one gets a `box_loss`, so that every row trains by the same code."""
    model: dict[str, Any] = read_yaml(with_package(Path("cfg/dmsa.yaml"))) | {"box_loss": row.box_loss}
    if row.stock:
        stock = _stock(row.stock)
        return model | {"backbone": stock["backbone"], "head": stock["head"]}
    attention = model["backbone"][_STAGE_6_END]
    if 6 not in row.attention:
        model["backbone"][_STAGE_6_END] = _stock("yolov10n")["backbone"][_STAGE_6_END]
    if row.neck == "stock":
        model["head"] = _stock("yolov10n")["head"]
    if 5 in row.attention:
        _insert(model, _STAGE_5_END + 1, list(attention))
    return model
