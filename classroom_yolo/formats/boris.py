"""BORIS projects (format 7.0), and its export of aggregated events."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.files import read_json, write_json
from classroom_yolo.formats import spreadsheet
from classroom_yolo.lesson.coding import COLUMNS, Coding

_DATE = "2000-01-01T00:00:00"  # required; fixed, so that the same results give the same file
_KEYS = "abcdefghijklmnopqrstuvwxyz"


def write(path: Path, coding: Coding, video: Path | None, duration: float, rate: float) -> None:
    events = [
        # BORIS pairs a state's events in order of time, so an end may not share a moment with the next start.
        [round(time, 3), subject, behaviour, "", ""]
        for subject, behaviour, start, end in _joined(coding.spans).itertuples(index=False)
        for time in (start, end)
    ]
    media = [video.as_posix()] if video else []
    facts = {"length": duration, "fps": rate, "hasVideo": True, "hasAudio": False}
    observation = {
        "file": {str(player): media if player == 1 else [] for player in range(1, 9)},
        "type": "MEDIA" if video else "LIVE",
        "date": _DATE,
        "description": "",
        "time offset": 0.0,
        "events": sorted(events),
        "observation time interval": [0, 0],
        "independent_variables": {},
        "visualize_spectrogram": False,
        "visualize_waveform": False,
        "close_behaviors_between_videos": False,
        "media_info": {name: dict.fromkeys(media, value) for name, value in facts.items()} | {"offset": {"1": 0.0}},
    }
    blank = {"description": "", "color": "", "category": "", "modifiers": {}, "excluded": "", "coding map": ""}
    name = video.stem if video else "lesson"
    project = {
        "time_format": "hh:mm:ss",
        "project_date": _DATE,
        "project_name": name,
        "project_description": "",
        "project_format_version": "7.0",
        "subjects_conf": {str(n): {"key": "", "name": s, "description": ""} for n, s in enumerate(coding.subjects)},
        "behaviors_conf": {
            str(n): {"type": "State event", "key": _KEYS[n : n + 1], "code": code} | blank
            for n, code in enumerate(coding.behaviours)
        },
        "observations": {name: observation},
        "behavioral_categories": [],
        "independent_variables": {},
        "coding_map": {},
        "behaviors_coding_map": [],
        "converters": {},
    }
    write_json(path, project)


def _joined(spans: pd.DataFrame) -> pd.DataFrame:
    spans = spans.sort_values(COLUMNS)
    continues = spans.groupby(["subject", "behaviour"]).end_s.shift() >= spans.start_s
    return spans.groupby((~continues).cumsum()).agg(dict(zip(COLUMNS, ("first", "first", "min", "max"), strict=True)))


def _choose(path: Path, names: Collection[str], asked: str | None) -> str:
    if asked in names or (asked is None and len(names) == 1):
        return asked or next(iter(names))
    raise InputError(f"{path}: choose one of its observations with --observation: {', '.join(names) or 'it has none'}")


def read_project(path: Path, observation: str | None = None) -> Coding:
    try:
        return _from_project(path, read_json(path), observation)
    except (KeyError, TypeError, ValueError, AttributeError):
        raise InputError(f"{path}: not a BORIS project") from None


def _from_project(path: Path, project: dict[str, Any], asked: str | None) -> Coding:
    is_state = {item["code"]: "state" in item["type"].lower() for item in project["behaviors_conf"].values()}
    observation = project["observations"][_choose(path, project["observations"], asked)]
    offset = float(observation.get("time offset", 0))  # BORIS adds it to the media's time
    rows, started = [], {}
    for time, subject, behaviour, modifier, *_ in sorted(observation["events"], key=lambda event: float(event[0])):
        key, time = (subject, behaviour, modifier), float(time) - offset
        if is_state.get(behaviour) and key not in started:
            started[key] = time
        else:
            rows.append((subject, behaviour, started.pop(key, time), time))
    for (subject, behaviour, _), time in started.items():
        raise InputError(f"{path}: {behaviour} of {subject or 'no subject'} starts at {time:g} s and never stops")
    subjects = [item["name"] for item in project["subjects_conf"].values()]
    return Coding(pd.DataFrame(rows, columns=COLUMNS), list(is_state), subjects)


def read_events(path: Path, observation: str | None = None) -> Coding:
    required = ["subject", "behavior", "start_(s)", "stop_(s)"]
    table = spreadsheet.read(path, required, text=["observation_id", "subject", "behavior"])
    if "observation_id" in table and len(table):
        table = table[table.observation_id == _choose(path, list(table.observation_id.unique()), observation)]
    start = spreadsheet.numbers(path, table["start_(s)"], required=True)
    end = spreadsheet.numbers(path, table["stop_(s)"]).fillna(start)
    spreadsheet.refuse(path, end < start, "it stops before it starts")
    spans = pd.DataFrame(dict(zip(COLUMNS, (table.subject, table.behavior, start, end), strict=True)))
    return Coding(spans.reset_index(drop=True), list(table.behavior.unique()), list(table.subject.unique()))
