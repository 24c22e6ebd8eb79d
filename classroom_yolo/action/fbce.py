"""FBce, BDSTA's focal binary cross-entropy. Eq. 7's second logarithm is read as a misprint."""

import torch
from torch import Tensor
from torch.nn.functional import logsigmoid


def fbce(logits: Tensor, labels: Tensor, gamma: float = 1.0, alpha: float = 0.5) -> Tensor:
    """The mean over known labels; NaN marks an unknown one. Gamma 0 gives half of plain BCE."""
    positive, known = labels == 1, ~labels.isnan()
    margin = torch.where(positive, logits, -logits).float()
    # In logarithms: for a gamma below 1, the power's gradient is infinite once a score saturates.
    losses = -torch.where(positive, alpha, 1 - alpha) * (gamma * logsigmoid(-margin)).exp() * logsigmoid(margin)
    return (losses * known).sum() / known.sum().clamp(min=1)
