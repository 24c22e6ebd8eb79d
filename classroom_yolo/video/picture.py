"""One upright picture, from a photo or a video, that regions can be cut from cheaply."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from classroom_yolo.errors import InputError

MAX_SIDE = 12_288
PHOTO_SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff", ".avif"})


class Picture:
    """Pixels are fetched and halved only on demand. `size` is the displayed width and height, which boxes refer to."""

    def __init__(
        self, size: tuple[int, int], rgb: Callable[[], np.ndarray], grey: Callable[[], np.ndarray] | None = None
    ) -> None:
        self.size = size
        self._fetch_rgb, self._fetch_grey = rgb, grey
        self._levels: dict[tuple[bool, int], np.ndarray] = {}

    @classmethod
    def from_rgb(cls, pixels: np.ndarray) -> "Picture":
        return cls((pixels.shape[1], pixels.shape[0]), lambda: pixels)

    def _level(self, grey: bool, halvings: int) -> np.ndarray:
        if (grey, halvings) not in self._levels:
            if halvings:
                larger = self._level(grey, halvings - 1)
                half = max(larger.shape[1] // 2, 1), max(larger.shape[0] // 2, 1)
                pixels = cv2.resize(larger, half, interpolation=cv2.INTER_LINEAR)  # at one half, the mean of 2x2
            elif not grey:
                pixels = self._fetch_rgb()
            elif self._fetch_grey:
                pixels = self._fetch_grey()
            else:
                pixels = cv2.cvtColor(self._level(False, 0), cv2.COLOR_RGB2GRAY)
            self._levels[grey, halvings] = pixels
        return self._levels[grey, halvings]

    def _level_for(self, shrink: float, grey: bool) -> np.ndarray:
        """The pixels from which bilinear sampling can shrink by `shrink` without skipping any."""
        return self._level(grey, max(math.ceil(math.log2(shrink)) - 1, 0))

    def resized(self, size: tuple[int, int]) -> np.ndarray:
        """The whole picture as (height, width, 3) RGB."""
        return cv2.resize(self._level_for(self.size[0] / size[0], False), size, interpolation=cv2.INTER_LINEAR)

    def cut(self, region: Sequence[float], size: tuple[int, int], grey: bool = False) -> np.ndarray:
        """The region x1, y1, x2, y2 as (height, width, 3 or 1). Past its edges the picture is mirrored."""
        x1, y1, x2, y2 = region
        pixels = self._level_for((x2 - x1) / size[0], grey)
        across, down = pixels.shape[1] / self.size[0], pixels.shape[0] / self.size[1]
        step_x, step_y = (x2 - x1) * across / size[0], (y2 - y1) * down / size[1]
        to_source = np.array([[step_x, 0, x1 * across + (step_x - 1) / 2], [0, step_y, y1 * down + (step_y - 1) / 2]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        patch = cv2.warpAffine(pixels, to_source, size, flags=flags, borderMode=cv2.BORDER_REFLECT)
        return patch.reshape(size[1], size[0], -1)


def is_photo(path: Path) -> bool:
    return path.suffix.lower() in PHOTO_SUFFIXES


def check_size(path: Path, width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise InputError(f"{path}: {width}x{height} is past the limit of {MAX_SIDE} pixels a side")


def check_file(path: Path) -> None:
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    if not path.stat().st_size:
        raise InputError(f"{path}: the file is empty")


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    check_file(path)
    try:
        with Image.open(path, formats=["JPEG", "PNG", "WEBP", "BMP", "TIFF", "AVIF"]) as stored:
            check_size(path, *stored.size)
            yield stored
    except Image.DecompressionBombError:
        raise InputError(f"{path}: past the limit of {MAX_SIDE} pixels a side") from None
    except (UnidentifiedImageError, ImportError):  # once loaded, Ultralytics makes Pillow look for a HEIF plug-in
        raise InputError(f"{path}: not a photo") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(f"{path}: cannot be read: {error}") from None


def read_photo(path: Path) -> Picture:
    with _opened(path) as stored:
        photo = ImageOps.exif_transpose(stored)
        if photo.mode.startswith("I"):  # Pillow clips 16-bit grey where it should scale it
            photo = Image.fromarray((np.asarray(photo) >> 8).astype(np.uint8))
        return Picture.from_rgb(np.asarray(photo.convert("RGB")))


def photo_size(path: Path) -> tuple[int, int]:
    """Upright, from the header."""
    with _opened(path) as stored:
        on_its_side = stored.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        return (stored.height, stored.width) if on_its_side else stored.size
