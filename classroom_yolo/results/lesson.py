"""A result folder in memory: its observations, seats and timeline. It needs no model."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from classroom_yolo.configuration import build
from classroom_yolo.errors import InputError
from classroom_yolo.formats import seat_file, table
from classroom_yolo.formats.spreadsheet import column_name
from classroom_yolo.formats.table import BOX
from classroom_yolo.lesson.seating import SeatFinder, Seating
from classroom_yolo.lesson.timeline import STANDING, Timeline, build_timeline, keyframe_numbers
from classroom_yolo.results import layout

MAX_KEYFRAMES = 200_000
_SURE_PERSON = 0.35  # on validation pictures, over a third of the detections below this are not people


@dataclass(frozen=True)
class Options:
    """What the user asks of the tables. Whatever is not given stays as it was the last time."""

    thresholds: Mapping[str, float] = field(default_factory=dict)  # the empty name stands for every behaviour
    interval: float | None = None
    seats: Path | None = None

    def __post_init__(self) -> None:
        for name, value in self.thresholds.items():
            if not 0 < value <= 1:
                raise InputError(f"the threshold{name and ' for '}{name} must be above 0 and at most 1, not {value}")
        if self.interval is not None and not 0 < self.interval < float("inf"):
            raise InputError(f"the interval must be above 0 s, not {self.interval}")

    def over(self, earlier: "Options", behaviours: list[str]) -> "Options":
        asked = {column_name(name): value for name, value in self.thresholds.items()}
        if unknown := [name for name in asked if name and name not in behaviours]:
            raise InputError(f"no behaviour is named {unknown[0]}; there are {', '.join(behaviours)}")
        thresholds = {name: asked.get(name, asked.get("", earlier.thresholds.get(name, 0.5))) for name in behaviours}
        return replace(self, thresholds=thresholds, interval=self.interval or earlier.interval or 15.0)


@dataclass(frozen=True)
class Lesson:
    folder: Path
    run: dict[str, Any]
    options: Options
    observations: pd.DataFrame  # without excluded people; seat is a number, 0 for none
    covered: pd.DataFrame  # where excluded people were, and nothing else about them
    seating: Seating
    timeline: Timeline

    @property
    def video(self) -> Path:
        return Path(self.run["source"]["path"])

    @property
    def size(self) -> tuple[int, int]:
        return self.run["size"][0], self.run["size"][1]

    @property
    def excluded(self) -> list[int]:
        return self.seating.seats.seat[self.seating.seats.exclude].tolist()


def _inferred_run(rows: pd.DataFrame, path: Path) -> dict[str, Any]:
    """What run.json would say, for a table that came without one."""
    times = np.unique(rows.time_s)
    step = round(float(np.diff(times).min()), 6) if len(times) > 1 else 1.0
    step = min(step, 1.0) if (times % 1 == 0).all() else step
    duration = float(times.max(initial=-step)) + step
    return {
        "source": {"path": rows.source.iloc[0] if len(rows) else str(path)},
        "size": np.ceil(rows[["x2", "y2"]].to_numpy(float).max(0, initial=1)).astype(int).tolist(),
        "settings": {"every": step},
        "keyframes": round(duration / step),
        "observed": [[0, duration]],
        "not_observed": [],
    }


def _seats(finder: SeatFinder, folder: Path, given: Path | None, fresh: bool) -> pd.DataFrame:
    own = folder / layout.SEATS
    path = given or own
    if not given and not own.exists():
        return finder.seats()
    known = seat_file.read(path)
    if (given or fresh) and len(known) and not finder.fits(known):
        advice = "leave out --seats" if given else "move it away"
        raise InputError(f"{path}: its seats are not where people sit in this lesson; {advice} to number them afresh")
    return finder.seats(known) if given or fresh else known


def load(folder: Path, options: Options | None = None, new_run: dict[str, Any] | None = None) -> Lesson:
    """With `new_run`, from the observations that it has just made."""
    path = (folder / layout.UNFINISHED if new_run else folder) / layout.OBSERVATIONS
    if not new_run and (folder / layout.UNFINISHED).exists() and not (folder / layout.RUN).exists():
        raise InputError(f"{folder}: its analysis is not finished; run the pipeline on the video again")
    rows = table.read(path)
    if rows.source.nunique() > 1:
        raise InputError(f"{path}: holds more than one source; seats and bouts need a single video")
    behaviours = table.classes(rows)
    run = new_run or layout.read_record(folder / layout.RUN) or _inferred_run(rows, path)
    if "keyframes" not in run:
        raise InputError(f"{folder}: holds the results of photos; seats and bouts need a video")
    stored = layout.read_record(folder / layout.OPTIONS).get("options", {})
    options = (options or Options()).over(build(Options, stored, folder / layout.OPTIONS), behaviours)
    step, count = run["settings"]["every"], max(run["keyframes"], 1)
    if count > MAX_KEYFRAMES:
        raise InputError(f"{path}: spans {count:,} keyframes, past the limit of {MAX_KEYFRAMES:,}")
    if (options.interval or step) < step:
        options = replace(options, interval=step)
    if len(late := rows.index[rows.time_s / step > count - 0.5]):
        raise InputError(f"{path}: row {late[0]}: time_s is past the end of the video")

    position = ["source", "time_s", *BOX]
    erased = rows[position][:0]
    if not new_run and (folder / layout.COVERED).exists():
        erased = table.read(folder / layout.COVERED)[position]
        rows = rows[~rows.set_index(position[1:]).index.isin(erased.set_index(position[1:]).index)]
    everyone = pd.concat([rows, erased], ignore_index=True)
    standing = everyone.reindex(columns=[STANDING])[STANDING].to_numpy(float) >= 0.5
    unlikely = standing | (everyone.person_score.to_numpy(float) < _SURE_PERSON)
    keyframes = keyframe_numbers(everyone, step)
    finder = SeatFinder(everyone[BOX].to_numpy(float), keyframes, unlikely, count, step)
    seats = _seats(finder, folder, options.seats, fresh=bool(new_run))
    seating = finder.seating(seats)

    hidden = seating.excluded_rows | (everyone.index >= len(rows))
    observations = everyone.assign(seat=seating.seat_of_row)[~hidden]
    shown = seats[(seats.seat == seats.merge_into) & ~seats.exclude].sort_values("seat")
    names = dict(zip(shown.seat.tolist(), shown.name, strict=True))
    timeline = build_timeline(observations[observations.seat > 0], names, behaviours, count, step, options.thresholds)
    covered = everyone[hidden][position].sort_values(position[1:])
    return Lesson(folder, run, options, observations, covered, seating, timeline)
