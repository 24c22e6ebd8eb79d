"""Clocks for whole processes and for calls. Needs Linux or macOS."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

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


def decoding(video: Path) -> tuple[str, float]:
    return "ffmpeg decoding", timed(*FFMPEG, video, "-f", "null", "-")[0]


def each_call(function: Callable[[], object], calls: int = 200) -> float:
    """After one call to warm up."""
    function()
    began = time.perf_counter()
    for _ in range(calls):
        function()
    return (time.perf_counter() - began) / calls
