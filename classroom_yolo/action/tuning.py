"""Fine-tunes an action model on a little data from one room.

Behaviours that were not labelled there are held to the scores that the model gave them before.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch.nn import functional
from tqdm import tqdm

from classroom_yolo import hardware
from classroom_yolo.action.calibration import MIN_CASES, calibrate
from classroom_yolo.action.dataset import AugmentedExamples, collate
from classroom_yolo.action.examples import Example, draw_weights
from classroom_yolo.action.fbce import fbce
from classroom_yolo.action.optimising import mix_in, optimiser_for, set_rate, to_channels_last
from classroom_yolo.action.recipe import Recipe
from classroom_yolo.action.slowfast import SlowFast
from classroom_yolo.action.training import as_tensors, predict

_RECIPE = Recipe(learning_rate=0.0008, warmup_share=0.1, rare_boost=4, frozen_stages=1)
_MAX_EXAMPLES, _MAX_DRAWN, _MAX_DRAWN_EACH = 3000, 7000, 12
_HOLD = 0.02  # the weight of a drifting logit, beside the loss on the labels
_KEPT = 0.35  # of the starting weights, mixed back in so that what the coded minutes never showed is not forgotten


def _some_of(examples: Sequence[Example], rng: np.random.Generator) -> list[Example]:
    chosen = rng.choice(len(examples), min(len(examples), _MAX_EXAMPLES), replace=False)
    return [examples[place] for place in np.sort(chosen)]


def _fit(model: SlowFast, examples: list[Example], coded: np.ndarray, rng: np.random.Generator) -> None:
    recipe, device = replace(_RECIPE, model=model.config), model.calibration.device
    before, _ = predict(model, examples, recipe.batch)
    dataset = AugmentedExamples(examples, recipe, before[:, ~coded, None])  # these take the place of a teacher's hints
    weights = draw_weights(examples, recipe.rare_boost)
    steps = min(_MAX_DRAWN, _MAX_DRAWN_EACH * len(examples)) // recipe.batch + 1
    drawn = rng.choice(len(examples), (steps, recipe.batch), p=weights / weights.sum())
    frozen = model.slow[: recipe.frozen_stages].requires_grad_(False)
    optimiser = optimiser_for(model, recipe)
    model.train()
    frozen.eval()
    for step, places in enumerate(tqdm(drawn, "adapting", unit="batch", leave=False, disable=None)):
        inputs, *targets = collate([dataset[place, int(rng.integers(2**31))] for place in places])
        slow, fast, boxes, labels, held = as_tensors([*inputs, *targets], device)
        set_rate(optimiser, recipe, (step + 0.5) / steps)
        with hardware.autocast(device):
            logits = model(slow, fast, boxes).float()
        drift = functional.smooth_l1_loss(logits[:, ~coded], held[..., 0], reduction="sum") / len(logits)
        optimiser.zero_grad()
        (fbce(logits[:, coded], labels[:, coded], recipe.gamma) + _HOLD * drift).backward()
        optimiser.step()


def tune(model: SlowFast, examples: Sequence[Example]) -> list[str]:
    """Changes `model`, and gives the classes that had enough labels."""
    rng = np.random.default_rng(0)
    torch.manual_seed(0)
    examples = _some_of(examples, rng)
    labels = np.concatenate([example.labels for example in examples])
    coded = np.minimum((labels == 1).sum(0), (labels == 0).sum(0)) >= MIN_CASES
    to_channels_last(model)
    start = {name: tensor.clone() for name, tensor in model.state_dict().items()}
    _fit(model, examples, coded, rng)
    mix_in(model, start, _KEPT)
    logits, _ = predict(model, examples, _RECIPE.batch)
    calibration = calibrate(logits[:, coded], labels[:, coded], _RECIPE.gamma)
    model.calibration[:, coded] = torch.tensor(calibration).to(model.calibration)
    return [name for name, enough in zip(model.classes, coded, strict=True) if enough]
