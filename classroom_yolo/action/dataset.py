"""Examples as batches for the action model."""

from collections.abc import Sequence
from typing import Any

import albumentations
import numpy as np
from torch.utils.data import Dataset

from classroom_yolo.action import augmentation, views
from classroom_yolo.action.config import ActionConfig
from classroom_yolo.action.examples import Example
from classroom_yolo.action.recipe import Recipe
from classroom_yolo.video.picture import Picture

Batch = tuple[views.ActionInput, np.ndarray]
HintedBatch = tuple[views.ActionInput, np.ndarray, np.ndarray]
_FROZEN_SHARE = 0.3


def _cut(config: ActionConfig, frames: np.ndarray, boxes: np.ndarray) -> views.ActionInput:
    pictures = [Picture.from_rgb(frame) for frame in frames]
    return views.cut(config, pictures * (config.fast_frames // len(pictures)), boxes)


def collate(items: Sequence[Batch | HintedBatch]) -> tuple[Any, ...]:
    inputs, *by_person = zip(*items, strict=True)
    return views.join(inputs), *map(np.concatenate, by_person)


class PlainExamples(Dataset[Batch]):
    def __init__(self, examples: Sequence[Example], config: ActionConfig) -> None:
        self.examples, self.config = examples, config

    def __len__(self) -> int:
        return len(self.examples)

    def __getitem__(self, index: int) -> Batch:
        example = self.examples[index]
        return _cut(self.config, example.pixels(), example.boxes), example.labels


class AugmentedExamples(Dataset[HintedBatch]):
    """Indexed by an example's number and a seed, so that a resumed run sees what an unbroken one would."""

    def __init__(self, examples: Sequence[Example], recipe: Recipe, hints: np.ndarray) -> None:
        self.examples, self.recipe = examples, recipe
        self.hints = np.split(hints, np.cumsum([len(example.boxes) for example in examples])[:-1])
        camera = augmentation.camera_transforms() if recipe.camera_augmentation else []
        if recipe.model.view == "frame":
            camera = camera[1:]  # a tilt would move people far from the centre out of their boxes
        self.transform = albumentations.Compose([augmentation.paper_transform(recipe.paper_augmentation), *camera])
        moving = [example.labels for example in examples if len(example.frames) > 1]
        stills = [example.labels for example in examples if len(example.frames) == 1]
        # Clips that never show a behaviour must not teach that moving people never show it.
        self.only_in_stills = (
            (np.concatenate(stills) == 1).any(0) & ~(np.concatenate(moving) == 1).any(0) if moving and stills else None
        )

    def __getitem__(self, key: tuple[int, int]) -> HintedBatch:
        example, rng = self.examples[key[0]], np.random.default_rng(key[1])
        frames, boxes, labels = example.pixels(), example.boxes, example.labels
        hints, mirrored = self.hints[key[0]], rng.random() < 0.5
        if len(frames) > 1 and self.only_in_stills is not None:
            if rng.random() < _FROZEN_SHARE:
                frames = frames[len(frames) // 2, None]
            else:
                labels = np.where(self.only_in_stills, np.float32("nan"), labels)
        self.transform.set_random_seed(key[1])
        frames = self.transform(images=frames)["images"]
        if not self.recipe.camera_augmentation:
            return _cut(self.recipe.model, frames, boxes), labels, hints
        boxes = augmentation.jitter(boxes, rng)
        if mirrored:
            (frames, boxes), hints = augmentation.mirror(frames, boxes), hints[..., ::-1]
        if self.recipe.model.view == "person" and rng.random() < 0.2:
            frames, boxes = augmentation.at_picture_edge(frames, boxes, rng)
        inputs = _cut(self.recipe.model, frames, boxes)
        if rng.random() < 0.7:
            inputs.fast[0] = augmentation.animate(inputs.fast[0], rng, fidget=len(frames) == 1)
        return inputs, labels, hints
