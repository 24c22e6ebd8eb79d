"""One room's labels, on the boxes that the detector gives there."""

from pathlib import Path

import numpy as np
import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.formats.table import BOX, FIXED, KEYFRAME, classes, only_checked, with_a_label
from classroom_yolo.geometry import fit, match
from classroom_yolo.labels.checking import check
from classroom_yolo.lesson.human import human_states
from classroom_yolo.lesson.timeline import keyframe_numbers
from classroom_yolo.pipeline import Pipeline
from classroom_yolo.results import layout
from classroom_yolo.results.exports import read_coding
from classroom_yolo.results.lesson import load
from classroom_yolo.results.publishing import has_corrections
from classroom_yolo.video.labelled import in_natural_order, labelled_clips

_HELD_OUT_SHARE, _GAP_SHARE, _LEAST_FIT = 0.25, 0.02, 0.15


def from_result(folder: Path, coding: Path | None, observation: str | None) -> pd.DataFrame:
    """The run's rows, labelled by a person's coding or else by their corrections. Excluded seats are not among them."""
    lesson = load(folder)
    rows, timeline = lesson.observations.assign(source=str(lesson.video)), lesson.timeline
    if coding:
        states = human_states(read_coding(coding, observation), timeline, set(lesson.excluded), coding)
        rows = rows[rows.seat > 0][FIXED]
        seats = pd.Index(timeline.names).get_indexer(rows.seat)
        rows[timeline.behaviours] = states[seats, :, keyframe_numbers(rows, timeline.step)]
    elif not has_corrections(folder):
        raise InputError(f"{folder}: give a coding too, or set cells of its {layout.OBSERVATIONS} to 1 or 0")
    check(rows, folder / layout.OBSERVATIONS, "row")
    return only_checked(rows)


def on_detected_boxes(labels: pd.DataFrame, pipeline: Pipeline) -> pd.DataFrame:
    """People draw boxes otherwise than the detector does. Someone whom it misses keeps the drawn box."""
    parts = []
    for clip, rows in labelled_clips(labels):
        boxes, found = rows[BOX].to_numpy(float, copy=True), pipeline.detect([clip.key])[0].boxes
        theirs, ours = match(fit(found, boxes), _LEAST_FIT)
        boxes[ours] = found[theirs]
        parts.append(rows.assign(**dict(zip(BOX, boxes.T, strict=True))))
    return pd.concat(parts)


def split_in_time(labels: pd.DataFrame, origin: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Rows to learn from, and the last quarter to judge on. A short gap keeps the two from sharing a movement."""
    labels = with_a_label(labels, classes(labels))
    order = {source: place for place, source in enumerate(in_natural_order(labels.source.unique()))}
    moment = labels.assign(source=labels.source.map(order)).groupby(KEYFRAME).ngroup().to_numpy()
    if not len(moment) or moment.max() < 7:
        raise InputError(f"{origin}: adapting needs labels at 8 keyframes or more")
    border = round(np.quantile(moment, 1 - _HELD_OUT_SHARE) + 0.5)
    border = min(max(border, 2), moment.max())
    return labels[moment < border - int(_GAP_SHARE * moment.max())], labels[moment >= border]
