"""Writes a short clip from the two photos that Ultralytics installs, for trying the pipeline without a recording."""

import sys
from importlib.metadata import distribution
from pathlib import Path

import av
from PIL import Image, ImageOps

SIZE, RATE, SECONDS = (1280, 720), 10, 10


def main(path: Path) -> None:
    assets = Path(str(distribution("ultralytics").locate_file("ultralytics/assets")))
    scene = Image.new("RGB", (SIZE[0] + SECONDS * RATE // 5, SIZE[1]), "grey")
    scene.paste(ImageOps.contain(Image.open(assets / "bus.jpg"), SIZE))
    scene.paste(ImageOps.contain(Image.open(assets / "zidane.jpg"), (740, 720)), (560, 304))
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(path, "w") as video:
        stream = video.add_stream("libx264", RATE, {"preset": "veryfast"})
        stream.codec_context.width, stream.codec_context.height = SIZE
        for index in range(SECONDS * RATE):
            panned = scene.crop((index // 5, 0, index // 5 + SIZE[0], SIZE[1]))
            video.mux(stream.encode(av.VideoFrame.from_image(panned)))
        video.mux(stream.encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
