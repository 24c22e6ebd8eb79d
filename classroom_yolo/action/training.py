"""Trains an action model from label tables. A run folder holds all that is needed to resume it."""

import hashlib
import math
import tempfile
import time
from collections.abc import Sequence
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
from classroom_yolo.action import checkpoint, views
from classroom_yolo.action.calibration import calibrate
from classroom_yolo.action.dataset import AugmentedExamples, PlainExamples, collate
from classroom_yolo.action.examples import Example, cut_examples, draw_weights
from classroom_yolo.action.fbce import fbce
from classroom_yolo.action.pretrained import start_from
from classroom_yolo.action.recipe import Recipe
from classroom_yolo.action.slowfast import SlowFast
from classroom_yolo.errors import InputError
from classroom_yolo.files import replacing, sole_writer
from classroom_yolo.formats import spreadsheet
from classroom_yolo.formats.table import classes as classes_of
from classroom_yolo.metrics.ranking import average_precision

BEST, STATE, HISTORY = "best.safetensors", "resume.pt", "history.csv"
_NEW_LAYER_BOOST = 3


def _tensors(inputs: views.ActionInput, device: torch.device) -> list[Tensor]:
    return [torch.from_numpy(array).to(device) for array in inputs]


def _autocast(device: torch.device) -> torch.autocast:
    native = torch.cuda.is_bf16_supported(False) if device.type == "cuda" else hardware.has_bf16()
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


def _loader(dataset: Any, device: torch.device, **batching: Any) -> DataLoader:
    workers = min(hardware.cores(), 8) if device.type == "cuda" else 0  # on a CPU they would only steal its cores
    return DataLoader(dataset, collate_fn=collate, num_workers=workers, **batching)


@torch.no_grad()
def predict(model: SlowFast, examples: Sequence[Example], batch: int) -> tuple[np.ndarray, np.ndarray]:
    """Each person's logits and labels."""
    model.eval()
    device = model.calibration.device
    loader = _loader(PlainExamples(examples, model.config), device, batch_size=batch)
    with _autocast(device):
        logits = [model(*_tensors(inputs, device)).float().cpu() for inputs, _ in loader]
    return torch.cat(logits).numpy(), np.concatenate([example.labels for example in examples])


class _Run:
    def __init__(self, recipe: Recipe, classes: list[str], folder: Path, device: torch.device) -> None:
        self.recipe, self.folder, self.device = recipe, folder, device
        self.history: list[dict[str, float]] = []
        torch.manual_seed(recipe.seed)
        self.model = model = SlowFast(recipe.model, classes).to(device)
        for layer in model.modules():
            if isinstance(layer, nn.Conv2d | nn.Conv3d):
                flat = isinstance(layer, nn.Conv2d)
                layer.to(memory_format=torch.channels_last if flat else torch.channels_last_3d)  # type: ignore[call-overload]
        self.frozen = model.slow[: recipe.frozen_stages if recipe.start else 0].requires_grad_(False)
        groups = [
            {
                "params": [parameter],
                "weight_decay": recipe.weight_decay if parameter.ndim > 1 else 0,
                "boost": 1 if name.startswith("slow.") or recipe.optimiser == "sgd" else _NEW_LAYER_BOOST,
            }
            for name, parameter in model.named_parameters()
            if parameter.requires_grad
        ]
        adam = recipe.optimiser == "adamw"
        self.optimiser = torch.optim.AdamW(groups, fused=True) if adam else torch.optim.SGD(groups, momentum=0.9)

    def begin(self, labels: np.ndarray) -> None:
        """Start each score at its behaviour's frequency, then take what the recipe's starting weights offer."""
        odds = ((labels == 1).sum(0) + 1) / ((labels == 0).sum(0) + 1)
        self.model.classifier.bias.data.copy_(torch.tensor(np.log(odds) / (1 + self.recipe.gamma)))
        if self.recipe.start:
            start_from(self.model, self.recipe.start)

    def restore(self, identity: str) -> None:
        state = torch.load(self.folder / STATE, self.device, weights_only=True)
        if state["identity"] != identity:
            raise InputError(f"{self.folder}: holds a run with other labels or another recipe; choose another --out")
        self.model.load_state_dict(state["model"])
        self.optimiser.load_state_dict(state["optimiser"])
        self.history = state["history"]

    def store(self, identity: str) -> None:
        spreadsheet.write(self.folder / HISTORY, pd.DataFrame(self.history).round(5))
        state = {"model": self.model.state_dict(), "optimiser": self.optimiser.state_dict(), "history": self.history}
        with replacing(self.folder / STATE) as scratch, scratch.open("wb") as file:
            torch.save(state | {"identity": identity}, file)

    def _set_rate(self, progress: float) -> None:
        warmth = min(progress / max(self.recipe.warmup_share, 1e-9), 1)
        rate = self.recipe.learning_rate * warmth * (1 + math.cos(math.pi * progress)) / 2
        for group in self.optimiser.param_groups:
            group["lr"] = rate * group["boost"]

    def train_epoch(self, dataset: AugmentedExamples, weights: np.ndarray) -> dict[str, float]:
        recipe, epoch = self.recipe, len(self.history)
        rng = np.random.default_rng([recipe.seed, epoch])
        torch.manual_seed(rng.integers(2**31))
        steps = math.ceil((recipe.examples_per_epoch or len(weights)) / recipe.batch)
        drawn = rng.choice(len(weights), steps * recipe.batch, p=weights / weights.sum())
        keys = list(zip(drawn.tolist(), rng.integers(2**31, size=len(drawn)).tolist(), strict=True))
        self.model.train()
        self.frozen.eval()
        total, computing, began = 0.0, 0.0, time.perf_counter()
        loader = _loader(dataset, self.device, sampler=keys, batch_size=recipe.batch)
        bar = tqdm(loader, f"epoch {epoch + 1}/{recipe.epochs}", unit="batch", leave=False, disable=None)
        for step, (inputs, labels) in enumerate(bar):
            loaded = time.perf_counter()
            self._set_rate((epoch + (step + 0.5) / steps) / recipe.epochs)
            with _autocast(self.device):
                logits = self.model(*_tensors(inputs, self.device))
            loss = fbce(logits, torch.from_numpy(labels).to(self.device), recipe.gamma, recipe.alpha)
            self.optimiser.zero_grad()
            loss.backward()
            self.optimiser.step()
            total += loss.item()
            bar.set_postfix(loss=total / (step + 1), refresh=False)
            computing += time.perf_counter() - loaded
        if not math.isfinite(total):
            raise InputError(f"{self.folder}: the loss is no longer finite; lower the recipe's learning_rate")
        seconds = time.perf_counter() - began
        return {"epoch": epoch + 1, "loss": total / steps, "seconds": seconds, "loading_share": 1 - computing / seconds}

    def validate(self, examples: Sequence[Example]) -> dict[str, float]:
        """Calibrates on `examples`, and keeps the model if it is the best so far."""
        logits, labels = predict(self.model, examples, self.recipe.batch)
        self.model.calibration.copy_(torch.tensor(calibrate(logits, labels, self.recipe.gamma)))
        precisions = {
            name: average_precision(labels[known, place] == 1, logits[known, place])
            for place, (name, known) in enumerate(zip(self.model.classes, ~np.isnan(labels).T, strict=True))
            if (labels[:, place] == 1).any()
        }
        mean = float(np.mean(list(precisions.values())))
        if all(mean >= row["mean_ap"] for row in self.history):
            recipe = asdict(self.recipe)
            del recipe["model"]
            if self.recipe.start and Path(self.recipe.start).is_file():
                recipe["start"] = Path(self.recipe.start).name  # checkpoints get shared, and hold no paths
            notes = {"recipe": recipe, "epoch": len(self.history) + 1, "validation_ap": precisions}
            checkpoint.save(self.model, self.folder / BEST, notes)
        return {"mean_ap": mean} | {f"ap_{name}": value for name, value in precisions.items()}


def _identity(recipe: Recipe, tables: Sequence[pd.DataFrame]) -> str:
    """Changes with the recipe and the labels, and not when the data's folder moves."""
    digest = hashlib.sha256(repr(recipe).encode())
    for table in tables:
        digest.update(table.select_dtypes("number").to_csv().encode())
    return digest.hexdigest()


def train(
    training: Sequence[pd.DataFrame], validation: pd.DataFrame, recipe: Recipe, folder: Path, device: str = "auto"
) -> Path:
    """Train, or resume the run in `folder`. Gives the path of the best checkpoint.

    Rare behaviours are balanced within each training table, so a set made for one behaviour does not hide its rarity.
    """
    everything = pd.concat(training)
    classes = [name for name in classes_of(everything) if everything[name].notna().any()]
    if not classes:
        raise InputError("the training tables have no behaviour column with a 1 or a 0 in it")
    if not (validation.reindex(columns=classes) == 1).any(axis=None):
        raise InputError(f"the validation rows have no 1 for any of {', '.join(classes)}")
    torch.set_num_threads(hardware.cores())
    identity = _identity(recipe, [*training, validation])
    with sole_writer(folder), tempfile.TemporaryDirectory() as scratch:
        run = _Run(recipe, classes, folder, torch.device(hardware.choose_device(device)))
        if (folder / STATE).exists():
            run.restore(identity)
        else:
            run.begin(everything[classes].to_numpy())
        if len(run.history) == recipe.epochs:
            return folder / BEST
        store = Path(scratch) / "examples"
        *parts, held_out = (cut_examples(table, classes, recipe.model, store) for table in [*training, validation])
        dataset = AugmentedExamples([example for part in parts for example in part], recipe)
        weights = np.concatenate([draw_weights(part, recipe.rare_boost) for part in parts if part])
        while len(run.history) < recipe.epochs:
            row = run.train_epoch(dataset, weights) | run.validate(held_out)
            run.history.append(row)
            run.store(identity)
            left = (recipe.epochs - row["epoch"]) * row["seconds"] / 60
            scores = f"loss {row['loss']:.4f}, validation mean AP {row['mean_ap']:.3f}"
            print(f"epoch {row['epoch']}/{recipe.epochs}: {scores}, about {left:.0f} min left", flush=True)
    return folder / BEST
