"""What every labelling tool's file comes down to: boxes on named pictures, each with some classes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

NAN = float("nan")
# The answers of an attribute that is itself a class, and how we spell them in files that we write.
ANSWERS = {"no": 0.0, "yes": 1.0, "unknown": NAN}
_SPELLINGS = ANSWERS | {"false": 0.0, "true": 1.0}


class Mark(NamedTuple):
    place: int  # the row or box number in its file, for messages
    source: str  # as the file names it
    box: Sequence[float]  # x1, y1, x2, y2
    values: Mapping[str, float]  # by class; one that is left out is 0
    moment: float = 0.0
    canvas: Sequence[float] | None = None  # the width and height that the box refers to, if the file says


@dataclass
class Marks:
    marks: list[Mark] = field(default_factory=list)
    classes: list[str] = field(default_factory=list)  # those that the file declares, used or not
    noun: str = "box"  # what a place counts
    in_frames: bool = False  # whether moments are frame numbers, not seconds
    other_shapes: int = 0  # points, lines and the like, which were left out


def declared(attribute: str, options: Sequence[str]) -> list[str]:
    """An attribute that is answered yes or no is one class. Otherwise each of its options is one."""
    options = [option for option in options if re.search(r"\w", option) and option != "__undefined__"]
    return [attribute] if options and all(option.lower() in _SPELLINGS for option in options) else options


def chosen(attribute: str, option: str) -> dict[str, float]:
    """What choosing that option of an attribute says of its classes."""
    return {name: _SPELLINGS.get(option.lower(), 1.0) for name in declared(attribute, [option])}


def answer(score: float) -> str:
    return "yes" if score >= 0.5 else "no" if score < 0.5 else "unknown"


def corners(x: float, y: float, width: float, height: float) -> tuple[float, ...]:
    return float(x), float(y), float(x) + float(width), float(y) + float(height)
