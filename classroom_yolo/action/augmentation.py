"""Varies training examples: BDSTA's five augmentations, and the faults of real cameras and detectors."""

import albumentations
import cv2
import numpy as np


def paper_transform(share: float) -> albumentations.BaseCompose:
    five = [
        albumentations.SaltAndPepper(amount=(0.001, 0.01), p=1),
        albumentations.GaussNoise(std_range=(0.005, 0.03), p=1),
        albumentations.Equalize(by_channels=False, p=1),
        albumentations.Sharpen(alpha=(0.1, 0.3), lightness=(1, 1), method="kernel", p=1),  # the Laplacian
        albumentations.RandomGamma(gamma_limit=(70, 140), p=1),
    ]
    return albumentations.SomeOf(five, n=3, p=share)


def camera_transforms() -> list[albumentations.BasicTransform]:
    """A cheap camera on a ceiling: tilted, dim, blurred and compressed."""
    smooth = {"downscale": cv2.INTER_AREA, "upscale": cv2.INTER_LINEAR}
    return [
        albumentations.Affine(
            (0.88, 1.12), None, (-12, 12), (-6, 6), keep_ratio=False, border_mode=cv2.BORDER_REFLECT, p=0.5
        ),
        albumentations.RandomBrightnessContrast(0.15, 0.25, p=0.5),
        albumentations.HueSaturationValue(15, 35, 0, p=0.3),
        albumentations.OneOf([albumentations.ToGray(p=1), albumentations.ChannelShuffle(p=1)], p=0.15),
        albumentations.Downscale(scale_range=(0.3, 0.8), interpolation_pair=smooth, p=0.3),
        albumentations.ImageCompression(quality_range=(35, 85), p=0.25),
    ]


def jitter(boxes: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Boxes as a detector might give them. The lower edge, often behind a desk, is the least sure."""
    sides = np.tile(boxes[:, 2:] - boxes[:, :2], 2)
    return boxes + sides * rng.normal(0, (0.05, 0.03, 0.05, 0.08), boxes.shape).clip(-0.18, 0.18)


def mirror(frames: np.ndarray, boxes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    width = frames.shape[2]
    return frames[:, :, ::-1].copy(), boxes[:, [2, 1, 0, 3]] * (-1, 1, -1, 1) + (width, 0, width, 0)


def at_picture_edge(frames: np.ndarray, boxes: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Ends the picture at some sides of the boxes, or mirrored edges would give away a tightly cropped dataset."""
    whole = np.array([0, 0, frames.shape[2], frames.shape[1]])
    tight = np.concatenate([np.floor(boxes[:, :2].min(0)), np.ceil(boxes[:, 2:].max(0))]).clip(0, whole[[2, 3, 2, 3]])
    x1, y1, x2, y2 = np.where(rng.random(4) < 0.6, tight, whole).astype(int)
    if x2 <= x1 or y2 <= y1:
        return frames, boxes
    return frames[:, y1:y2, x1:x2].copy(), boxes - (x1, y1, x1, y1)


def animate(frames: np.ndarray, rng: np.random.Generator, fidget: bool) -> np.ndarray:
    """Gives (frames, height, width, channels) camera noise and shake, and if `fidget`, smooth local movement too.

    Without it, a model trained on photos and clips learns to tell them apart by whether they move.
    """
    count, height, width, _ = frames.shape
    grid = np.dstack(np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32)))
    coarse = rng.normal(0, rng.exponential(0.012 * height) * fidget, (4, 4, 2))
    drift = rng.normal(0, rng.exponential(0.006 * height), 2)
    flow = cv2.resize((coarse + drift).astype(np.float32), (width, height), interpolation=cv2.INTER_CUBIC)
    progress = np.cumsum(rng.normal(rng.normal(0, 2), 1.5, count)) / count
    progress -= progress[count // 2]
    moved = [
        cv2.remap(frame, grid + flow * float(step), None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)  # type: ignore[call-overload]
        for frame, step in zip(frames, progress, strict=True)
    ]
    noise = rng.standard_normal(frames.shape, np.float32) * rng.exponential(1.0)
    return (np.reshape(moved, frames.shape) + noise).round().clip(0, 255).astype(np.uint8)
