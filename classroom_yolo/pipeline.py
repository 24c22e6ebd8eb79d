"""The chain: keyframe, people, a clip of each, behaviours. The only place where the two stages meet."""

import itertools
import operator
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from classroom_yolo import hardware
from classroom_yolo.action import views
from classroom_yolo.detector import people
from classroom_yolo.formats.table import BOX
from classroom_yolo.geometry import sides
from classroom_yolo.runtimes.interface import ActionModel
from classroom_yolo.settings import Settings
from classroom_yolo.video.clips import Clip, clips_every
from classroom_yolo.video.labelled import labelled_clips
from classroom_yolo.video.picture import Picture
from classroom_yolo.video.reading import Video

_MAX_WORKERS = 4  # each holds a clip's frames
_CUDA_KEYFRAMES = 4


@dataclass(frozen=True)
class Keyframe:
    """Everyone found at one moment. Where the video is damaged, `observed` is false and the arrays are empty."""

    source: Path
    time_s: float
    observed: bool
    boxes: np.ndarray  # (people, 4) x1, y1, x2, y2
    person_scores: np.ndarray  # (people,)
    scores: np.ndarray  # (people, classes)


class Pipeline:
    """Loads both models once, for any number of videos and photos."""

    def __init__(self, settings: Settings | None = None, cores: int | None = None, at_once: int = _MAX_WORKERS) -> None:
        """`at_once` is the most keyframes to work on side by side; with 1, a lone photo gets every core."""
        self.settings = settings = settings or Settings()
        self.device = hardware.choose_device(settings.device)
        self.seconds: Counter[str] = Counter()  # per stage, summed over threads
        self._clock = threading.Lock()
        self._cores = cores or hardware.cores()
        # Whole keyframes side by side keep cores busier than one keyframe split among them.
        self._workers = min(self._cores, _MAX_WORKERS, at_once)
        self._pool = ThreadPoolExecutor(self._workers)
        detector, action = settings.model_paths(self.device)
        loading = self._loader(detector, "load_detector"), self._loader(action, "load_action")
        with ThreadPoolExecutor() as side_by_side:
            models = list(side_by_side.map(operator.call, loading))
        self._detector: people.Network = models[0]
        self.action: ActionModel = models[1]

    def _loader(self, path: Path, name: str) -> Callable[[], Any]:
        if path.suffix.lower() == ".xml":
            from classroom_yolo.runtimes import openvino

            return partial(getattr(openvino, name), path, self._cores, self._workers)
        from classroom_yolo.runtimes import pytorch

        return partial(getattr(pytorch, name), path, self._cores, self.device)

    def video(self, video: Video, first: int = 0) -> Iterator[Keyframe]:
        """Every keyframe in order, from number `first`, in flat memory."""
        clips = clips_every(video, self.settings.every, self.action.config.offsets, first)
        at_once = _CUDA_KEYFRAMES if self.device == "cuda" else 1
        return self._in_order((video.path, batch) for batch in iter(lambda: list(itertools.islice(clips, at_once)), []))

    def photos(self, photos: Iterable[tuple[Path, Picture]]) -> Iterator[Keyframe]:
        frames = self.action.config.fast_frames
        return self._in_order((path, [Clip(0, [picture] * frames)]) for path, picture in photos)

    def table(self, keyframes: Sequence[Keyframe]) -> pd.DataFrame:
        """The rows of observations.csv, with no seats yet."""
        counts = [len(keyframe.boxes) for keyframe in keyframes]
        # Never exactly 0 or 1, which would pass for a label that someone has checked.
        rows = [np.column_stack([k.boxes.round(1), k.person_scores, k.scores.clip(0.001, 0.999)]) for k in keyframes]
        columns = [*BOX, "person_score", *self.action.classes]
        table = pd.DataFrame(np.concatenate([np.empty((0, len(columns))), *rows]).round(3), columns=columns)
        table.insert(0, "source", np.repeat([str(keyframe.source.absolute()) for keyframe in keyframes], counts))
        table.insert(1, "time_s", np.repeat([float(keyframe.time_s) for keyframe in keyframes], counts))
        table.insert(2, "seat", "")
        return table

    @contextmanager
    def _timed(self, stage: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        with self._clock:
            self.seconds[stage] += time.perf_counter() - began  # type: ignore[assignment]

    def _in_order(self, batches: Iterator[tuple[Path, list[Clip]]]) -> Iterator[Keyframe]:
        pending: deque[Future[list[Keyframe]]] = deque()
        while True:
            with self._timed("read"):
                batch = next(batches, None)
            if batch is None:
                break
            pending.append(self._pool.submit(self._observe, *batch))
            if len(pending) > self._workers:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()

    def _observe(self, source: Path, clips: list[Clip]) -> list[Keyframe]:
        detected = iter(self.detect([clip.key for clip in clips if clip.pictures]))
        found = [next(detected) if clip.pictures else people.People(np.empty((0, 4)), np.empty(0)) for clip in clips]
        scores = self.classify(clips, [boxes for boxes, _ in found])
        return [
            Keyframe(source, clip.time, bool(clip.pictures), *persons, theirs)
            for clip, persons, theirs in zip(clips, found, scores, strict=True)
        ]

    def detect(self, pictures: Sequence[Picture]) -> list[people.People]:
        """The people in each of several pictures of one size."""
        with self._timed("detect"):
            return people.find(self._detector, pictures, self.settings.detector_size, self.settings.min_person_score)

    def classify(self, clips: Sequence[Clip], boxes: Sequence[np.ndarray]) -> list[np.ndarray]:
        """(people, classes) scores for the given boxes in each clip; NaN for anyone too small to tell."""
        action = self.action
        with self._timed("cut"):
            inputs = [views.cut(action.config, c.pictures, b) for c, b in zip(clips, boxes, strict=True) if len(b)]
        with self._timed("classify"):
            scores = [action.scores(part) for part in views.batches(inputs, action.clips_at_once)]
        joined = np.concatenate([np.empty((0, len(action.classes))), *scores])
        joined[sides(np.concatenate(boxes)).max(1) < self.settings.min_person_px] = np.nan
        return np.split(joined, np.cumsum([len(item) for item in boxes])[:-1])

    def score_boxes(self, table: pd.DataFrame) -> pd.DataFrame:
        """The behaviour scores of a table's own boxes, under its index."""
        clips = labelled_clips(table, self.action.config.offsets)
        parts = [(self.classify([clip], [rows[BOX].to_numpy(float)])[0], rows.index) for clip, rows in clips]
        return pd.concat([pd.DataFrame(scores, index, self.action.classes) for scores, index in parts])
