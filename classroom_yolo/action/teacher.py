"""Distillation: beside its labels, the model learns to foretell what DINOv2 sees in each part of a person.

Eight labels say little about a picture, and a model soon knows them by heart. The teacher's features do not run out.
"""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import roi_align

from classroom_yolo import hardware
from classroom_yolo.action.config import ActionConfig
from classroom_yolo.action.slowfast import SlowFast
from classroom_yolo.errors import InputError
from classroom_yolo.formats.table import BOX
from classroom_yolo.video.labelled import labelled_clips

_PATCHES, _CELLS, _DEPTH = 10, 5, 128  # along a side of the teacher's input; along a side of a hint; numbers in a cell
_MAX_FITTED = 4000


def _regions(boxes: Tensor) -> Tensor:
    """Each box with a margin, and widened if it is narrow."""
    centres, sides = (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]
    halves = sides.maximum(0.7 * sides.amax(1, keepdim=True)) * 0.56
    return torch.cat([centres - halves, centres + halves], 1)


@torch.no_grad()
def _features(name: str, tables: Sequence[pd.DataFrame], device: torch.device) -> Iterator[Tensor]:
    """(people, cells, cells, channels) for each keyframe."""
    try:
        from transformers import Dinov2Model

        teacher = Dinov2Model.from_pretrained(name, use_safetensors=True).to(device)  # type: ignore[arg-type]
    except ImportError:
        raise InputError("a recipe with a teacher needs Transformers: run `pip install transformers`") from None
    except (OSError, ValueError):
        raise InputError(f"{name}: neither a folder nor a Hugging Face name of a DINOv2 model") from None
    size = _PATCHES * teacher.config.patch_size
    mean, spread = torch.tensor([ActionConfig.pixel_mean, ActionConfig.pixel_std])
    for clip, rows in (keyframe for table in tables for keyframe in labelled_clips(table)):
        regions = _regions(torch.tensor(rows[BOX].to_numpy(float))).tolist()
        pixels = torch.tensor(np.array([clip.key.cut(region, (size, size)) for region in regions]))
        with hardware.autocast(device):
            tokens = teacher(((pixels / 255 - mean) / spread).permute(0, 3, 1, 2).to(device)).last_hidden_state
        patches = tokens[:, 1:].float().mT.unflatten(2, (_PATCHES, _PATCHES))
        yield functional.adaptive_avg_pool2d(patches, _CELLS).permute(0, 2, 3, 1).half().cpu()


def hints_for(name: str, tables: Sequence[pd.DataFrame], device: torch.device) -> np.ndarray:
    """(people, depth, cells, cells): the features' main components, half whitened so that no few dominate."""
    features = torch.cat(list(_features(name, tables, device)))
    sample = features[:: len(features) // _MAX_FITTED + 1].float()
    usual = sample.mean(0)  # for each cell, or position alone would be most of a hint
    variances, axes = (part[..., -_DEPTH:] for part in torch.linalg.eigh((sample - usual).flatten(0, 2).T.cov()))
    spreads = variances.clamp(min=1e-8).sqrt()
    projection = axes / (spreads * spreads.mean()).sqrt()
    hints = [((part.float() - usual) @ projection).half() for part in features.split(_MAX_FITTED)]
    return torch.cat(hints).permute(0, 3, 1, 2).numpy()


class Pupil(nn.Module):
    """A model in training. If `taught`, it has a second head, which guesses the hints and is never shipped."""

    def __init__(self, model: SlowFast, taught: bool) -> None:
        super().__init__()
        self.model = model
        layers = [nn.Linear(model.attention.channels, 384), nn.GELU(), nn.Linear(384, _DEPTH)] if taught else []
        self.head = nn.Sequential(*layers)

    def forward(self, slow: Tensor, fast: Tensor, boxes: Tensor, hints: Tensor) -> tuple[Tensor, Tensor]:
        """The logits, and the mean square error of its guess."""
        maps = self.model.features(slow, fast, boxes)
        logits = self.model.logits(maps, boxes)
        if not self.head:
            return logits, logits.new_zeros(())
        regions = torch.cat([boxes[:, :1], _regions(boxes[:, 1:])], 1)
        cells = roi_align(maps.float(), regions, _CELLS, 1 / self.model.config.stride, 1, aligned=True)
        return logits, functional.mse_loss(
            self.head(cells.permute(0, 2, 3, 1)).float(), hints.float().permute(0, 2, 3, 1)
        )
