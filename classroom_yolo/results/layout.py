"""The files of a result folder, and its record of the run."""

from pathlib import Path
from typing import Any

from classroom_yolo.errors import InputError
from classroom_yolo.files import read_json

FORMAT_VERSION = 1
OBSERVATIONS = "observations.csv"
RUN = "run.json"  # written last: a folder without it is not finished
UNFINISHED = ".unfinished"
SEATS = "seats.csv"
COVERED = "covered.csv"
SUMMARY = "summary.csv"
OPTIONS = "report.json"
PAGE = "report.html"
ANNOTATED = "annotated.mp4"
STUDY = "study.json"


def read_record(path: Path) -> dict[str, Any]:
    """One of our JSON files; empty if there is none."""
    if not path.exists():
        return {}
    record = read_json(path)
    if not isinstance(record, dict) or not isinstance(record.get("format_version"), int):
        raise InputError(f"{path}: was not written by classroom-yolo")
    if record["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path}: written by a newer classroom-yolo; upgrade to open it")
    return record


def stamped(record: dict[str, Any]) -> dict[str, Any]:
    return {"format_version": FORMAT_VERSION} | record
