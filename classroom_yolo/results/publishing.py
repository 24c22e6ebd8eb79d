"""Writes everything in a result folder that follows from its observations."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.files import sole_writer, write_json
from classroom_yolo.formats import seat_file, spreadsheet
from classroom_yolo.lesson import tables
from classroom_yolo.report.page import write_page
from classroom_yolo.results import exports, layout
from classroom_yolo.results.lesson import Lesson, Options, load


def has_corrections(folder: Path) -> bool:
    """Whether the user has changed observations.csv since the pipeline wrote it."""
    state, path = layout.read_record(folder / layout.OPTIONS), folder / layout.OBSERVATIONS
    if not path.exists():
        return False
    return not state or state["corrected"] or not layout.is_as_written(path, state)


def _save_seats(lesson: Lesson) -> None:
    """The user edits this file, so it is left alone unless its content has to change, and then a copy is kept."""
    path, seats = lesson.folder / layout.SEATS, lesson.seating.seats
    if path.exists():
        if spreadsheet.to_text(seat_file.read(path)) == spreadsheet.to_text(seats):
            return
        copies = (path.with_stem(f"seats-before-{number}") for number in itertools.count(1))
        next(copy for copy in copies if not copy.exists()).write_bytes(path.read_bytes())
    seat_file.write(path, seats)


def publish(lesson: Lesson, fresh: bool = False) -> list[str]:
    """`fresh` says that the observations are new. Gives notices for the user."""
    folder, timeline, options = lesson.folder, lesson.timeline, lesson.options
    state: dict[str, Any] = layout.read_record(folder / layout.OPTIONS)
    _save_seats(lesson)
    # The annotated video has seats and masks drawn in, and must not go on showing someone who is now excluded.
    notices = []
    if (folder / layout.ANNOTATED).exists() and (fresh or state.get("excluded") != lesson.excluded):
        (folder / layout.ANNOTATED).unlink()
        notices.append(f"{folder / layout.ANNOTATED}: removed, being out of date; `classroom-yolo annotate` remakes it")
    if len(lesson.covered):
        spreadsheet.write(folder / layout.COVERED, lesson.covered)
    else:
        (folder / layout.COVERED).unlink(missing_ok=True)

    state |= {
        "options": {"thresholds": dict(options.thresholds), "interval": options.interval},
        "excluded": lesson.excluded,
        "corrected": not fresh and has_corrections(folder),
    }

    rows, summary = lesson.observations, tables.summary(timeline)
    layout.write_observations(rows.assign(seat=rows.seat.where(rows.seat > 0)), folder / layout.OPTIONS, state)
    spreadsheet.write(folder / "bouts.csv", tables.bouts(timeline))
    spreadsheet.write(folder / layout.SUMMARY, summary)
    spreadsheet.write(folder / "intervals.csv", tables.intervals(timeline, options.interval or timeline.step))
    write_page(lesson, summary, folder / layout.PAGE)
    return notices + exports.refresh(lesson)


def _check_is_result(folder: Path) -> None:
    if not (folder / layout.OBSERVATIONS).is_file() and not (folder / layout.UNFINISHED).exists():
        raise InputError(f"{folder}: not a result folder, having no {layout.OBSERVATIONS}")


def report(folder: Path, options: Options | None = None) -> list[str]:
    """Redo a result folder's seats, tables and page. Gives notices for the user."""
    _check_is_result(folder)
    with sole_writer(folder):
        return publish(load(folder, options))


def lessons_in(study: Path) -> list[Path]:
    return sorted(path.parent for path in study.glob(f"*/{layout.RUN}") if path.with_name(layout.SUMMARY).exists())


def merge_summaries(study: Path) -> None:
    """One summary.csv for every finished lesson in a study's folder."""
    parts = {
        folder.name: spreadsheet.read(folder / layout.SUMMARY, ["seat", "behaviour"], text=["name", "behaviour"])
        for folder in lessons_in(study)
    }
    if parts:
        with sole_writer(study, wait=True):
            write_json(study / layout.STUDY, layout.stamped({"lessons": list(parts)}))
            spreadsheet.write(study / layout.SUMMARY, pd.concat(parts, names=["lesson"]).reset_index("lesson"))


def merge_around(folders: Sequence[Path]) -> None:
    """Brings up to date the merged summary of each study that these lessons are part of."""
    for study in {folder.resolve().parent for folder in folders}:
        if (study / layout.STUDY).exists():
            merge_summaries(study)


@contextmanager
def up_to_date(folder: Path) -> Iterator[Lesson]:
    """The lesson, once its tables follow any edits, so that whatever is made from it agrees with them."""
    _check_is_result(folder)
    with sole_writer(folder):
        lesson = load(folder)
        publish(lesson)
        merge_around([folder])
        yield lesson
