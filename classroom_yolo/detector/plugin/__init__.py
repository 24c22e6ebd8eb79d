"""Every patch of Ultralytics. Models whose YAML names neither our blocks nor a `box_loss` compute what they did before."""

from functools import cache


@cache
def install() -> None:
    from classroom_yolo.detector.plugin import loss, model, privacy, training

    for part in (model, loss, training, privacy):
        part.install()
