"""Fits an action model's last layer to a little data from one room.

The features stay as they are, so a few minutes of labels cannot undo what the model knows, and behaviours that were
not labelled keep their scores.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from classroom_yolo.action.calibration import MIN_CASES, calibrate
from classroom_yolo.action.dataset import PlainExamples, collate, varied
from classroom_yolo.action.examples import Example, draw_weights
from classroom_yolo.action.fbce import fbce
from classroom_yolo.action.slowfast import SlowFast
from classroom_yolo.metrics.ranking import average_precision

_MAX_VIEWS, _MAX_VIEWS_EACH, _BATCH = 4800, 6, 32
_FOLDS, _GAMMA, _STEPS = 3, 1.0, 60
_RESTRAINTS = (1e-1, 1e-2, 1e-3, 1e-4)  # how hard each class's weights are pulled back to where they began


def _views(examples: Sequence[Example]) -> tuple[list[Example], np.ndarray]:
    """Each example as it is, then mirrored and with other boxes, and the number of the example that each shows."""
    rng, chosen = np.random.default_rng(0), np.arange(len(examples))
    if len(examples) > _MAX_VIEWS:
        weights = draw_weights(examples, 8)
        chosen = np.sort(rng.choice(chosen, _MAX_VIEWS, replace=False, p=weights / weights.sum()))
    owners = np.tile(chosen, min(_MAX_VIEWS // len(chosen), _MAX_VIEWS_EACH))
    return [examples[owner] for owner in owners], owners


@torch.no_grad()
def _features(model: SlowFast, views: list[Example], plain: int) -> Tensor:
    rng, parts, as_they_are = np.random.default_rng(0), [], PlainExamples(views, model.config)
    for start in tqdm(range(0, len(views), _BATCH), "looking", unit="batch", leave=False, disable=None):
        numbers = range(start, min(start + _BATCH, len(views)))
        inputs, _ = collate([as_they_are[n] if n < plain else varied(views[n], model.config, rng) for n in numbers])
        slow, fast, boxes = (torch.from_numpy(array).to(model.calibration.device) for array in inputs)
        parts.append(model.pooled(model.features(slow, fast, boxes), boxes).cpu())
    return torch.cat(parts)


def _fit(features: Tensor, before: Tensor, labels: Tensor, restraint: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """For each column, by itself: the change of weights, the share of the old logit that is kept, and a new bias."""
    change = torch.zeros(features.shape[1], labels.shape[1], requires_grad=True)
    trust, bias = torch.ones(labels.shape[1], requires_grad=True), torch.zeros(labels.shape[1], requires_grad=True)
    optimiser = torch.optim.LBFGS(
        [change, trust, bias], max_iter=_STEPS, history_size=10, line_search_fn="strong_wolfe"
    )
    reach = (1e-3 / restraint).sqrt()  # in these units every column is pulled alike, which the optimiser needs

    def loss() -> Tensor:
        optimiser.zero_grad()
        logits = features @ change * reach + before * trust + bias
        pull = 1e-3 * change.square().sum() + 1e-2 * (trust - 1).square().sum()
        total = fbce(logits, labels, _GAMMA) * labels.shape[1] + pull / 2
        total.backward()
        return total

    optimiser.step(loss)
    return change.detach() * reach, trust.detach(), bias.detach()


def tune(model: SlowFast, examples: Sequence[Example]) -> list[str]:
    """Changes `model`, and gives the classes that had enough labels. `examples` are in order of time.

    Each class's restraint and decision point come from cross-validation over stretches of that time.
    """
    labels = np.concatenate([example.labels for example in examples])
    columns = np.flatnonzero(np.minimum((labels == 1).sum(0), (labels == 0).sum(0)) >= MIN_CASES)
    if not len(columns):
        return []
    views, owners = _views([replace(example, labels=example.labels[:, columns]) for example in examples])
    plain = len(np.unique(owners))
    features = _features(model.eval(), views, plain)
    people = [len(view.labels) for view in views]
    truth = torch.tensor(np.concatenate([view.labels for view in views]))
    fold = torch.tensor(np.repeat(owners * _FOLDS // len(examples), people))
    weight, bias = (parameter.data[columns].cpu() for parameter in (model.classifier.weight, model.classifier.bias))
    before, centre = features @ weight.T + bias, features.mean(0)
    spread = features.sub_(centre).norm() / (len(features) * 16) ** 0.5
    features /= spread

    # One column for each fold left out (the last leaves out none), restraint and class.
    shape = len(truth), _FOLDS + 1, len(_RESTRAINTS), len(columns)
    left_out = (fold[:, None] == torch.arange(_FOLDS + 1))[..., None, None]
    shown = torch.where(left_out, torch.nan, truth[:, None, None]).expand(shape).flatten(1)
    restraint = torch.tensor(_RESTRAINTS)[:, None].expand(shape[1:]).flatten()
    start = before[:, None, None].expand(shape).flatten(1)
    change, trust, shift = _fit(features, start, shown, restraint)

    rows = torch.arange(sum(people[:plain]))
    unseen = (features[rows] @ change + start[rows] * trust + shift).view(-1, *shape[1:])[rows, fold[rows]].numpy()
    change, trust, shift = (part.view(*part.shape[:-1], *shape[1:])[..., -1, :, :] for part in (change, trust, shift))
    for place, column in enumerate(columns):
        known = truth[rows, place].numpy()
        sure = ~np.isnan(known)
        best = int(np.argmax([average_precision(known[sure] == 1, logits[sure]) for logits in unseen[..., place].T]))
        added, kept = change[:, best, place] / spread, trust[best, place]
        model.classifier.weight.data[column] = weight[place] * kept + added
        model.classifier.bias.data[column] = bias[place] * kept + shift[best, place] - added @ centre
        model.calibration[:, column] = torch.tensor(
            calibrate(unseen[:, best, place, None], known[:, None], _GAMMA)[:, 0]
        )
    return [model.classes[column] for column in columns]
