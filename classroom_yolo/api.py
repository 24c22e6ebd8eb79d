"""The pipeline in one call. For streaming, or many inputs on one loading of the models, use `pipeline.Pipeline`."""

from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from classroom_yolo.pipeline import Pipeline
from classroom_yolo.results.inputs import expand
from classroom_yolo.results.lesson import Options
from classroom_yolo.results.study import Outcome, run_study
from classroom_yolo.settings import Settings
from classroom_yolo.video.picture import PHOTO_SUFFIXES, read_photo
from classroom_yolo.video.reading import Video


def analyse_video(video: str | PathLike[str], **settings: Any) -> pd.DataFrame:
    """A video's observations, without seats, writing nothing. `attrs["not_observed"]` lists damaged keyframes."""
    with Video(Path(video)) as opened:
        pipeline = Pipeline(Settings(**settings))
        keyframes = list(pipeline.video(opened))
    table = pipeline.table(keyframes)
    table.attrs["not_observed"] = [keyframe.time_s for keyframe in keyframes if not keyframe.observed]
    return table


def analyse_photos(*photos: str | PathLike[str], **settings: Any) -> pd.DataFrame:
    """The observations of photos, or of folders of them, writing nothing."""
    paths = expand([Path(photo) for photo in photos], PHOTO_SUFFIXES, "photo")
    pipeline = Pipeline(Settings(**settings), at_once=max(len(paths), 1))
    return pipeline.table(list(pipeline.photos((path, read_photo(path)) for path in paths)))


def analyse_study(*videos: str | PathLike[str], out: str | PathLike[str], **settings: Any) -> list[Outcome]:
    """What `classroom-yolo pipeline` does: a result folder under `out` for each video."""
    return run_study([Path(video) for video in videos], Path(out), Settings(**settings), Options())
