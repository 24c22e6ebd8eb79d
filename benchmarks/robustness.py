"""Measures what the test tables do not show: shake, the fast pathway's worth, a hall, and small or hidden people."""

import argparse
import itertools
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import av
import cv2
import numpy as np
import pandas as pd
from accuracy import observe, score

from classroom_yolo.action.views import square_round
from classroom_yolo.cli.options import add_model_arguments, settings_from
from classroom_yolo.formats.table import BOX, FIXED, with_a_label
from classroom_yolo.geometry import intersection, iou, match, sides
from classroom_yolo.labels.importing import read_labels
from classroom_yolo.metrics.ranking import average_precision
from classroom_yolo.pipeline import Keyframe, Pipeline
from classroom_yolo.video.clips import Clip, clips_at
from classroom_yolo.video.labelled import labelled_clips
from classroom_yolo.video.picture import Picture, read_photo
from classroom_yolo.video.reading import Video

NOISE_LEVELS, SHAKE_PX = 3, 1
COMMON = ("reading_writing", "raising_hand", "standing_walking")
SMALL_PX = (12, 16, 20, 24, 32, 48, 80)
HALL_ROWS_PX = (48, 60, 76, 96, 124, 160)


def filmed(photo: Path, offsets: list[float], rng: np.random.Generator) -> Clip:
    """The photo as H.264, with a sensor's noise and a shaking mount."""
    picture = read_photo(photo)
    width, height = (side // 2 * 2 for side in picture.size)
    pixels = picture.resized(picture.size)[:height, :width]
    with tempfile.TemporaryDirectory() as folder:
        with av.open(Path(folder) / "clip.mp4", "w") as container:
            stream = container.add_stream("libx264", len(offsets), {"preset": "veryfast"}, width=width, height=height)
            for _ in offsets:
                shift = np.column_stack([np.eye(2), rng.normal(0, SHAKE_PX, 2)])
                frame = cv2.warpAffine(pixels, shift, (width, height), borderMode=cv2.BORDER_REFLECT)
                noisy = frame + rng.standard_normal((height, width, 1), np.float32) * NOISE_LEVELS
                container.mux(stream.encode(av.VideoFrame.from_ndarray(noisy.clip(0, 255).astype(np.uint8), "rgb24")))
            container.mux(stream.encode())
        with Video(Path(folder) / "clip.mp4") as video:
            return next(clips_at(video, [-offsets[0]], offsets))


def summary(result: dict) -> str:
    return f"mean AP {result['mean_ap']:.3f}, " + ", ".join(
        f"{n} {v['ap']:.3f}" for n, v in result["behaviours"].items()
    )


def shaken(pipeline: Pipeline, data: Path, split: str) -> Iterator[str]:
    labels, rng, keyframes = data / ("val.csv" if split == "val" else "test-photos.csv"), np.random.default_rng(0), []
    for photo in map(Path, read_labels(labels).source.unique()):
        clip = filmed(photo, pipeline.action.config.offsets, rng)
        (found,) = pipeline.detect([clip.key])
        keyframes.append(Keyframe(photo, 0, True, *found, pipeline.classify([clip], [found.boxes])[0]))
    yield f"photos as shaken video: {summary(score(labels, pipeline.table(keyframes)))}"


def frozen(pipeline: Pipeline, data: Path, split: str) -> Iterator[str]:
    labels, parts = data / f"{split}-clips.csv", []
    for clip, rows in labelled_clips(read_labels(labels)):
        (scores,) = pipeline.classify(
            [Clip(0, [clip.key] * pipeline.action.config.fast_frames)], [rows[BOX].to_numpy()]
        )
        parts.append(rows[FIXED].join(pd.DataFrame(scores, rows.index, pipeline.action.classes)))
    yield f"clips, moving: {summary(score(labels, observe(pipeline, labels)))}"
    yield f"clips, frozen: {summary(score(labels, pd.concat(parts)))}"


def hall(pipeline: Pipeline, data: Path, split: str) -> Iterator[str]:
    """Sixty people from the clips, in six rows of a 1080p picture."""
    people = list(labelled_clips(read_labels(data / f"{split}-clips.csv").drop_duplicates("source")))
    rng, hits, strays = np.random.default_rng(0), [], 0
    for _ in range(5):
        pixels = cv2.resize(rng.integers(110, 170, (9, 16, 3), np.uint8), (1920, 1080), interpolation=cv2.INTER_CUBIC)
        boxes, top = [], 200
        for side in HALL_ROWS_PX:
            for seat in range(10):
                clip, rows = people[rng.integers(len(people))]
                left = round(960 + (seat - 5) * side * 1.15)
                pixels[top : top + side, left : left + side] = clip.key.resized((side, side))
                boxes.append(rows[BOX].to_numpy()[0] * side / clip.key.size[0] + (left, top, left, top))
            top += side + 12
        (found,) = pipeline.detect([Picture.from_rgb(pixels)])
        matched, _ = match(iou(np.array(boxes), found.boxes), 0.3)
        hits.append(np.isin(np.arange(60), matched))
        strays += len(found.boxes) - len(matched)
    by_row = np.reshape(hits, (5, 6, 10)).mean((0, 2)).round(2).tolist()
    yield f"hall of 60: found {np.mean(hits):.2f}, from the back row {by_row}; {strays / 5:.1f} other boxes a picture"


def _aps(rows: pd.DataFrame, scores: pd.DataFrame) -> str:
    known = {name: rows[name].notna() for name in COMMON}
    truth = {name: (rows[name][among] == 1).to_numpy() for name, among in known.items()}
    return f"{len(rows)} people, " + ", ".join(
        f"{name} {average_precision(truth[name], scores[name][among].to_numpy()):.2f} ({truth[name].mean():.2f})"
        for name, among in known.items()
    )


def small(pipeline: Pipeline, data: Path, _: str) -> Iterator[str]:
    """Large validation people, shrunk."""
    rows = with_a_label(read_labels(data / "val.csv"), COMMON)
    rows, parts = rows[sides(rows[BOX].to_numpy()).max(1) >= max(SMALL_PX)], {px: {} for px in SMALL_PX}
    unlimited = Pipeline(replace(pipeline.settings, min_person_px=0))
    for clip, people in labelled_clips(rows):
        for (index, box), px in itertools.product(zip(people.index, people[BOX].to_numpy(), strict=True), SMALL_PX):
            region = square_round(box, 2, 0)
            pictures = [Picture.from_rgb(clip.key.cut(region, (2 * px, 2 * px)))] * pipeline.action.config.fast_frames
            inside = (box - region[[0, 1, 0, 1]]) * px / sides(box).max()
            parts[px][index] = unlimited.classify([Clip(0, pictures)], [inside[None]])[0][0]
    for px, scores in parts.items():
        table = pd.DataFrame.from_dict(scores, "index", columns=pipeline.action.classes).loc[rows.index]
        yield f"{px} px: {_aps(rows, table)}"


def hidden(pipeline: Pipeline, data: Path, _: str) -> Iterator[str]:
    """Validation people, by how much of their box the boxes of nearer people cover."""
    rows = pd.concat([read_labels(data / f"{name}.csv") for name in ("val", "val-ceiling")], ignore_index=True)
    for _, people in rows.groupby("source"):
        boxes = people[BOX].to_numpy()
        by_nearer = intersection(boxes, boxes) * (boxes[:, 3] > boxes[:, 3:])
        rows.loc[people.index, "covered"] = (by_nearer.sum(1) / sides(boxes).prod(1)).clip(max=1)
    rows = with_a_label(rows, COMMON)
    scores = pipeline.score_boxes(rows).fillna(0)
    for share, people in rows.groupby(pd.cut(rows.covered, [0, 0.2, 0.5, 1], include_lowest=True)):
        yield f"covered {share}: {_aps(people, scores.loc[people.index])}"


def main() -> None:
    trials = {trial.__name__: trial for trial in (shaken, frozen, hall, small, hidden)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=("test", "val"), default="test", help="choose settings on val")
    parser.add_argument("--only", nargs="+", choices=trials, default=list(trials))
    add_model_arguments(parser)
    arguments = parser.parse_args()
    pipeline = Pipeline(settings_from(arguments))
    for name in arguments.only:
        print(*trials[name](pipeline, arguments.data, arguments.split), sep="\n", flush=True)


if __name__ == "__main__":
    main()
