"""Turns a stream of frames into a short clip round each keyframe, holding only the frames that a clip still needs."""

import bisect
import itertools
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from classroom_yolo.video.picture import Picture
from classroom_yolo.video.reading import Frame, Video

_NEAR_S = 0.5
_EPSILON = 1e-3


@dataclass(frozen=True)
class Clip:
    time: float
    pictures: Sequence[Picture]  # one per offset; none where the video is damaged

    @property
    def key(self) -> Picture:
        return self.pictures[len(self.pictures) // 2]


class _Sampler:
    """Finds the frame nearest each of a rising series of times."""

    def __init__(self, frames: Iterator[Frame]) -> None:
        self._frames = frames
        self._before: Frame | None = None
        self._after = next(frames, None)

    def at(self, time: float) -> tuple[Frame | None, bool]:
        """The nearest frame, or None if the video shows nothing near that time; and whether the video has ended."""
        while self._after and self._after.time <= time:
            self._before, self._after = self._after, next(self._frames, None)
        before, after = self._before, self._after
        if not after:
            ended = not before or time >= before.time + before.duration - _EPSILON
            return (None if ended else before), ended
        nearest = before if before and time - before.time <= after.time - time else after
        held = before and not after.after_damage and after.time - before.time <= 1.5 * before.duration
        return (nearest if held or abs(nearest.time - time) <= _NEAR_S else None), False


def _clips(frames: Iterator[Frame], times: Iterable[float], offsets: Sequence[float]) -> Iterator[Clip]:
    sampler = _Sampler(frames)
    middle = len(offsets) // 2
    upcoming = iter(times)
    following = next(upcoming, None)
    filling: deque[tuple[float, list[Frame | None]]] = deque()
    while filling or following is not None:
        # Clips may overlap, and the sampler only goes forwards: always serve the earliest request.
        due = min(((time + offsets[len(got)], place) for place, (time, got) in enumerate(filling)), default=None)
        if following is not None and (due is None or following + offsets[0] < due[0]):
            filling.append((following, []))
            following = next(upcoming, None)
            continue
        assert due
        found = filling[due[1]][1]
        frame, ended = sampler.at(due[0])
        if ended and len(found) == middle:
            following = None
            while len(filling) > due[1]:
                filling.pop()
            continue
        found.append(frame)
        if len(found) == len(offsets):
            yield Clip(filling.popleft()[0], _fill_holes(found))


def _fill_holes(found: list[Frame | None]) -> list[Picture]:
    present = {place: frame.picture for place, frame in enumerate(found) if frame}
    if len(found) // 2 not in present:
        return []
    return [present[min(present, key=lambda other: abs(other - place))] for place in range(len(found))]


def clips_at(video: Video, times: Sequence[float], offsets: Sequence[float]) -> Iterator[Clip]:
    """A clip at each of the rising `times` until the video ends. `offsets` rise, and the middle one is 0."""
    return _clips(video.frames(times[0] + offsets[0]), times, offsets)


def clips_every(video: Video, step: float, offsets: Sequence[float], first: int = 0) -> Iterator[Clip]:
    """A clip every `step` seconds from keyframe number `first`, skipping the frames that no clip uses."""
    phases = sorted(offset % step for offset in offsets)
    phases = [phases[-1] - step, *phases, phases[0] + step]

    def wanted(time: float, duration: float) -> bool:
        phase = time % step
        place = min(bisect.bisect(phases, phase), len(phases) - 1)
        near_any = min(phase - phases[place - 1], phases[place] - phase) <= duration / 2 + _EPSILON
        return near_any or min(phase, step - phase) <= duration + _EPSILON

    times = (round(number * step, 6) for number in itertools.count(first))
    return _clips(video.frames(first * step + offsets[0], wanted), times, offsets)
