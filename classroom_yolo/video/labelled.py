"""Finds the pictures that a label table's rows speak of."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pandas as pd
from tqdm import tqdm

from classroom_yolo.errors import InputError
from classroom_yolo.video.clips import Clip, clips_at
from classroom_yolo.video.picture import is_photo, read_photo
from classroom_yolo.video.reading import Video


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
