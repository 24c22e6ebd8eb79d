"""Notes the seconds a picture, loading included, of Ultralytics training MODEL on a CPU at 416 px with mosaic."""

import shutil
import sys
import time
from pathlib import Path

import numpy as np
from ultralytics import YOLO
from ultralytics.utils import ASSETS

BATCH, WARM_UP, STEPS = 8, 2, 6


def write_dataset(folder: Path) -> Path:
    rng = np.random.default_rng(0)
    for kind in ("images", "labels"):
        (folder / kind).mkdir(parents=True, exist_ok=True)
    for number in range(BATCH * (WARM_UP + STEPS)):
        shutil.copy(ASSETS / "zidane.jpg", folder / f"images/{number}.jpg")
        boxes = np.column_stack([np.zeros(20), rng.uniform(0.1, 0.9, (20, 2)), rng.uniform(0.05, 0.15, (20, 2))])
        np.savetxt(folder / f"labels/{number}.txt", boxes, "%g")
    (folder / "data.yaml").write_text("train: images\nval: images\nnames: [person]\n")
    return folder / "data.yaml"


def main(name: str, scratch: Path) -> None:
    model, ends = YOLO(name), []

    def note(_: object) -> None:
        ends.append(time.perf_counter())
        if len(ends) == WARM_UP + STEPS:
            (scratch / "seconds.txt").write_text(str((ends[-1] - ends[WARM_UP - 1]) / STEPS / BATCH))
            sys.exit()

    model.add_callback("on_train_batch_end", note)
    data = write_dataset(scratch / "dataset")
    model.train(data=data, imgsz=416, batch=BATCH, device="cpu", project=scratch, pretrained=False, plots=False)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
