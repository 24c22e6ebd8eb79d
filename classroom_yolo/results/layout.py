"""The files of a result folder, and its record of the run."""

from pathlib import Path
from typing import Any

import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.files import read_json, sha256, write_json
from classroom_yolo.formats import spreadsheet

FORMAT_VERSION = 1
OBSERVATIONS = "observations.csv"
RUN = "run.json"  # written last: a folder without it is not finished
UNFINISHED = ".unfinished"
PROGRESS = "progress.json"  # inside it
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


def write_observations(rows: pd.DataFrame, record_path: Path, record: dict[str, Any]) -> None:
    """Writes the table, and beside it a record by which a user's edits to it can be told."""
    path = record_path.with_name(OBSERVATIONS)

    def note_hashes(written: Path) -> None:
        hashes = [sha256(file) for file in (path, written) if file.exists()]  # a crash may leave either in place
        write_json(record_path, stamped(record | {"observations_sha256": hashes}))

    spreadsheet.write(path, rows, note_hashes)


def is_as_written(observations: Path, record: dict[str, Any]) -> bool:
    return sha256(observations) in record.get("observations_sha256", ())
