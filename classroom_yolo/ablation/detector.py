"""DMSA-Net's ablations, each row trained from nothing by Ultralytics."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
import yaml
from ultralytics import YOLO

from classroom_yolo import hardware
from classroom_yolo.ablation.detector_rows import Row, model_of
from classroom_yolo.ablation.study import Result, choose_rows, cost_of, run_study
from classroom_yolo.errors import InputError
from classroom_yolo.files import write_text
from classroom_yolo.formats import yolo
from classroom_yolo.formats.table import BOX
from classroom_yolo.metrics.frame_map import small_box_ap

_SMALL_SHARE = 1 / 3


def _labels(descriptor: Path, split: str) -> pd.DataFrame:
    """A row for each box, in fractions of its picture."""
    rows = [(mark.source, *mark.box, *mark.values) for mark in yolo.read(descriptor, split).marks]
    if not rows:
        raise InputError(f"{descriptor}: its {split} split has no box")
    return pd.DataFrame(rows, columns=["source", *BOX, "behaviour"]).assign(time_s=0, score=1.0)


def _train(row: Row, seed: int, place: Path, arguments: dict[str, Any]) -> YOLO:
    last = place / "weights/last.pt"
    if not last.exists():
        write_text(place / "model.yaml", yaml.safe_dump(model_of(row), default_flow_style=None))
        where = {"project": place.parent, "name": place.name, "exist_ok": True}
        # Every row gets the whole budget, and no training picture is copied into the results.
        fixed = {"seed": seed, "pretrained": False, "patience": 0, "plots": False}
        YOLO(place / "model.yaml").train(**arguments | where | fixed)
    elif (interrupted := YOLO(last)).ckpt["epoch"] + 1 not in (0, arguments["epochs"]):
        interrupted.train(resume=True)
    return YOLO(last)  # not the best epoch, which may be chosen on the very labels that score it


def _detections(model: YOLO, pictures: Sequence[Path], options: dict[str, Any]) -> pd.DataFrame:
    rows = []
    for picture in pictures:
        boxes: Any = next(iter(model.predict(picture, conf=0.001, verbose=False, **options))).boxes  # type: ignore[union-attr]
        found = zip(boxes.xyxyn.tolist(), boxes.cls.tolist(), boxes.conf.tolist(), strict=True)
        rows += [(str(picture), *box, model.names[int(number)], score) for box, number, score in found]
    return pd.DataFrame(rows, columns=["source", *BOX, "behaviour", "score"]).assign(time_s=0)


def ablate(
    descriptor: Path,
    recipe: dict[str, Any],
    wanted: Sequence[str] | None,
    seeds: Sequence[int],
    folder: Path,
    device: str,
) -> str:
    """Rows are scored on the dataset's test split if it has one, or else on its validation split."""
    rows, descriptor, folder = choose_rows("detector", Row, wanted), descriptor.absolute(), folder.absolute()
    split = "test" if yolo.pictures_of(descriptor, "test") else "val"
    training, labels = _labels(descriptor, "train"), _labels(descriptor, split)
    where = hardware.choose_device(device)
    options = {"imgsz": recipe.get("imgsz", 640), "device": recipe.get("device", 0) if where == "cuda" else "cpu"}

    def run(row: Row, seed: int, place: Path) -> Result:
        model = _train(row, seed, place, recipe | options | {"data": descriptor})
        picture = torch.zeros(1, 3, options["imgsz"], options["imgsz"], device=where)
        cost = cost_of(model.model.to(where), picture)  # type: ignore[union-attr]
        box = model.val(
            data=descriptor, split=split, plots=False, project=place, name="val", exist_ok=True, **options
        ).box
        found = _detections(model, yolo.pictures_of(descriptor, split), options)
        small = small_box_ap(labels, found, float(np.quantile(labels.y2 - labels.y1, _SMALL_SHARE)))
        scores = {"mAP50": box.map50, "mAP50-95": box.map, "precision": box.mp, "recall": box.mr, "small AP50": small}
        by_class = dict(zip(box.ap_class_index, box.ap50, strict=True))
        scores |= {f"AP50 {name}": by_class.get(number, np.nan) for number, name in model.names.items()}
        history = pd.read_csv(place / "results.csv").drop_duplicates("epoch", keep="last")
        curves = {"Class loss": history["train/cls_loss"].tolist(), "mAP50": history["metrics/mAP50(B)"].tolist()}
        return Result({name: float(score) for name, score in scores.items()}, cost, curves, row.paper)

    fingerprint = hashlib.sha256(pd.concat([training, labels]).drop(columns="source").to_csv().encode()).hexdigest()
    return run_study(rows, seeds, {"recipe": recipe, "labels": fingerprint}, folder, run)
