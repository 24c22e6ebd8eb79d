"""The action model's shape. It imports no torch: a run on OpenVINO needs it too."""

from dataclasses import dataclass
from typing import Literal

Gate = Literal["time", "channel", "space"]


@dataclass(frozen=True)
class ActionConfig:
    """The defaults are the compact model; cfg/action/r50.yaml is the paper's."""

    view: Literal["person", "frame"] = "person"
    size: int = 96  # pixels: the side of a person's square, or the short side of the frame
    context: float = 1.2  # a person's square, as a multiple of their box's longer side
    headroom: float = 0.0  # how far the square is lifted to take in a raised hand, as a share of that side
    clip_seconds: float = 1.0
    slow_frames: int = 1
    fast_frames: int = 8
    fast_shrink: int = 2  # the fast pathway's pictures are this many times smaller
    fast_input: Literal["motion", "colour"] = "motion"  # motion: grey frames less their mean
    block: Literal["basic", "bottleneck"] = "basic"
    slow_depths: tuple[int, ...] = (2, 2, 2)  # blocks in each of three or four stages
    fast_depths: tuple[int, ...] = (1, 1, 1, 1)
    slow_width: int = 64
    fast_width: int = 8
    stem_lateral: bool = False  # whether the pathways also meet after the stem
    dilate_last: bool = False
    gates: tuple[Gate, ...] = ("time", "channel", "space")
    pooling: Literal["cells", "mean"] = "cells"  # person view; with cells, where a feature lies counts too
    dropout: float = 0.3
    pixel_mean: tuple[float, float, float] = (0.485, 0.456, 0.406)
    pixel_std: tuple[float, float, float] = (0.229, 0.224, 0.225)

    def __post_init__(self) -> None:
        for name in ("size", "context", "clip_seconds", "slow_frames", "fast_shrink", "slow_width", "fast_width"):
            if getattr(self, name) <= 0:
                raise ValueError(f"{name} must be above 0")
        if self.fast_frames < 2 or self.fast_frames % self.slow_frames:
            raise ValueError(f"fast_frames must be 2 or more, and a multiple of slow_frames, not {self.fast_frames}")
        if not 3 <= len(self.slow_depths) <= len(self.fast_depths) <= 4:
            raise ValueError("slow_depths must have three or four numbers, and fast_depths at least as many")

    @property
    def stride(self) -> int:
        """Pixels to a cell of the last map."""
        return 2 ** (1 + len(self.slow_depths) - self.dilate_last)

    @property
    def alpha(self) -> int:
        return self.fast_frames // self.slow_frames

    @property
    def offsets(self) -> list[float]:
        """Each fast frame's time, in seconds from the keyframe."""
        count = self.fast_frames
        return [(place - count // 2) * self.clip_seconds / count for place in range(count)]

    @property
    def slow_places(self) -> list[int]:
        """Which of the fast frames the slow pathway sees."""
        if self.slow_frames == 1:
            return [self.fast_frames // 2]
        return [place * (self.fast_frames - 1) // (self.slow_frames - 1) for place in range(self.slow_frames)]
