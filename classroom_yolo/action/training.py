"""Trains an action model from label tables. A run folder holds all that is needed to resume it."""

import math
import time
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader
from tqdm import tqdm

from classroom_yolo import hardware
from classroom_yolo.action import checkpoint, resuming, team
from classroom_yolo.action.calibration import calibrate
from classroom_yolo.action.dataset import AugmentedExamples, PlainExamples, collate
from classroom_yolo.action.examples import Example, draw_weights
from classroom_yolo.action.fbce import fbce
from classroom_yolo.action.material import Material
from classroom_yolo.action.optimising import optimiser_for, set_rate, to_channels_last
from classroom_yolo.action.pretrained import start_from
from classroom_yolo.action.recipe import Recipe
from classroom_yolo.action.resuming import BEST
from classroom_yolo.action.slowfast import SlowFast
from classroom_yolo.action.teacher import Pupil
from classroom_yolo.errors import InputError
from classroom_yolo.files import sole_writer
from classroom_yolo.formats import spreadsheet
from classroom_yolo.metrics.ranking import average_precision

HISTORY = "history.csv"


def as_tensors(inputs: Iterable[np.ndarray], device: torch.device) -> list[Tensor]:
    return [torch.from_numpy(array).to(device) for array in inputs]


def _loader(dataset: Any, device: torch.device, **batching: Any) -> DataLoader:
    workers = min(hardware.cores(), 8) if device.type == "cuda" else 0  # on a CPU they would only steal its cores
    return DataLoader(dataset, collate_fn=collate, num_workers=workers, **batching)


@torch.no_grad()
def predict(model: SlowFast, examples: Sequence[Example], batch: int) -> tuple[np.ndarray, np.ndarray]:
    """Each person's logits and labels."""
    model.eval()
    device = model.calibration.device
    loader = _loader(PlainExamples(examples, model.config), device, batch_size=batch)
    with hardware.autocast(device):
        logits = [model(*as_tensors(inputs, device)).float().cpu() for inputs, _ in loader]
    return torch.cat(logits).numpy(), np.concatenate([example.labels for example in examples])


def calibrate_on(model: SlowFast, examples: Sequence[Example], batch: int, gamma: float) -> dict[str, float]:
    """Sets the model's decision points, and gives the AP of each class that the examples show."""
    logits, labels = predict(model, examples, batch)
    model.calibration.copy_(torch.tensor(calibrate(logits, labels, gamma)))
    return {
        name: average_precision(labels[known, place] == 1, logits[known, place])
        for place, (name, known) in enumerate(zip(model.classes, ~np.isnan(labels).T, strict=True))
        if (labels[:, place] == 1).any()
    }


class _Run:
    def __init__(self, recipe: Recipe, classes: list[str], folder: Path, members: team.Team) -> None:
        self.recipe, self.folder, self.team, self.device = recipe, folder, members, members.device
        self.history: list[dict[str, float]] = []
        torch.manual_seed(recipe.seed)
        self.model = model = SlowFast(recipe.model, classes).to(self.device)
        self.pupil = Pupil(model, bool(recipe.teacher)).to(self.device)
        to_channels_last(model)
        self.frozen = model.slow[: recipe.frozen_stages if recipe.start else 0].requires_grad_(False)
        self.optimiser = optimiser_for(self.pupil, recipe)

    def begin(self, labels: np.ndarray) -> None:
        """Start each score at its behaviour's frequency, then take what the recipe's starting weights offer."""
        odds = ((labels == 1).sum(0) + 1) / ((labels == 0).sum(0) + 1)
        self.model.classifier.bias.data.copy_(torch.tensor(np.log(odds) / (1 + self.recipe.gamma)))
        if self.recipe.start:
            start_from(self.model, self.recipe.start)

    def restore(self, state: dict[str, Any]) -> None:
        self.model.load_state_dict(state["model"])
        self.pupil.head.load_state_dict(state.get("head", {}))
        self.optimiser.load_state_dict(state["optimiser"])
        self.history = state["history"]

    def state(self) -> dict[str, Any]:
        parts: dict[str, Any] = {"model": self.model, "head": self.pupil.head, "optimiser": self.optimiser}
        return {name: part.state_dict() for name, part in parts.items()} | {"history": self.history}

    def progress(self) -> str:
        row, epochs = self.history[-1], self.recipe.epochs
        scores = f"loss {row['loss']:.4f}, validation mean AP {row['mean_ap']:.3f}"
        left = (epochs - row["epoch"]) * row["seconds"] / 60
        return f"epoch {row['epoch']}/{epochs}: {scores}, about {left:.0f} min left"

    def train_epoch(self, shared: nn.Module, dataset: AugmentedExamples, weights: np.ndarray) -> dict[str, float]:
        recipe, epoch = self.recipe, len(self.history)
        rng = np.random.default_rng([recipe.seed, epoch])
        torch.manual_seed(rng.integers(2**31) + self.team.rank)
        steps = math.ceil((recipe.examples_per_epoch or len(weights)) / recipe.batch)
        drawn = rng.choice(len(weights), steps * recipe.batch, p=weights / weights.sum())
        keys = list(zip(drawn.tolist(), rng.integers(2**31, size=len(drawn)).tolist(), strict=True))
        self.model.train()
        self.frozen.eval()
        total, computing, began = 0.0, 0.0, time.perf_counter()
        loader = _loader(
            dataset,
            self.device,
            sampler=keys[self.team.rank :: self.team.size],
            batch_size=recipe.batch // self.team.size,
        )
        bar = tqdm(
            loader,
            f"epoch {epoch + 1}/{recipe.epochs}",
            unit="batch",
            leave=False,
            disable=None if self.team.leads else True,
        )
        for step, (inputs, labels, hints) in enumerate(bar):
            loaded = time.perf_counter()
            set_rate(self.optimiser, recipe, (epoch + (step + 0.5) / steps) / recipe.epochs)
            with hardware.autocast(self.device):
                logits, hint_error = shared(*as_tensors([*inputs, hints], self.device))
            loss = fbce(logits, torch.from_numpy(labels).to(self.device), recipe.gamma, recipe.alpha)
            self.optimiser.zero_grad()
            (loss + recipe.teacher_weight * hint_error).backward()
            self.optimiser.step()
            total += loss.item()
            bar.set_postfix(loss=total / (step + 1), refresh=False)
            computing += time.perf_counter() - loaded
        total = self.team.mean(total)
        if not math.isfinite(total):
            raise InputError(f"{self.folder}: the loss is no longer finite; lower the recipe's learning_rate")
        seconds = time.perf_counter() - began
        return {"epoch": epoch + 1, "loss": total / steps, "seconds": seconds, "loading_share": 1 - computing / seconds}

    def validate(self, examples: Sequence[Example]) -> dict[str, float]:
        """Calibrates on `examples`, and keeps the model if it is the best so far."""
        precisions = calibrate_on(self.model, examples, self.recipe.batch, self.recipe.gamma)
        mean = float(np.mean(list(precisions.values())))
        if all(mean >= row["mean_ap"] for row in self.history):
            recipe = asdict(self.recipe)
            del recipe["model"]
            for key in ("start", "teacher"):
                if recipe[key] and Path(recipe[key]).exists():
                    recipe[key] = Path(recipe[key]).name  # checkpoints get shared, and hold no paths
            notes = {"recipe": recipe, "epoch": len(self.history) + 1, "validation_ap": precisions}
            checkpoint.save(self.model, self.folder / BEST, notes)
        return {"mean_ap": mean} | {f"ap_{name}": value for name, value in precisions.items()}


def train(material: Material, asked: Recipe, folder: Path, device: str = "auto") -> Path:
    """Train, or resume the run in `folder`. Gives the path of the best checkpoint.

    Rare behaviours are balanced within each training table, so a set made for one behaviour does not hide its rarity.
    """
    with team.join(device) as members, sole_writer(folder) if members.leads else nullcontext():
        if asked.batch % members.size:
            raise InputError(f"a batch of {asked.batch} cannot be shared evenly among {members.size} processes")
        recipe, state = resuming.restore(folder, asked, material)
        run = _Run(recipe, material.classes, folder, members)
        if state:
            run.restore(state)
        else:
            run.begin(material.labels)
        if len(run.history) == recipe.epochs:
            return folder / BEST
        *parts, held_out = material.examples
        hints = material.hints(recipe.teacher, members.device)
        dataset = AugmentedExamples([example for part in parts for example in part], recipe, hints)
        weights = [draw_weights(part, recipe.rare_boost) / len(part) ** recipe.table_balance for part in parts if part]
        shared = members.sharing(run.pupil)
        while len(run.history) < recipe.epochs:
            row = run.train_epoch(shared, dataset, np.concatenate(weights))
            run.history.append(row | run.validate(held_out) if members.leads else row)
            if members.leads:
                spreadsheet.write(folder / HISTORY, pd.DataFrame(run.history).round(5))
                resuming.store(folder, run.state(), asked, recipe, material)
                print(run.progress(), flush=True)
    return folder / BEST
