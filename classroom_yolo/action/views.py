"""Cuts the action model's input from a clip. Training and inference both come through here."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from classroom_yolo.action.config import ActionConfig
from classroom_yolo.video.picture import Picture


class ActionInput(NamedTuple):
    slow: np.ndarray  # (clips, frames, height, width, 3) uint8 RGB
    fast: np.ndarray  # (clips, frames, height, width, 1 or 3) uint8
    boxes: np.ndarray  # (people, 5) float32: clip number, then x1, y1, x2, y2 in the slow frames' pixels


def square_round(box: np.ndarray, context: float, headroom: float) -> np.ndarray:
    side = (box[2:] - box[:2]).max()
    centre, half = (box[:2] + box[2:]) / 2 - (0, headroom * side), max(side * context / 2, 1)
    return np.concatenate([centre - half, centre + half])


def cut(config: ActionConfig, pictures: Sequence[Picture], boxes: np.ndarray) -> ActionInput:
    """One clip per person in the person view; one for everyone in the frame view. `boxes` is (people, 4), not empty."""
    if config.view == "person":
        regions = np.array([square_round(box, config.context, config.headroom) for box in boxes])
        owners = np.arange(len(boxes))
        size = config.size, config.size
    else:
        width, height = pictures[0].size
        regions, owners = np.array([[0, 0, width, height]]), np.zeros(len(boxes), int)
        size = round(config.size * width / min(width, height)), round(config.size * height / min(width, height))

    def stack(chosen: Sequence[Picture], size: tuple[int, int], grey: bool) -> np.ndarray:
        # A photo, or a slow video, repeats its pictures.
        cuts = {picture: [picture.cut(region, size, grey) for region in regions.tolist()] for picture in set(chosen)}
        return np.array([[cuts[picture][clip] for picture in chosen] for clip in range(len(regions))])

    fast_size = size[0] // config.fast_shrink, size[1] // config.fast_shrink
    fast = stack(pictures, fast_size, config.fast_input == "motion")
    slow = stack([pictures[place] for place in config.slow_places], size, False)
    low, high = regions[owners, None, :2], regions[owners, None, 2:]
    inside = ((boxes.reshape(-1, 2, 2) - low) / (high - low) * size).reshape(-1, 4)
    return ActionInput(slow, fast, np.column_stack([owners, inside]).astype(np.float32))


def join(inputs: Sequence[ActionInput]) -> ActionInput:
    """One batch. Frames of different shapes are padded at the right and bottom."""

    def padded(arrays: Sequence[np.ndarray]) -> np.ndarray:
        height, width = max(a.shape[2] for a in arrays), max(a.shape[3] for a in arrays)
        batch = np.zeros((sum(map(len, arrays)), arrays[0].shape[1], height, width, arrays[0].shape[4]), np.uint8)
        for start, array in zip(starts, arrays, strict=True):
            batch[start : start + len(array), :, : array.shape[2], : array.shape[3]] = array
        return batch

    starts = np.cumsum([0] + [len(item.slow) for item in inputs[:-1]])
    boxes = np.concatenate([item.boxes for item in inputs])
    boxes[:, 0] += np.repeat(starts, [len(item.boxes) for item in inputs])
    return ActionInput(padded([item.slow for item in inputs]), padded([item.fast for item in inputs]), boxes)


def batches(inputs: Sequence[ActionInput], clips: int) -> Iterator[ActionInput]:
    """The same people in the same order, at most `clips` clips at a time."""
    if not inputs:
        return
    slow, fast, boxes = join(inputs)
    for start in range(0, len(slow), clips):
        theirs = boxes[(boxes[:, 0] >= start) & (boxes[:, 0] < start + clips)]
        theirs[:, 0] -= start
        yield ActionInput(slow[start : start + clips], fast[start : start + clips], theirs)
