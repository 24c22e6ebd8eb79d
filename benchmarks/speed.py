"""Times each job beside its peer in one run, and prints the ratios. Needs the ffmpeg program, and Linux or macOS."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from simulated_lesson import simulate

from classroom_yolo.files import read_json
from classroom_yolo.report.video import ENCODER_OPTIONS
from classroom_yolo.video.picture import Picture
from classroom_yolo.video.reading import Video

COMMAND = Path(sys.executable).with_name("classroom-yolo")
FFMPEG = ("ffmpeg", "-nostdin", "-y", "-v", "error", "-i")
Row = tuple[str, float, str, float]  # ours and its seconds; the peer and its seconds


def timed(*command: object) -> tuple[float, float]:
    """Seconds and peak megabytes of a whole process."""
    began = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - began, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def each_call(function: Callable[[], object]) -> float:
    function()
    began = time.perf_counter()
    for _ in range(20):
        function()
    return (time.perf_counter() - began) / 20


def first_picture(video: Path) -> Picture:
    with Video(video) as opened:
        return Picture.from_rgb(next(opened.frames()).picture.resized(opened.size))


def pipeline(video: Path, scratch: Path) -> Iterator[Row]:
    seconds, megabytes = timed(COMMAND, "pipeline", video, "--out", scratch)
    run = read_json(scratch / video.stem / "run.json")
    print(f"  {run['keyframes'] / seconds:.2f}x real time, peak {megabytes:.0f} MB, thread seconds {run['seconds']}")
    yield "pipeline", seconds, "ffmpeg decoding", timed(*FFMPEG, video, "-f", "null", "-")[0]


def annotate(video: Path, scratch: Path) -> Iterator[Row]:
    short = scratch / "short.mkv"
    timed(*FFMPEG, video, "-t", 20, "-c", "copy", short)
    timed(COMMAND, "pipeline", short, "--out", scratch)
    settings = [word for name, value in ENCODER_OPTIONS.items() for word in (f"-{name}", value)]
    peer = timed(*FFMPEG, short, "-an", "-c:v", "libx264", *settings, scratch / "copy.mp4")[0]
    yield "annotate, 20 s", timed(COMMAND, "annotate", scratch / "short")[0], "ffmpeg re-encoding", peer


def report(_: Path, scratch: Path) -> Iterator[Row]:
    simulate(scratch / "simulated", 2700, 30)
    code = "import pandas, sys; pandas.read_csv(sys.argv[1]).to_csv(sys.argv[2])"
    peer = timed(sys.executable, "-c", code, scratch / "simulated/observations.csv", scratch / "copy.csv")[0]
    yield "report, 45 min of 30", timed(COMMAND, "report", scratch / "simulated")[0], "pandas copying the table", peer


def start(video: Path, scratch: Path) -> Iterator[Row]:
    timed(*FFMPEG, video, "-frames:v", 1, scratch / "photo.jpg")
    yield "--help", timed(COMMAND, "--help")[0], "starting Python", timed(sys.executable, "-c", "")[0]
    ours = timed(COMMAND, "photos", scratch / "photo.jpg", "--out", scratch / "photos")[0]
    yield (
        "one photo",
        ours,
        "importing Ultralytics",
        timed(sys.executable, "-c", "from ultralytics import YOLO; YOLO")[0],
    )


def detector(video: Path, _: Path) -> Iterator[Row]:
    from ultralytics import YOLO

    from classroom_yolo import hardware
    from classroom_yolo.detector import people
    from classroom_yolo.runtimes.openvino import load_detector
    from classroom_yolo.settings import SHIPPED

    picture, stock = first_picture(video), YOLO("yolov10n.yaml")
    pixels, network = picture.resized(picture.size), load_detector(SHIPPED / "detector.xml", hardware.cores(), 1)
    ours = each_call(lambda: people.find(network, [Picture.from_rgb(pixels)], 640, 0.3))
    yield (
        "DMSA-Net int8, 640 px",
        ours,
        "YOLOv10n predict",
        each_call(lambda: stock(pixels, device="cpu", verbose=False)),
    )


def training(_: Path, scratch: Path) -> Iterator[Row]:
    def seconds_a_picture(model: object) -> float:
        timed(sys.executable, Path(__file__).with_name("detector_step.py"), model, scratch)
        return float((scratch / "seconds.txt").read_text())

    ours = seconds_a_picture(Path(__file__).parent.parent / "cfg/dmsa.yaml")
    yield "training DMSA-Net, a picture", ours, "training YOLOv10n", seconds_a_picture("yolov10n.yaml")


def main() -> None:
    jobs = {job.__name__: job for job in (pipeline, annotate, report, start, training, detector)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("video", type=Path)
    parser.add_argument("--only", nargs="+", choices=jobs, default=list(jobs))
    arguments = parser.parse_args()
    if not shutil.which("ffmpeg"):
        sys.exit("the benchmark compares with the ffmpeg program; install it first")
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.only:
            for ours, seconds, peer, peer_seconds in jobs[name](arguments.video, Path(scratch)):
                ratio = seconds / peer_seconds
                print(f"{ours:30} {seconds:8.3f} s = {ratio:5.2f} x {peer} ({peer_seconds:.3f} s)", flush=True)


if __name__ == "__main__":
    main()
