"""Finds the pictures that a label table's rows speak of."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import pandas as pd
from tqdm import tqdm

from classroom_yolo.errors import InputError
from classroom_yolo.video.clips import Clip, clips_at
from classroom_yolo.video.picture import is_photo, photo_size, read_photo
from classroom_yolo.video.reading import Video


def extent_of(source: Path) -> tuple[int, int, float]:
    """Its width, height and seconds. A photo, or a video whose stated length cannot be trusted, has no end."""
    if is_photo(source):
        return *photo_size(source), math.inf
    with Video(source) as video:
        return *video.size, (video.indexed and video.stated_duration) or math.inf


def size_of(source: Path) -> tuple[int, int]:
    return extent_of(source)[:2]


def in_natural_order(sources: Iterable[str]) -> list[str]:
    """frame_9 comes before frame_10."""
    return sorted(sources, key=lambda source: re.sub(r"\d+", lambda number: number[0].zfill(20), source))


def _clips_of(source: Path, times: Sequence[float], offsets: Sequence[float]) -> Iterator[Clip]:
    if is_photo(source):
        pictures = [read_photo(source)] * len(offsets)
        yield from (Clip(time, pictures) for time in times)
    else:
        with Video(source) as video:
            yield from clips_at(video, times, offsets)


def labelled_clips(table: pd.DataFrame, offsets: Sequence[float] = (0,)) -> Iterator[tuple[Clip, pd.DataFrame]]:
    """Each keyframe's clip with its rows. A photo is a clip in which nothing moves."""
    for source, rows in tqdm(table.groupby("source"), "reading", unit="file", leave=False, disable=None):
        keyframes = dict(iter(rows.groupby("time_s")))
        for clip in _clips_of(Path(source), list(keyframes), offsets):
            if clip.pictures:
                yield clip, keyframes.pop(clip.time)
        for time, outside in keyframes.items():
            raise InputError(f"{source}: has no picture at {time:g} s, which row {outside.index[0]} labels")
