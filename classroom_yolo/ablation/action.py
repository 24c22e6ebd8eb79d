"""BDSTA's ablations: TCS3D's gates and FBce's gamma."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import pandas as pd
import torch

from classroom_yolo import hardware
from classroom_yolo.ablation.study import Result, choose_rows, cost_of, run_study
from classroom_yolo.action import checkpoint, training
from classroom_yolo.action.config import Gate
from classroom_yolo.action.dataset import PlainExamples
from classroom_yolo.action.material import Material
from classroom_yolo.action.recipe import Recipe
from classroom_yolo.labels.splits import Splits


@dataclass(frozen=True)
class Row:
    gamma: float
    gates: tuple[Gate, ...] = ("time", "channel", "space")
    paper: float | None = None


def ablate(
    splits: Splits, recipe: Recipe, wanted: Sequence[str] | None, seeds: Sequence[int], folder: Path, device: str
) -> str:
    """With one seed, every row starts from the same weights and sees the same batches."""
    rows = choose_rows("action", Row, wanted)

    def run(row: Row, seed: int, place: Path) -> Result:
        own = replace(recipe, gamma=row.gamma, seed=seed, model=replace(recipe.model, gates=row.gates))
        where = hardware.choose_device(device)
        model = checkpoint.load(training.train(material, own, place, device)).to(where)
        inputs, _ = PlainExamples(material.examples[-1], own.model)[0]
        history = pd.read_csv(place / training.HISTORY)
        last = history.iloc[-1]  # not the best epoch, which would be chosen on the very labels that score it
        scores = {"mAP": last.mean_ap} | {name[3:]: last[name] for name in history if name.startswith("ap_")}
        cost = cost_of(model, *(torch.from_numpy(array).to(where) for array in inputs))
        return Result(scores, cost, {"Loss": history.loss.tolist(), "mAP": history.mean_ap.tolist()}, row.paper)

    with Material(splits.training, splits.validation, recipe.model) as material:
        return run_study(rows, seeds, {"recipe": asdict(recipe), "labels": material.fingerprint()}, folder, run)
