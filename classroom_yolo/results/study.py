"""Many videos in one run: in this process, in several, or on a Dask cluster."""

import multiprocessing
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from tqdm import tqdm

from classroom_yolo import hardware
from classroom_yolo.errors import InputError, one_line
from classroom_yolo.files import write_json
from classroom_yolo.formats import seat_file
from classroom_yolo.pipeline import Pipeline
from classroom_yolo.results import layout, provenance
from classroom_yolo.results.inputs import expand, result_folders
from classroom_yolo.results.lesson import Options
from classroom_yolo.results.publishing import merge_summaries, report
from classroom_yolo.results.recording import is_of, record_video
from classroom_yolo.settings import Settings
from classroom_yolo.video.reading import VIDEO_SUFFIXES, Video


@dataclass
class Outcome:
    video: Path
    folder: Path
    skipped: bool = False  # it was finished already
    error: str | None = None
    notices: list[str] = field(default_factory=list)


_worker = threading.local()


def _analyse(job: Outcome, settings: Settings, options: Options, cores: int | None, **hooks: Callable) -> Outcome:
    try:
        wanted = settings, cores, provenance.method_of(settings)
        if getattr(_worker, "loaded", None) != wanted:  # a worker keeps its models from one video to the next
            _worker.pipeline, _worker.loaded = Pipeline(settings, cores), wanted
        return replace(job, notices=record_video(_worker.pipeline, job.video, job.folder, options, **hooks))
    except Exception as error:  # one lesson's fault must not stop the rest
        return replace(job, error=one_line(error, job.folder if isinstance(error, OSError) else job.video))


def _end_with_parent() -> None:
    """A worker that outlived a killed run would keep its folder locked."""

    def watch() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _executor(jobs: int, scheduler: str | None) -> Iterator[Executor]:
    if not scheduler:
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _end_with_parent)
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)
        return
    try:
        from distributed import Client
    except ImportError:
        raise InputError('--scheduler needs Dask: run `pip install ".[cluster]"` in the project\'s folder') from None
    try:
        client = Client(scheduler, timeout=10)
    except (OSError, ValueError):
        raise InputError(f"{scheduler}: no Dask scheduler answers there") from None
    with client:
        yield client.get_executor(pure=False)


class _Progress:
    """Seconds of video done over the whole study, read from the folders so that it works for any kind of worker."""

    def __init__(self, lengths: dict[Path, float], step: float) -> None:
        self._lengths, self._step = lengths, step
        self._done = {folder: self._saved(folder) for folder in lengths}
        style = "{percentage:3.0f}%|{bar}| {n:.0f}/{total:.0f} s of video, {remaining} left"
        total, done = sum(lengths.values()) or 1, sum(self._done.values())
        self.bar = tqdm(total=total, initial=done, bar_format=style, smoothing=0, disable=None, leave=False)

    def _saved(self, folder: Path) -> float:
        try:
            keyframes = layout.read_record(folder / layout.UNFINISHED / layout.PROGRESS).get("keyframes", 0)
        except InputError:  # the worker has just finished and removed it
            keyframes = 0
        return min(keyframes * self._step, self._lengths[folder])

    def update(self, running: Sequence[Path], finished: Sequence[Path] = ()) -> None:
        self._done |= {folder: max(self._saved(folder), self._done[folder]) for folder in running}
        self._done |= {folder: self._lengths[folder] for folder in finished}
        self.bar.update(sum(self._done.values()) - self.bar.n)


def _keep(job: Outcome, record: dict, options: Options) -> None:
    """A finished lesson needs only its tables redone, and those only for new options or a video that has moved."""
    job.skipped = True
    moved = record["source"]["path"] != str(job.video)
    if moved:
        record["source"]["path"] = str(job.video)
        write_json(job.folder / layout.RUN, record)
    if moved or options != Options():
        job.notices = report(job.folder, options)


def run_study(
    inputs: Sequence[Path],
    out: Path,
    settings: Settings,
    options: Options,
    jobs: int = 1,
    scheduler: str | None = None,
    again: bool = False,
) -> list[Outcome]:
    """Analyse each video into a folder under `out`. A video that fails is reported in its outcome, not raised."""
    if jobs < 1:
        raise InputError(f"--jobs must be 1 or more, not {jobs}")
    if (out / layout.SUMMARY).exists() and not (out / layout.STUDY).exists():
        raise InputError(f"{out / layout.SUMMARY}: would be replaced by the study's summary; choose another --out")
    if options.seats:
        seat_file.read(options.seats)
        options = replace(options, seats=options.seats.absolute())
    paths = {name: getattr(settings, name) for name in ("detector", "action")}
    settings = replace(settings, **{name: Path(path).absolute() for name, path in paths.items() if path})  # type: ignore[arg-type]
    videos = [video.absolute() for video in expand(inputs, VIDEO_SUFFIXES, "video")]
    outcomes = [Outcome(*pair) for pair in zip(videos, result_folders(videos, out.absolute()), strict=True)]
    method, lengths = provenance.method_of(settings), {}
    for job in outcomes:
        try:
            record = layout.read_record(job.folder / layout.RUN)
            if not again and (job.folder / layout.OBSERVATIONS).exists() and is_of(record, job.video, method):
                _keep(job, record, options)
                continue
            with Video(job.video) as video:
                lengths[job.folder] = video.stated_duration or 0.0
        except (InputError, OSError) as error:
            job.error = one_line(error, job.video)
    waiting = [job for job in outcomes if job.folder in lengths]
    progress = _Progress(lengths, settings.every)
    with progress.bar:
        if scheduler or min(jobs, len(waiting)) > 1:
            done = _spread(waiting, settings, options, min(jobs, len(waiting)), scheduler, progress)
        else:
            done = []
            for job in waiting:
                done.append(_analyse(job, settings, options, None, tell=lambda f=job.folder: progress.update([f])))
                progress.update([], [job.folder])
    merge_summaries(out)
    by_folder = {job.folder: job for job in done}
    return [by_folder.get(job.folder, job) for job in outcomes]


def _spread(
    waiting: list[Outcome], settings: Settings, options: Options, jobs: int, scheduler: str | None, progress: _Progress
) -> list[Outcome]:
    with _executor(jobs, scheduler) as executor:
        cores = 1 if scheduler else max(hardware.cores() // jobs, 1)  # Dask runs a task on each of a worker's cores
        futures = {executor.submit(_analyse, job, settings, options, cores): job for job in waiting}
        pending = set(futures)
        while pending:
            finished, pending = wait(pending, timeout=2)
            progress.update([futures[f].folder for f in pending], [futures[f].folder for f in finished])
        return [
            replace(job, error=one_line(error, job.video)) if (error := future.exception()) else future.result()
            for future, job in futures.items()
        ]
