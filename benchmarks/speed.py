"""Times each job beside its peer in one run, and prints the ratios. Needs the ffmpeg program, and Linux or macOS."""

import argparse
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from paper_model import r50
from simulated_lesson import simulate
from timing import COMMAND, FFMPEG, Row, decoding, each_call, timed

from classroom_yolo.files import read_json
from classroom_yolo.pipeline import Pipeline
from classroom_yolo.report.video import ENCODER_OPTIONS
from classroom_yolo.video.picture import Picture
from classroom_yolo.video.reading import Video

# Kinds of recording that nothing was tuned on, as ffmpeg's options.
VARIETIES = {
    "as it is": [],
    "720p": ["-vf", "scale=-2:720"],
    "4K": ["-vf", "scale=-2:2160"],
    "HEVC": ["-c:v", "libx265", "-x265-params", "log-level=0"],
    "60 fps": ["-vf", "framerate=60"],
    "few people": ["-vf", "drawbox=h=ih*0.74:color=gray:t=fill"],
    "twice the people": ["-filter_complex", "scale=iw/2:ih/2,split[a][b];[a][b]hstack,pad=iw:ih*2:0:ih/2:gray"],
}


def first_picture(video: Path) -> Picture:
    with Video(video) as opened:
        return Picture.from_rgb(next(opened.frames()).picture.resized(opened.size))


def pipeline(video: Path, scratch: Path) -> Iterator[Row]:
    seconds, megabytes = timed(COMMAND, "pipeline", video, "--out", scratch)
    run = read_json(scratch / video.stem / "run.json")
    print(f"  {run['keyframes'] / seconds:.2f}x real time, peak {megabytes:.0f} MB, thread seconds {run['seconds']}")
    yield "pipeline", seconds, *decoding(video)


def varieties(video: Path, scratch: Path) -> Iterator[Row]:
    """Through the Python API, with the models loaded."""
    loaded, variety = Pipeline(), scratch / "variety.mp4"
    for name, options in VARIETIES.items():
        timed(*FFMPEG, video, "-t", 10, "-an", *options, "-preset", "superfast", variety)
        with Video(variety) as opened:
            began = time.perf_counter()
            people = [len(keyframe.boxes) for keyframe in loaded.video(opened)]
        yield f"10 s, {name} ({max(people)} people)", time.perf_counter() - began, *decoding(variety)


def photos(video: Path, scratch: Path) -> Iterator[Row]:
    (scratch / "many").mkdir()
    timed(
        *FFMPEG,
        video,
        "-frames:v",
        500,
        "-vf",
        "crop=iw:ih/4:0:ih*3/4,pad=iw:ih*4:0:ih*3:gray",
        scratch / "many/%d.jpg",
    )
    seconds, megabytes = timed(COMMAND, "photos", scratch / "many", "--out", scratch / "many-photos")
    print(f"  peak {megabytes:.0f} MB")
    yield "500 photos of few people", seconds, *decoding(scratch / "many/%d.jpg")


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
    peer = "importing Ultralytics", timed(sys.executable, "-c", "from ultralytics import YOLO; YOLO")[0]
    yield "one photo", timed(COMMAND, "photos", scratch / "photo.jpg", "--out", scratch / "photos")[0], *peer
    simulate(scratch / "brief", 180, 30)
    yield "report, 3 min of 30", timed(COMMAND, "report", scratch / "brief")[0], *peer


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
    jobs = {
        job.__name__: job for job in (pipeline, annotate, report, start, varieties, photos, training, detector, r50)
    }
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
                print(f"{ours:36} {seconds:8.3f} s = {ratio:5.2f} x {peer} ({peer_seconds:.3f} s)", flush=True)


if __name__ == "__main__":
    main()
