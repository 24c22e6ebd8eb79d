"""TCS3D, BDSTA's attention over time, channels and space (arXiv 2310.02523, eqs. 4 to 6)."""

from collections.abc import Collection

import torch
from torch import Tensor, nn


class AxisGate(nn.Module):
    """sigmoid(MLP(mean) + MLP(max)) along one axis of a (B, C, T, H, W) map, pooled over the other three."""

    def __init__(self, axis: int, length: int, reduction: int) -> None:
        super().__init__()
        self.others = tuple(other for other in range(1, 5) if other != axis)
        hidden = max(1, length // reduction)
        self.squeeze, self.expand = nn.Linear(length, hidden, bias=False), nn.Linear(hidden, length, bias=False)
        nn.init.zeros_(self.expand.weight)
        if hidden == 1:  # its inputs are never negative, so with positive weights the lone unit starts alive
            nn.init.constant_(self.squeeze.weight, 1 / length)

    def forward(self, x: Tensor) -> Tensor:
        mean, peak = x.mean(self.others, keepdim=True), x.amax(self.others)
        logits = self.expand(self.squeeze(mean.flatten(1)).relu() + self.squeeze(peak).relu())
        return x * logits.sigmoid().reshape(mean.shape)


class SpaceGate(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.conv = nn.Conv3d(2, 1, 3, padding=1, bias=False)
        nn.init.zeros_(self.conv.weight)

    def forward(self, x: Tensor) -> Tensor:
        pooled = torch.cat([x.mean((1, 2), keepdim=True), x.amax((1, 2), keepdim=True)], 1)
        return x * self.conv(pooled).sigmoid()


class TCS3D(nn.Sequential):
    """The chosen gates, in the paper's order. Each starts at exactly one half everywhere."""

    def __init__(self, channels: int, frames: int, gates: Collection[str] = ("time", "channel", "space")) -> None:
        super().__init__()
        available = {"time": AxisGate(2, frames, 8), "channel": AxisGate(1, channels, 16), "space": SpaceGate()}
        for name, gate in available.items():
            if name in gates:
                self.add_module(name, gate)
