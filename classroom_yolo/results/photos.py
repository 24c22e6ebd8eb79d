"""Runs the pipeline on photos into one table."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tqdm import tqdm

from classroom_yolo.errors import InputError
from classroom_yolo.files import sole_writer
from classroom_yolo.pipeline import Pipeline
from classroom_yolo.results import layout, provenance
from classroom_yolo.results.inputs import expand
from classroom_yolo.settings import Settings
from classroom_yolo.video.picture import PHOTO_SUFFIXES, Picture, read_photo


def record_photos(inputs: Sequence[Path], folder: Path, settings: Settings) -> list[str]:
    """Gives a line for each photo that could not be read. If none could, nothing is written."""
    paths, failures = expand(inputs, PHOTO_SUFFIXES, "photo"), []
    table = folder / layout.OBSERVATIONS
    if table.exists() and not layout.is_as_written(table, layout.read_record(folder / layout.RUN)):
        raise InputError(f"{table}: has been edited, or is not from `photos`; move it away, or choose another --out")

    def readable() -> Iterator[tuple[Path, Picture]]:
        for path in tqdm(paths, unit="photo", disable=None, leave=False):
            try:
                yield path, read_photo(path)
            except InputError as error:
                failures.append(str(error))

    pipeline = Pipeline(settings, at_once=max(len(paths), 1))
    keyframes = list(pipeline.photos(readable()))
    if not keyframes:
        return failures
    record: dict = {"versions": provenance.versions(), "device": pipeline.device, "classes": pipeline.action.classes}
    seconds = {stage: round(spent, 3) for stage, spent in pipeline.seconds.items()}
    record |= provenance.method_of(settings) | {"photos": len(keyframes), "failures": failures, "seconds": seconds}

    with sole_writer(folder):
        layout.write_observations(pipeline.table(keyframes), folder / layout.RUN, record)
    return failures
