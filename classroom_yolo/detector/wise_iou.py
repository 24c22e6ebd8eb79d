"""Wise-IoU box losses (Tong et al., 2023)."""

from dataclasses import dataclass

import torch
from torch import Tensor

VERSIONS = {"wiou_v1": 1, "wiou_v2": 2, "wiou_v3": 3}
ALPHA, DELTA = 1.9, 3.0
_EPSILON = 1e-7


def focusing_gain(outlier_degree: Tensor) -> Tensor:
    """Version 3's weight: highest for ordinary boxes, low for easy ones and for outliers."""
    return outlier_degree / (DELTA * ALPHA ** (outlier_degree - DELTA))


def momentum_for(steps: int) -> float:
    """The momentum at which the running mean has forgotten 95% of its start a tenth of the way through a run."""
    return float(1 - 0.05 ** (1 / max(steps / 10, 1)))


@dataclass
class WiseIoU:
    version: int = 3
    momentum: float = 0.01
    mean: float = 1.0

    def __call__(self, predicted: Tensor, target: Tensor, training: bool) -> Tensor:
        """The (N,) fp32 losses of (N, 4) corner boxes. Only training moves the running mean of 1 - IoU."""
        low, high = predicted.float().split(2, -1)
        target_low, target_high = target.float().split(2, -1)
        overlap = (torch.minimum(high, target_high) - torch.maximum(low, target_low)).clamp(min=0).prod(-1)
        union = (high - low).prod(-1) + (target_high - target_low).prod(-1) - overlap
        miss = 1 - overlap / (union + _EPSILON)
        distance = ((low + high - target_low - target_high) / 2).square().sum(-1)
        diagonal = (torch.maximum(high, target_high) - torch.minimum(low, target_low)).square().sum(-1)
        loss = (distance / (diagonal.detach() + _EPSILON)).exp() * miss
        if training and len(miss) and (batch_mean := miss.detach().mean()).isfinite():
            self.mean += self.momentum * (batch_mean.item() - self.mean)
        outlier_degree = miss.detach().clamp(min=0) / max(self.mean, _EPSILON)
        if self.version == 2:
            return outlier_degree.sqrt() * loss
        return focusing_gain(outlier_degree) * loss if self.version == 3 else loss
