"""What a run of the pipeline can be told."""

import math
from dataclasses import dataclass
from pathlib import Path

from classroom_yolo.errors import InputError

SHIPPED = Path(__file__).parent / "weights"


@dataclass(frozen=True)
class Settings:
    detector: Path | None = None  # .xml runs on OpenVINO, .pt on PyTorch; by default the shipped model
    action: Path | None = None  # .xml or .safetensors, likewise
    device: str = "auto"
    every: float = 1.0  # seconds between keyframes
    detector_size: int | None = None  # the long side that the detector sees; by default chosen for each picture
    min_person_score: float = 0.23
    min_person_px: float = 20.0  # someone whose box is smaller than this both ways gets no behaviour scores

    def __post_init__(self) -> None:
        if not (math.isfinite(self.every) and self.every >= 0.04):
            raise InputError(f"keyframes must be 0.04 s or more apart, not {self.every}")
        if self.detector_size is not None and not 32 <= self.detector_size <= 1920:
            raise InputError(f"the detector's size must be from 32 to 1920, not {self.detector_size}")
        if not 0 < self.min_person_score < 1:
            raise InputError(f"the lowest person score must be between 0 and 1, not {self.min_person_score}")

    def model_paths(self, device: str) -> tuple[Path, Path]:
        detector, action = ("detector.pt", "action.safetensors") if device == "cuda" else ("detector.xml", "action.xml")
        return Path(self.detector or SHIPPED / detector), Path(self.action or SHIPPED / action)
