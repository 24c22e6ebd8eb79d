"""Small videos and tables, made inside the tests."""

import sys
from fractions import Fraction
from importlib.util import find_spec
from pathlib import Path

import av
import numpy as np
import pandas as pd
import pytest
from PIL import Image

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(not SHARED.exists(), reason="the labelled data is not beside the project")
TORCHRUN = [
    sys.executable,
    "-m",
    "torch.distributed.run",
    "--standalone",
    "--local-addr=127.0.0.1",
    "--nproc-per-node=2",
]
ASSETS = Path(find_spec("ultralytics").origin).parent / "assets"
BOX = ["x1", "y1", "x2", "y2"]
BEHAVIOURS = ["sitting", "reading_writing", "turning", "using_phone"]
BEHAVIOURS += ["leaning_on_desk", "raising_hand", "standing_walking", "talking"]


def street(size=(324, 432)):
    """Four people on foot in front of a bus."""
    return np.asarray(Image.open(ASSETS / "bus.jpg").resize(size))


def flat(level, size=(64, 48)):
    return np.full((size[1], size[0], 3), level, np.uint8)


def write_video(
    path, frames, rate=10, times=None, codec="libx264", pixels="yuv420p", options=None, setup=None, mux=None
):
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(f"file:{path}", "w", container_options=mux or {}) as container:
        stream = container.add_stream(codec, Fraction(rate), options or {})
        stream.codec_context.height, stream.codec_context.width = frames[0].shape[:2]
        stream.codec_context.pix_fmt = pixels
        if times is not None:
            stream.codec_context.time_base = Fraction(1, 90000)
        if setup:
            setup(stream)
        for index, pixels_of_frame in enumerate(frames):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels_of_frame), "rgb24")
            if times is not None:
                frame.pts, frame.time_base = round(times[index] * 90000), Fraction(1, 90000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def desks(rows=5, columns=6):
    """A perfectly regular room, in reading order."""
    return np.array(
        [(100 + 130 * c, 60 + 120 * r, 180 + 130 * c, 160 + 120 * r) for r in range(rows) for c in range(columns)]
    )


def sightings(boxes, seconds, seed=0, noise=2.0):
    """Everyone sitting still. `who` is the true seat."""
    rng = np.random.default_rng(seed)
    table = pd.DataFrame(np.tile(boxes, (seconds, 1)) + rng.normal(0, noise, (seconds * len(boxes), 4)), columns=BOX)
    table = table.round(1).assign(source="lesson.mp4", time_s=np.repeat(np.arange(seconds), len(boxes)))
    table["who"] = [f"p{number}" for number in range(1, len(boxes) + 1)] * seconds
    return table.assign(person_score=0.9, **dict.fromkeys(BEHAVIOURS, 0.05) | {"sitting": 0.95})


def during(table, seat, start, end):
    return (table.who == f"p{seat}") & (table.time_s >= start) & (table.time_s < end)


def result_folder(folder, table):
    folder.mkdir(parents=True, exist_ok=True)
    table.sample(frac=1, random_state=0).sort_values("time_s", kind="stable").to_csv(
        folder / "observations.csv", index=False
    )
    return folder


def edit_seats(folder, **changes):
    """Such as name={3: "Ana"}."""
    seats = pd.read_csv(folder / "seats.csv", dtype=str, keep_default_na=False)
    for column, values in changes.items():
        for seat, value in values.items():
            seats.loc[seats.seat == str(seat), column] = str(value)
    seats.to_csv(folder / "seats.csv", index=False)
