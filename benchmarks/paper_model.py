"""The paper's SlowFast R50 through our pipeline, against the stock chain. Weights are random: only time is compared."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from timing import COMMAND, FFMPEG, Row, each_call, timed

from classroom_yolo.pipeline import Pipeline
from classroom_yolo.settings import Settings
from classroom_yolo.video.clips import clips_every
from classroom_yolo.video.reading import Video

SECONDS = 10


def stock_chain(video: Path) -> float:
    """Seconds a keyframe of Ultralytics' YOLOv10n and PyTorchVideo's SlowFast in PyTorch, decoding left out."""
    import torch
    from pytorchvideo.models.slowfast import create_slowfast_with_roi_head
    from ultralytics import YOLO

    from classroom_yolo import hardware

    detector, network = YOLO("yolov10n.yaml"), create_slowfast_with_roi_head(model_num_class=8).eval()
    with Video(video) as opened:
        frames = [p.resized(opened.size) for p in next(clips_every(opened, 1, np.arange(-16, 16) / 15)).pictures]

    @torch.no_grad()
    def keyframe() -> None:
        detector(frames[16], device="cpu", verbose=False)
        torch.set_num_threads(hardware.cores())
        clip = (
            torch.tensor(np.array([cv2.resize(frame, (455, 256)) for frame in frames])).permute(3, 0, 1, 2)[None] / 255
        )
        network([clip[:, :, ::4], clip], torch.tensor([[0.0, 50, 50, 90, 100]] * 30))

    return each_call(keyframe, 4)


def r50(video: Path, scratch: Path) -> Iterator[Row]:
    from classroom_yolo.action import checkpoint
    from classroom_yolo.action.recipe import read_recipe
    from classroom_yolo.action.slowfast import SlowFast

    short, saved = scratch / "r50.mp4", scratch / "r50.safetensors"
    timed(*FFMPEG, video, "-t", SECONDS, "-preset", "veryfast", short)
    model = SlowFast(read_recipe(Path("cfg/action/r50.yaml")).model, list("abcdefgh"))
    for block in (block for stage in [*model.slow[1:], *model.fast[1:]] for block in stage):
        block.layers[-1].norm.weight.data.fill_(0.1)  # keeps random features finite
    checkpoint.save(model, saved, {})
    (scratch / "r50.csv").write_text("source,time_s,x1,y1,x2,y2\nr50.mp4,1,10,10,90,90\n")
    timed(COMMAND, "quantise", saved, scratch / "r50.csv")
    pipeline = Pipeline(Settings(action=saved.with_suffix(".xml")))

    def analyse() -> None:
        with Video(short) as opened:
            list(pipeline.video(opened))

    yield "R50 in int8, a keyframe", each_call(analyse, 1) / SECONDS, "the stock chain", stock_chain(short)
