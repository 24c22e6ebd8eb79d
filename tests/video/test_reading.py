import re
import struct
from fractions import Fraction

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from classroom_yolo.action.config import ActionConfig
from classroom_yolo.errors import InputError
from classroom_yolo.video import clips
from classroom_yolo.video.picture import read_photo
from classroom_yolo.video.reading import Frame, Video
from tests.media import flat, street, write_video

OFFSETS = ActionConfig().offsets


def numbered(index, size=(64, 48)):
    """A frame that shows its number in binary."""
    bits = (index >> np.arange(16) & 1).astype(np.uint8).reshape(4, 4) * 255
    return np.asarray(Image.fromarray(bits).resize(size, Image.NEAREST).convert("RGB"))


def number_of(picture):
    bits = picture.cut((0, 0, *picture.size), (32, 32), grey=True)[4::8, 4::8].ravel() > 127
    return int(bits @ 2 ** np.arange(16))


def keyframes(path, **how):
    with Video(path) as video:
        found = clips.clips_every(video, 1, OFFSETS, **how)
        return {clip.time: number_of(clip.key) if clip.pictures else None for clip in found}


def test_times_come_from_timestamps(tmp_path):
    times = [i / 30 for i in range(150)] + [5 + i / 10 for i in range(50)]
    path = write_video(tmp_path / "v.mp4", list(map(numbered, range(200))), 30, times)
    assert keyframes(path) == {t: 30 * t if t < 5 else 100 + 10 * t for t in range(10)}


@pytest.mark.parametrize("suffix", ["mp4", "mts", "mkv"])
def test_b_frames_and_a_late_start_give_the_nearest_frames(tmp_path, suffix):
    rate = Fraction(30000, 1001)
    times = [7.3 + float(i / rate) for i in range(620)]
    options = {"x264-params": "bframes=3:b-adapt=0:keyint=50:scenecut=0"}
    path = write_video(tmp_path / f"v.{suffix}", list(map(numbered, range(620))), rate, times, options=options)
    with Video(path) as video:
        found = list(clips.clips_every(video, 1, OFFSETS))
    assert [clip.time for clip in found] == list(range(21))
    for clip in found:
        errors = [number_of(p) - max(clip.time + o, 0) * rate for p, o in zip(clip.pictures, OFFSETS, strict=True)]
        assert max(map(abs, errors)) <= 0.53
    assert keyframes(path, first=9) == {clip.time: number_of(clip.key) for clip in found[9:]}


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_rotation_tags_are_obeyed(tmp_path, degrees):
    stored = np.rot90(numbered(0b1011), -degrees // 90)
    path = write_video(tmp_path / "v.mp4", [stored] * 3, setup=lambda stream: stream.set_display_rotation(degrees))
    with Video(path) as video:
        frame = next(video.frames())
        assert (video.size, number_of(frame.picture)) == ((64, 48), 0b1011)
        for pixels in (frame.picture.resized((64, 48)), video.upright_yuv(frame, (64, 48)).to_ndarray(format="rgb24")):
            assert np.abs(pixels.astype(int) - numbered(0b1011)).mean() < 5


@pytest.mark.parametrize(
    ("name", "size", "how"),
    [
        (
            "ten-bit.mp4",
            (64, 64),
            {"codec": "libx265", "pixels": "yuv420p10le", "options": {"x265-params": "log-level=0"}},
        ),
        ("mjpeg.avi", (64, 48), {"codec": "mjpeg", "pixels": "yuvj420p"}),
        ("h264.avi", (64, 48), {}),
        ("no-duration.webm", (64, 48), {"codec": "libvpx", "mux": {"live": "1"}}),
        ("animation.gif", (64, 48), {"codec": "gif", "pixels": "rgb8"}),
        ("odd.mkv", (641, 361), {"codec": "ffv1"}),
        ("interlaced.ts", (64, 64), {"options": {"flags": "+ildct+ilme"}}),
        ("三年级 2班/Übung [1] 100%d: a.MP4", (64, 48), {}),
    ],
)
def test_every_kind_of_file_reads_alike(tmp_path, name, size, how):
    assert keyframes(write_video(tmp_path / name, [numbered(i, size) for i in range(25)], **how)) == {
        0: 0,
        1: 10,
        2: 20,
    }


def test_non_square_pixels_are_shown_at_their_displayed_size(tmp_path):
    def squeeze(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(3, 2)

    with Video(write_video(tmp_path / "v.mp4", [numbered(77)], setup=squeeze)) as video:
        assert (video.size, number_of(next(video.frames()).picture)) == ((96, 48), 77)


@pytest.mark.parametrize(
    ("count", "rate", "expected"), [(1, 30, [0]), (3, 1, [0, 1, 2]), (2, Fraction(1, 3), [0, 0, 1, 1, 1, 1])]
)
def test_short_and_slow_videos(tmp_path, count, rate, expected):
    assert (
        list(keyframes(write_video(tmp_path / "v.mp4", list(map(numbered, range(count))), rate)).values()) == expected
    )


def test_joined_recordings_of_two_sizes_run_on(tmp_path):
    first = write_video(tmp_path / "a.ts", [numbered(i) for i in range(30)])
    second = write_video(tmp_path / "b.ts", [numbered(i, (128, 96)) for i in range(30, 50)])
    first.write_bytes(first.read_bytes() + second.read_bytes())
    assert keyframes(first) == {t: 10 * t for t in range(5)}


def test_damage_is_a_gap_and_the_rest_keeps_its_times(tmp_path):
    options = {"x264-params": "keyint=20:min-keyint=20:scenecut=0"}
    path = write_video(tmp_path / "v.mp4", list(map(numbered, range(100))), options=options)
    with av.open(path) as container:
        packets = [(p.pos, p.size) for p in container.demux() if p.size and 4 <= p.pts * p.time_base < 5.9]
    data = bytearray(path.read_bytes())
    for position, size in packets:
        data[position : position + size] = bytes(size)
    path.write_bytes(data)
    found = keyframes(path)
    assert found.pop(4) in (None, 37, 38, 39)
    assert found == {t: None if t == 5 else 10 * t for t in range(10) if t != 4}


def test_sound_before_the_picture_is_passed_over_and_sound_alone_refused(tmp_path):
    for name, frames in (("both.mp4", 15), ("sound.mp4", 0)):
        with av.open(tmp_path / name, "w") as container:
            sound = container.add_stream("aac", 8000, layout="mono")
            if frames:
                picture = container.add_stream("libx264", 10, width=64, height=48)
                for index in range(frames):
                    container.mux(picture.encode(av.VideoFrame.from_ndarray(numbered(index), "rgb24")))
                container.mux(picture.encode())
            silence = av.AudioFrame.from_ndarray(np.zeros((1, 8000), np.float32), "fltp", "mono")
            silence.sample_rate = 8000
            container.mux([*sound.encode(silence), *sound.encode()])
    assert keyframes(tmp_path / "both.mp4") == {0: 0, 1: 10}
    with pytest.raises(InputError, match="has no video track"):
        Video(tmp_path / "sound.mp4")


@pytest.mark.parametrize(
    "text", ["ffconcat version 1.0\nfile real.ts\n", "#EXTM3U\n#EXT-X-TARGETDURATION:9\n#EXTINF:1,\nreal.ts\n"]
)
def test_a_playlist_cannot_open_another_file(tmp_path, text):
    write_video(tmp_path / "real.ts", [flat(9)] * 5)
    (tmp_path / "list.mp4").write_text(text)
    with pytest.raises(InputError, match="not a video"):
        Video(tmp_path / "list.mp4")


def test_huge_pictures_are_refused(tmp_path):
    with pytest.raises(InputError, match="limit of 12288"):
        Video(write_video(tmp_path / "v.mkv", [flat(0, (16000, 16))], codec="ffv1"))
    header = struct.pack("<2sIIIIiiHH", b"BM", 0, 0, 54, 40, 16000, 16000, 1, 24)
    (tmp_path / "p.bmp").write_bytes(header + bytes(100))
    with pytest.raises(InputError, match="limit of 12288"):
        read_photo(tmp_path / "p.bmp")


@pytest.mark.parametrize("kind", ["rotated", "alpha", "grey", "sixteen"])
def test_every_kind_of_photo_reads_alike(tmp_path, kind):
    grey = Image.fromarray(street((30, 40))).convert("L")
    exif = Image.Exif()
    exif[0x0112] = 6 if kind == "rotated" else 1
    forms = {"rotated": grey.rotate(90, expand=True), "alpha": grey.convert("RGBA"), "grey": grey}
    forms["sixteen"] = Image.fromarray(np.asarray(grey).astype(np.uint16) * 257)
    forms[kind].save(tmp_path / "p.png", exif=exif)
    picture = read_photo(tmp_path / "p.png")
    assert np.array_equal(picture.resized(picture.size), np.asarray(grey.convert("RGB")))


@given(
    st.lists(st.integers(1, 40), min_size=1, max_size=60), st.sampled_from([0.25, 1, 3]), st.sampled_from([0.5, 2.13])
)
def test_overlapping_clips_each_get_their_nearest_frames(gaps, step, seconds):
    starts = (np.cumsum([0, *gaps]) / 100).tolist()
    frames = [Frame(start, gap / 100, start, False, None) for start, gap in zip(starts, gaps, strict=False)]
    offsets = ActionConfig(clip_seconds=seconds).offsets
    found = list(clips._clips(iter(frames), np.arange(200) * step, offsets))
    assert len(found) == np.ceil(starts[-1] / step - 1e-6)
    for clip in found:
        for offset, picked in zip(offsets, clip.pictures, strict=True):
            if 0 <= (wanted := clip.time + offset) <= starts[-2]:
                assert abs(picked - wanted) == pytest.approx(min(abs(start - wanted) for start in starts[:-1]))


def test_a_camera_that_breaks_the_standard_in_every_frame_is_read(tmp_path):
    path = write_video(tmp_path / "v.h264", list(map(numbered, range(25))), options={"x264-params": "aud=1"})
    cut_short_note = b"\0\0\1\x06\x05\x60abc\x80"
    path.write_bytes(re.sub(b"(?s)\0\0\1\x09.", lambda start: start[0] + cut_short_note, path.read_bytes()))
    assert keyframes(path) == {0: 0, 1: 10, 2: 20}


def test_a_cover_picture_and_a_data_track_are_passed_over(tmp_path):
    with av.open(tmp_path / "v.mp4", "w", container_options={"write_tmcd": "1"}) as container:
        container.metadata["timecode"] = "01:00:00:00"
        cover = container.add_stream("mjpeg", 1, width=32, height=32, pix_fmt="yuvj420p")
        cover.disposition = av.stream.Disposition.attached_pic.value
        moving = container.add_stream("libx264", 10, width=64, height=48)
        for stream, frames in ((cover, [flat(9, (32, 32))]), (moving, map(numbered, range(15)))):
            for pixels in frames:
                container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
            container.mux(stream.encode())
    with av.open(tmp_path / "v.mp4") as written:
        assert len(written.streams.video) == 2 and written.streams.data
    assert keyframes(tmp_path / "v.mp4") == {0: 0, 1: 10}


@pytest.mark.parametrize(("matrix", "red", "blue"), [("bt709", 0.2126, 0.0722), ("smpte170m", 0.299, 0.114)])
@pytest.mark.parametrize(("span", "black", "luma", "chroma"), [("tv", 16, 219, 224), ("pc", 0, 255, 255)])
def test_colours_follow_the_files_matrix_and_range(tmp_path, matrix, red, blue, span, black, luma, chroma):
    colour = np.array([30, 200, 60])
    y = colour @ (red, 1 - red - blue, blue) / 255
    u, v = (colour[2] / 255 - y) / (1 - blue) / 2, (colour[0] / 255 - y) / (1 - red) / 2
    planes = np.repeat([black + luma * y, 128 + chroma * u, 128 + chroma * v], [64 * 48, 32 * 24, 32 * 24])
    with av.open(tmp_path / "v.mp4", "w") as container:
        stream = container.add_stream("libx264", 10, {"colorspace": matrix, "color_range": span}, width=64, height=48)
        frame = av.VideoFrame.from_ndarray(planes.round().astype(np.uint8).reshape(72, 64), "yuv420p")
        container.mux([*stream.encode(frame), *stream.encode()])
    with Video(tmp_path / "v.mp4") as video:
        assert next(video.frames()).picture.resized((1, 1))[0, 0] == pytest.approx(colour, abs=4)


def test_tags_that_are_not_utf_8_do_not_stop_a_video(tmp_path):
    with av.open(tmp_path / "v.mkv", "w") as container:
        stream = container.add_stream("libx264", 10, width=64, height=48)
        container.metadata["title"] = stream.metadata["title"] = "classe"
        for pixels in map(numbered, range(15)):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        container.mux(stream.encode())
    (tmp_path / "v.mkv").write_bytes((tmp_path / "v.mkv").read_bytes().replace(b"classe", "élèves".encode("latin-1")))
    assert keyframes(tmp_path / "v.mkv") == {0: 0, 1: 10}
