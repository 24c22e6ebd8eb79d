"""Things that are not people, for a detector's training pictures: burnt-in clocks, and empty parts of rooms."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from classroom_yolo import geometry

_WORDS = ("Camera 01", "CAM 3", "IPC", "Room 208", "REC", "Channel 12", "Mon", "Thu", "Fri", "AM", "PM")


def _lettering(rng: np.random.Generator) -> np.ndarray:
    """A line of text as a mask from 0 to 255, in one of three kinds of typeface."""
    clock = "{:02d}-{:02d}-20{:02d} {} {:02d}:{:02d}:{:02d}".format(
        *rng.integers(1, 31, 3), rng.choice(_WORDS[6:]), *rng.integers(0, 60, 3)
    )
    text, kind = clock if rng.random() < 0.7 else str(rng.choice(_WORDS)), rng.integers(3)
    canvas = Image.new("L", (900, 70))
    if kind == 0:
        mask = cv2.putText(np.array(canvas), text, (5, 50), int(rng.integers(5)), 1.4, [255], int(rng.integers(2, 6)))
    else:
        font = ImageFont.load_default_imagefont() if kind == 1 else ImageFont.load_default(40)
        ImageDraw.Draw(canvas).text((5, 5), text, 255, font, stroke_width=int(rng.integers(2)))
        mask = np.array(canvas)
    left, top, width, height = cv2.boundingRect(mask)
    return mask[top : top + height, left : left + width]


def with_caption(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A copy with a line of white or black text on it, as a recorder would print it."""
    mask = _lettering(rng)
    height = max(round(len(pixels) * rng.uniform(0.025, 0.075)), 1)
    width = max(round(mask.shape[1] * height / len(mask) * rng.uniform(0.6, 1.2)), 1)
    mask = cv2.resize(mask, (width, height), interpolation=cv2.INTER_AREA)[:, : pixels.shape[1], None] / 255
    top = round((len(pixels) - height) * rng.beta(0.4, 0.6))
    left = rng.integers(pixels.shape[1] - mask.shape[1] + 1)
    captioned = pixels.copy()
    area = captioned[top : top + height, left : left + mask.shape[1]]
    # Some recorders turn each character black or white by what lies behind it.
    ink = [255, 0, 255 * (cv2.blur(area.mean(2), (height, height))[..., None] < 128)][rng.choice(3, p=(0.5, 0.2, 0.3))]
    area[:] = area * (1 - mask) + ink * mask
    return captioned


def empty_patch(pixels: np.ndarray, boxes: np.ndarray, rng: np.random.Generator) -> np.ndarray | None:
    """The largest of some random rectangles with nobody in it, often dimmed. None if the picture is full."""
    size = np.array(pixels.shape[1::-1])
    extents = rng.uniform(0.15, 0.7, (40, 1)) * rng.uniform(0.7, 1.4, (40, 2)) * size.min()
    corners = rng.random((40, 2)) * (size - extents)
    patches = np.hstack([corners, corners + extents]).astype(int)
    free = patches[~geometry.intersection(patches, boxes).any(1) & (geometry.sides(patches) > 0).all(1)]
    if not len(free):
        return None
    x1, y1, x2, y2 = free[geometry.sides(free).prod(1).argmax()]
    return (pixels[y1:y2, x1:x2] * min(rng.uniform(0.1, 1.6), 1)).astype(np.uint8)
