"""report.html: one file that works offline and holds no picture of anyone."""

from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
import numpy as np
import pandas as pd

from classroom_yolo import __version__
from classroom_yolo.files import relative_to, write_text
from classroom_yolo.formats.table import BOX
from classroom_yolo.report import words
from classroom_yolo.report.masks import Masks
from classroom_yolo.results.lesson import Lesson

_LOW_COVERAGE = 0.8


def _chart_data(lesson: Lesson, summary: list[dict[str, Any]]) -> dict[str, Any]:
    timeline, seats = lesson.timeline, lesson.seating.seats
    # A character a keyframe: 0 for no, 1 for yes, 2 for not observed.
    characters = (np.nan_to_num(timeline.states, nan=2) + ord("0")).astype(np.uint8)
    count = len(timeline.behaviours)
    cameras = np.column_stack([lesson.seating.layout_at, lesson.seating.shift_at[:, :2].round()])
    changes = np.flatnonzero(np.diff(cameras, axis=0, prepend=np.nan).any(1))
    covers = []
    if lesson.excluded or len(lesson.covered):
        masks = Masks(lesson)
        covers = [masks.covers(keyframe).round().astype(int).tolist() for keyframe in range(characters.shape[2])]
    return {
        "step": timeline.step,
        "keyframes": characters.shape[2],
        "size": lesson.size,
        "video": quote(relative_to(lesson.video, lesson.folder), safe="/:", errors="surrogateescape"),
        "behaviours": [{"key": name, "name": words.full_name(name)} for name in timeline.behaviours],
        "seats": [
            {
                "number": seat,
                "name": name,
                "states": [series.tobytes().decode() for series in characters[row]],
                "shares": [item["share_of_visible"] for item in summary[row * count : (row + 1) * count]],
                "bouts": [item["bouts"] for item in summary[row * count : (row + 1) * count]],
            }
            for row, (seat, name) in enumerate(timeline.names.items())
        ],
        "places": [
            {"seat": int(seat.merge_into), "layout": int(seat.layout), "excluded": bool(seat.exclude), "box": box}
            for seat, box in zip(seats.itertuples(), seats[BOX].to_numpy().tolist(), strict=True)
        ],
        "cameras": np.column_stack([changes, cameras[changes]]).astype(int).tolist(),
        "covers": covers,
        "gaps": lesson.run["not_observed"],
    }


def write_page(lesson: Lesson, summary: pd.DataFrame, path: Path) -> None:
    timeline = lesson.timeline
    summary = summary.astype(object)
    coverage = dict(zip(timeline.names, timeline.visible.mean(1).tolist(), strict=True))
    environment = jinja2.Environment(loader=jinja2.PackageLoader("classroom_yolo.report", "assets"), autoescape=True)
    environment.filters |= {"clock": words.clock, "full_name": words.full_name, "percent": "{:.0%}".format}
    page = environment.get_template("report.html").render(
        lesson=lesson,
        timeline=timeline,
        version=__version__,
        coverage=float(np.mean(list(coverage.values()) or 0)),
        poorly_seen={seat: share for seat, share in coverage.items() if share < _LOW_COVERAGE},
        too_small=int(lesson.observations[timeline.behaviours].isna().all(axis=1).sum()),
        unseated=int((lesson.observations.seat == 0).sum()),
        tests=lesson.run.get("reliability", {}),
        data=_chart_data(lesson, summary.where(summary.notna(), None).to_dict("records")),
        plotly=(files("plotly") / "package_data" / "plotly.min.js").read_text(encoding="utf-8"),
    )
    write_text(path, page)
