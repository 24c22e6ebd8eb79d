"""TCS3D, BDSTA's attention over time, channels and space (arXiv 2310.02523, eqs. 4 to 6).

The paper's map repeats each slow frame to the fast pathway's length. That map is never built here: after the time
gate, all that is used of it is its mean and its peak over time, and those come to the same numbers at far less cost.
"""

from collections.abc import Collection, Sequence

import torch
from torch import Tensor, nn


class AxisGate(nn.Module):
    """sigmoid(MLP(mean) + MLP(peak)), all three of shape (B, length)."""

    def __init__(self, length: int, reduction: int) -> None:
        super().__init__()
        hidden = max(1, length // reduction)
        self.squeeze, self.expand = nn.Linear(length, hidden, bias=False), nn.Linear(hidden, length, bias=False)
        nn.init.zeros_(self.expand.weight)
        if hidden == 1:  # its inputs are never negative, so with positive weights the lone unit starts alive
            nn.init.constant_(self.squeeze.weight, 1 / length)

    def forward(self, mean: Tensor, peak: Tensor) -> Tensor:
        return self.expand(self.squeeze(mean).relu() + self.squeeze(peak).relu()).sigmoid()


class SpaceGate(nn.Module):
    """(B, 1, H, W) from a mean and a peak of shape (B, H, W)."""

    def __init__(self) -> None:
        super().__init__()
        self.conv = nn.Conv3d(2, 1, 3, padding=1, bias=False)
        nn.init.zeros_(self.conv.weight)

    def forward(self, mean: Tensor, peak: Tensor) -> Tensor:
        return self.conv(torch.stack([mean, peak], 1)[:, :, None]).squeeze(2).sigmoid()


class TCS3D(nn.Module):
    """The chosen gates, in the paper's order. Each starts at exactly one half everywhere."""

    def __init__(self, channels: int, frames: int, gates: Collection[str] = ("time", "channel", "space")) -> None:
        super().__init__()
        self.channels, self.frames, self.gates = channels, frames, frozenset(gates)
        available = {"time": AxisGate(frames, 8), "channel": AxisGate(channels, 16), "space": SpaceGate()}
        for name, gate in available.items():
            if name in gates:
                self.add_module(name, gate)

    def _time_weights(self, pathways: Sequence[Tensor]) -> Tensor:
        def each_frame(values: Tensor) -> Tensor:
            return values[:, :, None].expand(-1, -1, self.frames // int(values.shape[1])).flatten(1)

        means = [each_frame(x.mean((1, 3, 4))) * (int(x.shape[1]) / self.channels) for x in pathways]
        peaks = [each_frame(x.amax((1, 3, 4))) for x in pathways]
        return self.get_submodule("time")(torch.stack(means).sum(0), torch.stack(peaks).amax(0))

    def forward(self, pathways: Sequence[Tensor]) -> Tensor:
        """From (B, C, T, H, W) maps that are nowhere negative, the gated map's (B, C, H, W) mean over time."""
        means, peaks = pathways, pathways
        if "time" in self.gates:
            weights = self._time_weights(pathways)
            repeats = [weights.reshape(-1, 1, int(x.shape[2]), 1, 1, self.frames // int(x.shape[2])) for x in pathways]
            means = [x * each.mean(5) for x, each in zip(pathways, repeats, strict=True)]
            peaks = [x * each.amax(5) for x, each in zip(pathways, repeats, strict=True)]
        mean = torch.cat([x.squeeze(2) if int(x.shape[2]) == 1 else x.mean(2) for x in means], 1)
        peak = torch.cat([x.squeeze(2) if int(x.shape[2]) == 1 else x.amax(2) for x in peaks], 1)
        if "channel" in self.gates:
            weights = self.get_submodule("channel")(mean.mean((2, 3)), peak.amax((2, 3)))[:, :, None, None]
            mean, peak = mean * weights, peak * weights
        if "space" in self.gates:
            mean = mean * self.get_submodule("space")(mean.mean(1), peak.amax(1))
        return mean
