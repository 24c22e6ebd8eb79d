"""The annotated video. It is drawn on in YUV, once a keyframe, so that it costs little more than encoding."""

from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
from tqdm import tqdm

from classroom_yolo.errors import InputError
from classroom_yolo.files import replacing
from classroom_yolo.formats.table import BOX
from classroom_yolo.lesson.timeline import SITTING, keyframe_numbers
from classroom_yolo.report.masks import Masks
from classroom_yolo.report.words import short_name
from classroom_yolo.results import provenance
from classroom_yolo.results.lesson import Lesson
from classroom_yolo.video.reading import Video, planes_of

ENCODER_OPTIONS = {"preset": "veryfast", "crf": "23"}
_TICK = Fraction(1, 90_000)
_MASK, _COVER, _INK = (128, 128, 128, 255), (40, 40, 40, 255), (0, 0, 0, 255)
_SEATED, _UNSEATED = (240, 228, 66, 255), (86, 180, 233, 255)


class _Overlay:
    def __init__(self, lesson: Lesson, size: tuple[int, int], show_faces: bool, blind: bool) -> None:
        self.lesson, self.size, self.show_faces, self.blind = lesson, size, show_faces, blind
        self.masks = Masks(lesson)
        people = lesson.observations
        self.rows = people.groupby(keyframe_numbers(people, lesson.timeline.step)).indices
        self.seat_rows = {seat: row for row, seat in enumerate(lesson.timeline.names)}

    def _captions(self, keyframe: int) -> list[tuple[np.ndarray, int, list[str]]]:
        timeline = self.lesson.timeline
        if self.blind:
            seats = self.lesson.seating.seats_at(keyframe).query("not exclude")
            return [(box, seat, []) for box, seat in zip(seats[BOX].to_numpy(), seats.merge_into, strict=True)]
        people = self.lesson.observations.iloc[self.rows.get(keyframe, [])]
        limits = np.array([self.lesson.options.thresholds[name] for name in timeline.behaviours])
        captions = []
        for box, seat, scores in zip(people[BOX].values, people.seat, people[timeline.behaviours].values, strict=True):
            on = timeline.states[self.seat_rows[seat], :, keyframe] == 1 if seat else scores >= limits
            names = [name for name, shown in zip(timeline.behaviours, on, strict=True) if shown and name != SITTING]
            captions.append((box, seat, [short_name(name) for name in names]))
        return captions

    def _draw(self, keyframe: int) -> np.ndarray:
        width, height = self.size
        canvas = np.zeros((height, width, 4), np.uint8)
        time = (keyframe + 0.5) * self.lesson.timeline.step
        if any(start <= time < end for start, end in self.lesson.run["not_observed"]):
            canvas[:] = _COVER  # nobody was looked for here, so anyone may be anywhere
        heads = () if self.show_faces else self.masks.heads(keyframe)
        for boxes, colour in ((heads, _MASK), (self.masks.covers(keyframe), _COVER)):
            for x1, y1, x2, y2 in np.round(boxes).astype(int).tolist():
                cv2.rectangle(canvas, (x1, y1), (x2, y2), colour, cv2.FILLED)
        scale, font = max(height / 1800, 0.33), cv2.FONT_HERSHEY_SIMPLEX
        for box, seat, names in self._captions(keyframe):
            x, y, x2, y2 = np.round(box).astype(int).tolist()
            colour = _SEATED if seat else _UNSEATED
            cv2.rectangle(canvas, (x, y), (x2, y2), colour, max(height // 540, 1))
            lines = [f"{seat or ''} {' '.join(names[:1])}".strip(), *names[1:]]
            for line in filter(None, lines):
                (across, up), down = cv2.getTextSize(line, font, scale, 1)
                cv2.rectangle(canvas, (x, y), (x + across + 3, y + up + down + 1), colour, cv2.FILLED)
                cv2.putText(canvas, line, (x + 2, y + up + 1), font, scale, _INK, 1)
                y += up + down + 2
        return canvas

    def planes(self, keyframe: int) -> list[tuple[np.ndarray, np.ndarray]]:
        """For Y, U and V: what to paint, and where."""
        canvas = self._draw(keyframe)
        height, width = canvas.shape[:2]
        yuv, where = cv2.cvtColor(canvas, cv2.COLOR_RGBA2YUV_I420), cv2.extractChannel(canvas, 3)
        u, v = yuv[height:].reshape(2, height // 2, width // 2)
        half = np.ascontiguousarray(where[::2, ::2])
        return [(yuv[:height], where), (u, half), (v, half)]


def write_video(lesson: Lesson, path: Path, show_faces: bool = False, blind: bool = False) -> None:
    source = lesson.run["source"]
    with Video(lesson.video) as video:
        if "sha256" in source and not provenance.is_same_content(lesson.video, source):
            raise InputError(f"{lesson.video}: has changed since it was analysed, so the masks would not fit")
        size = video.size[0] + video.size[0] % 2, video.size[1] + video.size[1] % 2
        overlay, step = _Overlay(lesson, size, show_faces, blind), lesson.timeline.step
        count, shown, paint = len(lesson.seating.layout_at), -1, []
        bar = tqdm(total=count, unit="keyframe", disable=None, leave=False)
        with bar, replacing(path) as scratch, av.open(f"file:{scratch}", "w", "mp4", {"movflags": "faststart"}) as out:
            stream = out.add_stream("libx264", Fraction(video.rate).limit_denominator(1001), ENCODER_OPTIONS)
            codec = stream.codec_context
            codec.width, codec.height, codec.pix_fmt = *size, "yuv420p"
            codec.time_base, codec.thread_type = _TICK, "AUTO"
            for frame in video.frames():
                keyframe = int(frame.time / step + 1e-6)
                if keyframe >= count:  # nothing is known of who is where
                    break
                if keyframe != shown:
                    bar.update(keyframe - shown)
                    shown, paint = keyframe, overlay.planes(keyframe)
                painted = video.upright_yuv(frame, size)
                for plane, (colours, where) in zip(planes_of(painted), paint, strict=True):
                    cv2.copyTo(colours, where, plane)
                if not codec.is_open:
                    codec.colorspace = painted.colorspace
                painted.pts, painted.time_base = round(frame.time / _TICK), _TICK
                out.mux(stream.encode(painted))
            out.mux(stream.encode())
