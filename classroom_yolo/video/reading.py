"""Decodes a video once, in order, with each frame's true time."""

import itertools
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import av
import numpy as np
from av.video.reformatter import Colorspace, VideoReformatter

from classroom_yolo.errors import InputError
from classroom_yolo.video.picture import Picture, check_file, check_size

_SUFFIXES = ".mp4 .m4v .mov .mkv .webm .avi .mts .m2ts .ts .mpg .mpeg .vob .wmv .asf .flv .3gp .ogv .mxf .dv .gif"
VIDEO_SUFFIXES = frozenset(_SUFFIXES.split())
# Playlists and scripts are left out: they would make the decoder open other files and URLs.
_OPEN_OPTIONS = {
    "format_whitelist": "mov,matroska,avi,mpegts,mpeg,asf,flv,ogg,mxf,dv,gif,h264,hevc,dhav,yuv4mpegpipe,mp3,wav",
    "protocol_whitelist": "file",
}
_LUMA_FIRST = {"yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p", "nv12", "gray"}
_CLOCK_RESET_S = 1.0
_SEEK_MARGIN_S = 2.0


@dataclass(frozen=True)
class Frame:
    time: float  # seconds since the first frame
    duration: float
    picture: Picture
    after_damage: bool
    decoded: av.VideoFrame


def planes_of(frame: av.VideoFrame) -> Iterator[np.ndarray]:
    """Views of an 8-bit planar frame's pixels."""
    for plane in frame.planes:
        yield np.ndarray((plane.height, plane.width), np.uint8, plane, strides=(plane.line_size, 1))  # type: ignore[arg-type]


def _picture(frame: av.VideoFrame, size: tuple[int, int], turns: int) -> Picture:
    def upright(pixels: np.ndarray) -> np.ndarray:
        return np.ascontiguousarray(np.rot90(pixels, turns)) if turns else pixels

    def converted(pixel_format: str) -> np.ndarray:
        # A reformatter of its own: several threads may convert one frame at once.
        return upright(VideoReformatter().reformat(frame, format=pixel_format, threads=1).to_ndarray())

    def grey() -> np.ndarray:
        return upright(next(planes_of(frame))) if frame.format.name in _LUMA_FIRST else converted("gray")

    return Picture(size, lambda: converted("rgb24"), grey)


def _open(path: Path) -> av.container.InputContainer:
    try:
        return av.open(f"file:{path}", container_options=_OPEN_OPTIONS)
    except av.FFmpegError as error:
        denied = isinstance(error, PermissionError)
        cause = error.strerror if denied else "not a video, or one that was cut off before its index was written"
        raise InputError(f"{path}: {cause}") from None


class Video:
    """An open video file. `size` is upright and as displayed; `stated_duration` is None where the file gives none."""

    def __init__(self, path: Path) -> None:
        check_file(path)
        self.path = path
        # Strict decoding reports damage that would be painted over. But many security cameras break the standard
        # harmlessly in every frame, so a file that fails it from the very start is read leniently.
        for strict in (True, False):
            self._container = _open(path)
            try:
                if self._start(strict):
                    return
            except BaseException:
                self.close()
                raise
            self.close()
        raise InputError(f"{path}: has no frame that can be decoded")

    def _start(self, strict: bool) -> bool:
        moving = [s for s in self._container.streams.video if not s.disposition & av.stream.Disposition.attached_pic]
        if not moving:
            raise InputError(f"{self.path}: has no video track")
        self._stream = stream = moving[0]
        if (codec := stream.codec_context) is None:
            raise InputError(f"{self.path}: its video codec is not supported")
        check_size(self.path, codec.width, codec.height)
        codec.thread_type = "AUTO"
        codec.options = {"err_detect": "explode"} if strict else {}
        self._tick = float(stream.time_base or 0)
        self.rate = float(stream.guessed_rate or stream.average_rate or 25)
        self._origin = 0.0
        self._is_avi = self._container.format.name == "avi"
        # Only these have an index, and a clock that never restarts.
        self.indexed = self._container.format.name.startswith(("mov", "matroska"))
        self._reformatter = VideoReformatter()
        self._wanted: Callable[[float, float], bool] | None = None
        self._decoded = self._decode(give_up=strict)
        first = next(self._decoded, None)
        if first is None:
            return False
        frame, damaged = first
        self._decoded = itertools.chain([first], self._decoded)
        # Damage at the start must not shift the rest of the lesson.
        self._origin = ((stream.start_time if damaged else self._stamp(frame)) or 0) * self._tick
        self._turns = round(frame.rotation / 90) % 4
        width = round(frame.width * (stream.sample_aspect_ratio or 1))
        check_size(self.path, width, frame.height)
        self.size = (frame.height, width) if self._turns % 2 else (width, frame.height)
        self.stated_duration = self._stated_duration()
        return True

    def _stamp(self, frame: av.VideoFrame) -> int | None:
        return frame.dts if self._is_avi else frame.pts  # AVI stores only the order of decoding

    def _stated_duration(self) -> float | None:
        stream = self._stream
        if self._is_avi and stream.frames:  # ffmpeg scales a cut AVI's duration to its size
            return stream.frames * self._tick
        if stream.duration:
            return stream.duration * self._tick
        if tagged := stream.metadata.get("DURATION"):  # Matroska; the container's own may be the sound's
            hours, minutes, seconds = map(float, tagged.split(":"))
            return hours * 3600 + minutes * 60 + seconds - self._origin
        return self._container.duration / av.time_base if self._container.duration else None

    def _packets(self) -> Iterator[av.Packet | None]:
        with suppress(av.FFmpegError):  # the rest is unreadable, which shows as an early end
            yield from (packet for packet in self._container.demux(self._stream) if packet.size)
        yield None  # flushes the decoder

    def _decode(self, give_up: bool = False) -> Iterator[tuple[av.VideoFrame, bool]]:
        """Sound frames, each with whether frames were lost just before it. `give_up` ends it at a faulty start."""
        codec = self._stream.codec_context
        damaged = False
        for packet in self._packets():
            skip = False
            if self._wanted and packet and packet.pts is not None and packet.duration:
                skip = not self._wanted(packet.pts * self._tick - self._origin, packet.duration * self._tick)
            codec.skip_frame = "NONREF" if skip else "DEFAULT"
            try:
                frames = codec.decode(packet)
            except av.FFmpegError:
                if give_up:
                    return
                damaged = True
                continue
            for frame in frames:
                # Frames built on a damaged one are smeared until the next keyframe.
                if frame.is_corrupt or (damaged and not frame.key_frame):
                    damaged = True
                    continue
                yield frame, damaged
                damaged = give_up = False

    def frames(self, start: float = 0, wanted: Callable[[float, float], bool] | None = None) -> Iterator[Frame]:
        """Frames in order of time, from some point before `start`. Call it once.

        A frame for which `wanted(time, duration)` is false may be left out, if no other frame depends on it.
        """
        self._wanted = None if self._is_avi else wanted
        if start > _SEEK_MARGIN_S and self.indexed:
            self._container.seek(int((start - _SEEK_MARGIN_S + self._origin) / self._tick), stream=self._stream)
            self._decoded = self._decode()
        last = None
        for frame, damaged in self._decoded:
            expected = last.time + last.duration if last else 0.0
            stamp = self._stamp(frame)
            time = expected if stamp is None else stamp * self._tick - self._origin
            if last and time <= last.time:
                if time < last.time - _CLOCK_RESET_S:  # recordings joined end to end
                    self._origin -= expected - time
                    self.stated_duration = None
                time = expected
            duration = frame.duration * self._tick if frame.duration else 1 / self.rate
            last = Frame(time, duration, _picture(frame, self.size, self._turns), damaged, frame)
            yield last

    def frame_times(self) -> np.ndarray:
        """Every frame's time, by its number. Call it in place of `frames`."""
        if not self.indexed:
            return np.array([frame.time for frame in self.frames()])
        with _open(self.path) as container:  # these need no decoding
            stamps = [packet.pts for packet in container.demux(container.streams[self._stream.index]) if packet.size]
        times = np.sort([stamp for stamp in stamps if stamp is not None]) * self._tick - self._origin
        return times[times > -1e-6].clip(0)

    def upright_yuv(self, frame: Frame, size: tuple[int, int]) -> av.VideoFrame:
        """A yuv420p copy of that even size, in limited range, which may be drawn on."""
        width, height = size[::-1] if self._turns % 2 else size
        matrix = Colorspace.ITU601 if frame.decoded.format.is_rgb or frame.decoded.format.has_palette else None
        converted = self._reformatter.reformat(
            frame.decoded, width, height, "yuv420p", dst_color_range="MPEG", dst_colorspace=matrix
        )
        copy = av.VideoFrame(*size, "yuv420p")  # the decoder still predicts later frames from its own
        copy.colorspace = converted.colorspace
        for source, target in zip(planes_of(converted), planes_of(copy), strict=True):
            target[:] = np.rot90(source, self._turns)
        return copy

    def close(self) -> None:
        self._container.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
