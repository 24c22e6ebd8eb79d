"""Runs the pipeline on one video into its folder, saving as it goes so that an interrupted run continues."""

import math
import os
import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from classroom_yolo.errors import InputError
from classroom_yolo.files import sole_writer, write_json
from classroom_yolo.formats import spreadsheet
from classroom_yolo.pipeline import Keyframe, Pipeline
from classroom_yolo.results import layout, provenance
from classroom_yolo.results.lesson import Options, load
from classroom_yolo.results.publishing import has_corrections, publish
from classroom_yolo.video.reading import Video

SAVE_EVERY_S = 2.0
_EARLY_END_S = 1.0


def is_of(record: dict[str, Any], video: Path, method: dict[str, Any]) -> bool:
    same_method = all(record.get(name) == value for name, value in method.items())
    return same_method and provenance.is_same_content(video, record["source"])


def _extend(spans: list[list[float]], start: float, end: float) -> None:
    if spans and math.isclose(spans[-1][1], start, abs_tol=1e-4):
        spans[-1][1] = round(end, 4)
    else:
        spans.append([round(start, 4), round(end, 4)])


def _in_bursts(keyframes: Iterator[Keyframe]) -> Iterator[list[Keyframe]]:
    burst, began = [], time.monotonic()
    for keyframe in keyframes:
        burst.append(keyframe)
        if time.monotonic() - began >= SAVE_EVERY_S:
            yield burst
            burst, began = [], time.monotonic()
    yield burst


def _observe(pipeline: Pipeline, video: Video, record: dict[str, Any], scratch: Path, tell: Callable[[], None]) -> None:
    step, seconds = pipeline.settings.every, record["seconds"]
    with (scratch / layout.OBSERVATIONS).open("ab") as file:
        file.truncate(record["table_bytes"])  # drops whatever was written after the last save
        pipeline.seconds.clear()
        pipeline.seconds.update(seconds)
        for burst in _in_bursts(pipeline.video(video, record["keyframes"])):
            rows = pipeline.table(burst).assign(source=record["source"]["path"])
            record["table_bytes"] += file.write(spreadsheet.to_text(rows, not record["table_bytes"]).encode())
            file.flush()
            os.fsync(file.fileno())
            for keyframe in burst:
                spans = record["observed" if keyframe.observed else "not_observed"]
                _extend(spans, keyframe.time_s, keyframe.time_s + step)
            record["keyframes"] += len(burst)
            record["seconds"] = {stage: round(spent, 3) for stage, spent in dict(pipeline.seconds).items()}
            write_json(scratch / layout.PROGRESS, record)
            tell()
    end = record["keyframes"] * step
    if video.stated_duration and video.stated_duration > end + _EARLY_END_S:
        _extend(record["not_observed"], end, video.stated_duration)
        record["keyframes"] = math.ceil(video.stated_duration / step - 1e-6)


def record_video(
    pipeline: Pipeline, path: Path, folder: Path, options: Options, tell: Callable[[], None] = lambda: None
) -> list[str]:
    """Calls `tell` after each save. Gives notices for the user."""
    method, scratch = provenance.method_of(pipeline.settings), folder / layout.UNFINISHED
    options.over(Options(), pipeline.action.classes)  # a misspelt behaviour should not surface an hour later
    with Video(path) as video, sole_writer(folder):
        if has_corrections(folder):
            raise InputError(f"{folder / layout.OBSERVATIONS}: has been edited; move it away, or choose another --out")
        record = layout.read_record(scratch / layout.PROGRESS)
        if not is_of(record, path, method):
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir()
            facts = {"source": provenance.describe_source(path), "size": video.size, "frame_rate": round(video.rate, 3)}
            facts |= {"versions": provenance.versions(), "device": pipeline.device, "classes": pipeline.action.classes}
            facts["reliability"] = provenance.reliability(pipeline.settings, pipeline.action.description)
            nothing_yet = {"keyframes": 0, "observed": [], "not_observed": [], "seconds": {}, "table_bytes": 0}
            record = layout.stamped(facts | method | nothing_yet)
        record["source"]["path"] = str(path.absolute())
        _observe(pipeline, video, record, scratch, tell)
        video.close()
        del record["table_bytes"]
        began = time.perf_counter()
        lesson = load(folder, options, record)
        (folder / layout.RUN).unlink(missing_ok=True)
        notices = publish(lesson, fresh=True)
        record["seconds"]["report"] = round(time.perf_counter() - began, 3)
        write_json(folder / layout.RUN, record)
        shutil.rmtree(scratch)
    if gaps := record["not_observed"]:
        spans = ", ".join(f"{start:g}-{end:g} s" for start, end in gaps[:5]) + ", ..." * (len(gaps) > 5)
        notices.append(f"{path}: is damaged or cut short; not observed: {spans}")
    return notices
