"""A lesson's files for other tools. People edit these in place, so one that has been edited is never replaced."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.files import sha256, write_json
from classroom_yolo.formats import ava, boris, elan
from classroom_yolo.lesson.coding import Coding, coding_of
from classroom_yolo.lesson.timeline import keyframe_numbers
from classroom_yolo.results import layout
from classroom_yolo.results.lesson import Lesson

FILES = {"elan": "lesson.eaf", "boris": "lesson.boris", "ava": "ava.csv"}


def write_coding(lesson: Lesson, coding: Coding, path: Path, video: Path) -> None:
    if path.suffix == ".eaf":
        elan.write(path, coding, video)
    else:
        boris.write(path, coding, video, lesson.timeline.duration, lesson.run.get("frame_rate", 25))


def read_coding(path: Path, observation: str | None) -> Coding:
    if path.suffix.lower() == ".eaf":
        return elan.read(path)
    reader: Callable[..., Coding] = boris.read_project if path.suffix.lower() == ".boris" else boris.read_events
    return reader(path, observation)


def _write_ava(lesson: Lesson, path: Path) -> None:
    rows, timeline = lesson.observations.copy(), lesson.timeline
    names, seated = timeline.behaviours, (rows.seat > 0).to_numpy()
    labels = (rows[names] >= pd.Series(lesson.options.thresholds)[names]).to_numpy(float, copy=True)
    keyframes = keyframe_numbers(rows[seated], timeline.step)
    labels[seated] = timeline.states[pd.Index(timeline.names).get_indexer(rows.seat[seated]), :, keyframes]
    rows[names] = np.nan_to_num(labels)
    ava.write(path, rows.assign(source=lesson.video.stem), np.array(lesson.size))


def _is_edited(lesson: Lesson, kind: str) -> bool:
    path, state = lesson.folder / FILES[kind], layout.read_record(lesson.folder / layout.OPTIONS)
    return path.exists() and sha256(path) != state.get("exports", {}).get(kind)


def export(lesson: Lesson, kind: str) -> Path:
    path = lesson.folder / FILES[kind]
    if _is_edited(lesson, kind):
        raise InputError(f"{path}: has been edited since it was exported; rename it to export again")
    if kind == "ava":
        _write_ava(lesson, path)
    else:
        write_coding(lesson, coding_of(lesson.timeline), path, lesson.video)
    state = layout.read_record(lesson.folder / layout.OPTIONS)
    state.setdefault("exports", {})[kind] = sha256(path)
    write_json(lesson.folder / layout.OPTIONS, state)
    return path


def refresh(lesson: Lesson) -> list[str]:
    """Brings earlier exports up to date, so that an excluded seat leaves them too. Gives notices for the user."""
    notices = []
    for kind, name in FILES.items():
        if _is_edited(lesson, kind):
            notices.append(f"{lesson.folder / name}: left as you edited it, so it may hold old or excluded results")
        elif (lesson.folder / name).exists():
            export(lesson, kind)
    return notices
