"""SlowFast (Feichtenhofer et al., 2019) with TCS3D at its end: BDSTA's network, in any size and either view."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import roi_align

from classroom_yolo.action.config import ActionConfig
from classroom_yolo.action.layers import Block, Lateral, stem
from classroom_yolo.action.tcs3d import TCS3D

_SLOW_TIME_KERNELS = (1, 1, 3, 3)
_MOTION_LIMIT = 48  # grey levels; clipping keeps int8's steps fine enough for small movements


def _at_size_of(x: Tensor, other: Tensor) -> Tensor:
    return functional.interpolate(x, size=[*x.shape[2:-2], *other.shape[-2:]])


class SlowFast(nn.Module):
    """Takes the arrays of `views.ActionInput` as tensors, and gives (people, classes) logits."""

    pixel_mean: Tensor
    pixel_std: Tensor
    calibration: Tensor

    def __init__(self, config: ActionConfig, classes: Sequence[str]) -> None:
        super().__init__()
        self.config, self.classes = config, list(classes)
        self.flat = flat = config.slow_frames == 1
        slow, fast = config.slow_width, config.fast_width
        fast_stem = stem(False, 1, fast, 3, 3) if config.fast_input == "motion" else stem(False, 3, fast, 5, 7)
        self.slow = nn.ModuleList([stem(flat, 3, slow, 1, 7)])
        self.fast = nn.ModuleList([fast_stem])
        self.laterals = nn.ModuleDict()
        for stage in range(len(config.slow_depths)):
            if stage or config.stem_lateral:
                self.laterals[str(stage)] = Lateral(fast, config.alpha, flat)
                slow += 2 * fast
            time = _SLOW_TIME_KERNELS[stage]
            slow = self._add_stage(self.slow, flat, slow, config.slow_width, config.slow_depths[stage], time)
            fast = self._add_stage(self.fast, False, fast, config.fast_width, config.fast_depths[stage], 3)
            if stage == 0 and config.view == "person":
                self.marker = nn.Parameter(torch.zeros(slow))
        self.attention = TCS3D(slow + fast, config.fast_frames, config.gates)
        self.dropout = nn.Dropout(config.dropout)
        by_cell = config.view == "person" and config.pooling == "cells"
        self.cells = math.ceil(config.size / config.stride) if by_cell else 1  # along a side, for the classifier
        self.classifier = nn.Linear((slow + fast) * self.cells**2, len(classes))
        self.register_buffer("pixel_mean", torch.tensor(config.pixel_mean) * 255, persistent=False)
        self.register_buffer("pixel_std", torch.tensor(config.pixel_std) * 255, persistent=False)
        self.register_buffer("calibration", torch.tensor([[1.0], [0.0]]).repeat(1, len(classes)))

    def _add_stage(self, pathway: nn.ModuleList, flat: bool, inputs: int, base: int, depth: int, time: int) -> int:
        stage = len(pathway) - 1
        width = base * 2**stage
        outputs = width * (4 if self.config.block == "bottleneck" else 1)
        dilation = 2 if stage == len(self.config.slow_depths) - 1 and self.config.dilate_last else 1
        stride = 2 if stage and dilation == 1 else 1
        rest = [Block(flat, outputs, width, outputs, time, 1, dilation) for _ in range(depth - 1)]
        pathway.append(nn.Sequential(Block(flat, inputs, width, outputs, time, stride, dilation), *rest))
        return outputs

    def _normalised(self, slow: Tensor, fast: Tensor) -> tuple[Tensor, Tensor]:
        slow, fast = (slow.float() - self.pixel_mean) / self.pixel_std, fast.float()
        if self.config.fast_input == "motion":
            fast = (fast - fast.mean(1, keepdim=True)).clamp(-_MOTION_LIMIT, _MOTION_LIMIT) / 16
        else:
            fast = (fast - self.pixel_mean) / self.pixel_std
        slow = slow.squeeze(1).permute(0, 3, 1, 2) if self.flat else slow.permute(0, 4, 1, 2, 3)
        return slow, fast.permute(0, 4, 1, 2, 3)

    def _marked(self, slow: Tensor, boxes: Tensor) -> Tensor:
        """Adds a learnt vector outside the person's box: their square often holds neighbours too."""
        cells = slow.shape[-1]
        edges = torch.arange(cells, device=slow.device).float()
        corners = boxes[:, 1:, None] * (cells / self.config.size)
        covered = (corners[:, 2:] - edges).clamp(0, 1) - (corners[:, :2] - edges).clamp(0, 1)
        outside = 1 - covered[:, 1, :, None] * covered[:, 0, None, :]
        mark = (outside[..., None] * self.marker).permute(0, 3, 1, 2).to(slow.dtype)
        return slow + (mark if self.flat else mark[:, :, None])

    def features(self, slow: Tensor, fast: Tensor, boxes: Tensor) -> Tensor:
        """(clips, channels, height, width), after attention and the mean over time."""
        slow, fast = self._normalised(slow, fast)
        for stage, (slow_stage, fast_stage) in enumerate(zip(self.slow, self.fast, strict=True)):
            slow, fast = slow_stage(slow), fast_stage(fast)
            if stage == 1 and self.config.view == "person":
                slow = self._marked(slow, boxes)
            if str(stage) in self.laterals:
                carried = self.laterals[str(stage)](fast)
                slow = torch.cat([slow, _at_size_of(carried.squeeze(2) if self.flat else carried, slow)], 1)
        gated = self.attention([slow[:, :, None] if self.flat else slow, _at_size_of(fast, slow)])
        # Each gate starts by halving the map. Undoing that lets a pretrained classifier keep its meaning.
        return gated * 2 ** len(self.attention.gates)

    def _pooled(self, maps: Tensor, boxes: Tensor) -> Tensor:
        """(people, features): what the classifier sees."""
        if self.config.view == "frame":
            return roi_align(maps.float(), boxes, 7, 1 / self.config.stride, 0).amax((2, 3))
        if self.config.pooling == "cells":
            return maps.flatten(1) * (self.config.stride / self.config.size)  # keeps the logits' scale at any size
        return maps.mean((2, 3))

    def logits(self, maps: Tensor, boxes: Tensor) -> Tensor:
        return self.classifier(self.dropout(self._pooled(maps, boxes)))

    def forward(self, slow: Tensor, fast: Tensor, boxes: Tensor) -> Tensor:
        return self.logits(self.features(slow, fast, boxes), boxes)

    def scores(self, slow: Tensor, fast: Tensor, boxes: Tensor) -> Tensor:
        """From 0 to 1, with 0.5 as the decision point."""
        return (self(slow, fast, boxes).float() * self.calibration[0] + self.calibration[1]).sigmoid()
