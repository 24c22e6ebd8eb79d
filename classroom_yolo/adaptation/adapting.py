"""Adapts the action model to one room, and measures whether that helped."""

import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import torch

from classroom_yolo import hardware
from classroom_yolo.action import checkpoint, tuning
from classroom_yolo.action.calibration import MIN_CASES
from classroom_yolo.action.examples import cut_examples
from classroom_yolo.action.pretrained import load_earlier
from classroom_yolo.action.slowfast import SlowFast
from classroom_yolo.errors import InputError
from classroom_yolo.files import new_folder
from classroom_yolo.formats import spreadsheet
from classroom_yolo.formats.table import classes
from classroom_yolo.lesson.agreement import measures
from classroom_yolo.metrics.ranking import average_precision
from classroom_yolo.pipeline import Pipeline
from classroom_yolo.runtimes import quantisation
from classroom_yolo.settings import SHIPPED, Settings

MODEL, COMPARISON = "action.xml", "comparison.csv"
_CALIBRATION_KEYFRAMES, _MAX_JUDGED = 24, 3000


def _with_classes(model: SlowFast, names: list[str]) -> SlowFast:
    wider = SlowFast(model.config, [*model.classes, *(name for name in names if name not in model.classes)])
    with torch.no_grad():
        wider.classifier.weight.zero_()
        wider.classifier.bias.zero_()
        load_earlier(wider, model)
        wider.calibration[:, : len(model.classes)] = model.calibration
    return wider.eval()


def _judge(pipeline: Pipeline, labels: pd.DataFrame, names: list[str]) -> pd.DataFrame:
    scores, rows = pipeline.score_boxes(labels).reindex(index=labels.index, columns=names), {}
    for name in names:
        known = labels[name].notna() & scores[name].notna()
        truth, said = (labels[name][known] == 1).to_numpy(), (scores[name][known] >= 0.5).to_numpy()
        pairs = [(said & truth).sum(), (said & ~truth).sum(), (~said & truth).sum(), (~said & ~truth).sum()]
        kappa = measures(np.array([*pairs, 0, 0, 0, 0], float))["kappa"] if truth.any() else np.nan
        rows[name] = {"kappa": float(kappa), "ap": average_precision(truth, scores[name][known].to_numpy())}
    return pd.DataFrame.from_dict(rows, "index")


def _tuned(start: Path, labels: pd.DataFrame, device: str) -> tuple[SlowFast, list[str]]:
    enough = [
        name for name in classes(labels) if min((labels[name] == 1).sum(), (labels[name] == 0).sum()) >= MIN_CASES
    ]
    if not enough:
        raise InputError(f"no behaviour is both there and absent {MIN_CASES} times in the first three quarters")
    torch.set_num_threads(hardware.cores())
    model = _with_classes(checkpoint.load(start), enough).to(hardware.choose_device(device))
    with tempfile.TemporaryDirectory() as scratch:
        tuned = tuning.tune(model, cut_examples(labels, model.classes, model.config, Path(scratch, "examples")))
    return model.cpu(), tuned


def adapt(learnt: pd.DataFrame, held_out: pd.DataFrame, settings: Settings, folder: Path) -> pd.DataFrame:
    """Writes the adapted model into a new folder. Gives each adapted behaviour's scores before and after, in int8."""
    start = settings.action.with_suffix(".safetensors") if settings.action else SHIPPED / "action.safetensors"
    held_out = held_out.sample(min(len(held_out), _MAX_JUDGED), random_state=0).reset_index(drop=True)
    with new_folder(folder) as scratch:
        model, names = _tuned(start, learnt, settings.device)
        saved = (scratch / MODEL).with_suffix(".safetensors")
        checkpoint.save(model, saved, {})
        exported = quantisation.export_action(saved, [learnt], scratch / MODEL, _CALIBRATION_KEYFRAMES, int8=True)
        on_cpu = replace(settings, device="cpu")
        before, after = (
            _judge(Pipeline(chosen), held_out, names) for chosen in (on_cpu, replace(on_cpu, action=scratch / MODEL))
        )
        # The report shows these as the model's reliability.
        checkpoint.save(model, saved, {"adapted": names, "validation_ap": after.ap.dropna().to_dict()})
        exported.save(scratch / MODEL, checkpoint.describe(saved))
        result = before.add_suffix("_before").join(after.add_suffix("_after"))
        result = result[["kappa_before", "kappa_after", "ap_before", "ap_after"]].round(3)
        result.insert(0, "cases", (held_out[names] == 1).sum())
        spreadsheet.write(scratch / COMPARISON, result.rename_axis("behaviour").reset_index())
    return result


def is_better(result: pd.DataFrame) -> bool | None:
    """None if the held-out time has too few cases to tell. A behaviour that is new had no agreement before."""
    judged = result[result.cases >= MIN_CASES].dropna(subset="kappa_after").fillna(0).mean()
    if judged.isna().any():
        return None
    return bool(judged.kappa_after > judged.kappa_before and judged.ap_after >= judged.ap_before)
