"""What this computer offers."""

import ctypes
import sys
from typing import TYPE_CHECKING

import psutil

from classroom_yolo.errors import InputError

if TYPE_CHECKING:
    import torch


def cores() -> int:
    """Physical cores that this process may use."""
    process = psutil.Process()
    physical = psutil.cpu_count(logical=False) or 1
    return min(physical, len(process.cpu_affinity())) if hasattr(process, "cpu_affinity") else physical


def has_bf16() -> bool:
    """Whether the processor computes in bf16 itself; emulating it is slower than fp32."""
    import torch

    return bool(torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported())


def autocast(device: "torch.device", wanted: bool = True) -> "torch.autocast":
    """To bf16, on a device that has it."""
    import torch

    native = torch.cuda.is_bf16_supported(False) if device.type == "cuda" else has_bf16()
    return torch.autocast(device.type, torch.bfloat16, enabled=wanted and native)


def _has_cuda() -> bool:
    try:  # asking the driver first spares a computer without one the seconds that importing torch takes
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()


def choose_device(asked: str) -> str:
    """`cpu` or `cuda`, given either of them or `auto`."""
    if asked not in ("auto", "cpu", "cuda"):
        raise InputError(f"the device is auto, cpu or cuda, not {asked!r}")
    if asked != "cpu" and _has_cuda():
        return "cuda"
    if asked == "cuda":
        raise InputError("the device is set to cuda, but PyTorch finds no CUDA GPU")
    return "cpu"
