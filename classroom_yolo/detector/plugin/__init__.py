"""Every patch of Ultralytics. A model with neither our blocks nor a `box_loss` computes what it did before."""

from functools import cache


@cache
def install() -> None:
    from classroom_yolo.detector.plugin import loss, model, privacy, training

    for part in (model, loss, training, privacy):
        part.install()
