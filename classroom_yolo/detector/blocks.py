"""The blocks that DMSA-Net (Dong, Liu and Xie, 2025) adds to YOLOv10.

Checkpoints store these classes by module path and attribute name: moving or renaming them breaks every saved detector.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional


def _cell_centres(count: int, like: Tensor) -> Tensor:
    """Centres of `count` equal cells that span -1 to 1."""
    return (torch.arange(count, device=like.device).to(like.dtype) * 2 + 1) / count - 1


class DAttention(nn.Module):
    """Deformable attention (Xia et al., 2022) with a residual round it.

    `position` is "table" for the paper's relative position bias, or "conv" for a depthwise convolution of the queries.
    """

    def __init__(
        self,
        channels: int,
        heads: int = 8,
        groups: int = 4,
        stride: int = 1,
        offset_range: float = 4,
        position: str = "table",
        table_side: int = 15,
    ) -> None:
        super().__init__()
        if channels % heads or heads % groups:
            raise ValueError(f"DAttention cannot split {channels} channels into {heads} heads in {groups} groups")
        if position not in ("table", "conv"):
            raise ValueError(f"DAttention's position is 'table' or 'conv', not {position!r}")
        self.heads, self.groups, self.offset_range = heads, groups, offset_range
        width = channels // groups
        self.query, self.key, self.value, self.out = (nn.Conv2d(channels, channels, 1) for _ in range(4))
        self.offset_conv = nn.Conv2d(width, width, 3, stride, 1, groups=width)
        self.offset_norm = nn.LayerNorm(width)
        self.offset_out = nn.Linear(width, 2, bias=False)
        self.bias_table = self.position_conv = None
        if position == "table":
            self.bias_table = nn.Parameter(torch.randn(heads, table_side, table_side) * 0.01)
        else:
            self.position_conv = nn.Conv2d(channels, channels, 3, 1, 1, groups=channels)

    def sampling_points(self, query: Tensor) -> Tensor:
        """(B * groups, h, w, 2) positions as x, y, with the map spanning -1 to 1."""
        grouped = query.reshape(-1, query.shape[1] // self.groups, *query.shape[2:])
        hidden = self.offset_norm(self.offset_conv(grouped).permute(0, 2, 3, 1))
        offsets = self.offset_out(functional.gelu(hidden)).tanh() * self.offset_range
        height, width = offsets.shape[1:3]
        x = _cell_centres(width, offsets) + offsets[..., 0] / width
        y = _cell_centres(height, offsets)[:, None] + offsets[..., 1] / height
        return torch.stack((x, y), -1)

    def position_bias(self, table: Tensor, points: Tensor, height: int, width: int) -> Tensor:
        """(B, heads, keys, queries): the table, read bilinearly at each query-to-key displacement.

        Queries lie on a grid, so the interpolation splits into two small matrix products, far cheaper than sampling.
        """
        side = table.shape[-1]
        points = points.reshape(-1, self.groups, 1, points.shape[1] * points.shape[2], 2)
        knots = torch.arange(side, device=points.device).to(points.dtype)

        def weights(keys: Tensor, cells: int) -> Tensor:
            displacement = (_cell_centres(cells, keys) - keys[..., None]) / 2
            return (1 - (((displacement + 1) * (side - 1) / 2)[..., None] - knots).abs()).relu()

        rows = weights(points[..., 1], height).flatten(3, 4) @ table.reshape(self.groups, -1, side, side)
        rows = rows.reshape(*rows.shape[:3], -1, height, side)
        bias = rows @ weights(points[..., 0], width).transpose(-1, -2)
        return bias.flatten(4).flatten(1, 2)

    def forward(self, x: Tensor) -> Tensor:
        batch, channels, height, width = x.shape
        query = self.query(x)
        points = self.sampling_points(query)
        grouped = x.reshape(-1, channels // self.groups, height, width)
        samples = functional.grid_sample(grouped, points.to(x.dtype), align_corners=False)
        samples = samples.reshape(batch, channels, *samples.shape[2:])
        depth = channels // self.heads
        q, k, v = (t.reshape(batch, self.heads, depth, -1) for t in (query, self.key(samples), self.value(samples)))
        logits = k.transpose(2, 3) @ (q * depth**-0.5)
        if self.bias_table is not None:
            logits = logits + self.position_bias(self.bias_table, points, height, width)
        attended = (v @ logits.softmax(2)).reshape(batch, channels, height, width)
        if self.position_conv is not None:
            attended = attended + self.position_conv(query)
        return x + self.out(attended)


class BiFPNFusion(nn.Module):
    """One BiFPN node (Tan et al., 2020): a learnt weighted mean of maps, each brought to the last one's width."""

    def __init__(self, channels: Sequence[int]) -> None:
        super().__init__()
        width = channels[-1]
        self.weights = nn.Parameter(torch.ones(len(channels)))
        self.projections = nn.ModuleList(
            nn.Identity() if c == width else nn.Sequential(nn.Conv2d(c, width, 1, bias=False), nn.BatchNorm2d(width))
            for c in channels
        )

    def forward(self, maps: Sequence[Tensor]) -> Tensor:
        weights = self.weights.relu()
        shares = weights / (weights.sum() + 1e-4)
        terms = [shares[i] * project(maps[i]) for i, project in enumerate(self.projections)]
        return sum(terms[1:], terms[0])


class EMA(nn.Module):
    """Efficient Multi-scale Attention (Ouyang et al., 2023).

    The groups share weights. Repeating them spares the copy that folding groups into the batch would make. No map is
    reshaped either, since in channels-last that is a copy too.
    """

    def __init__(self, channels: int, groups: int = 8) -> None:
        super().__init__()
        if channels % groups:
            raise ValueError(f"EMA cannot split {channels} channels into {groups} groups")
        self.groups = groups
        width = channels // groups
        self.conv1x1 = nn.Conv2d(width, width, 1)
        self.conv3x3 = nn.Conv2d(width, width, 3, padding=1)
        self.norm = nn.GroupNorm(width, width)

    def _on_each_group(self, conv: nn.Conv2d, x: Tensor) -> Tensor:
        assert conv.bias is not None
        weight, bias = conv.weight.repeat(self.groups, 1, 1, 1), conv.bias.repeat(self.groups)
        return functional.conv2d(x, weight, bias, padding=conv.padding, groups=self.groups)

    def forward(self, x: Tensor) -> Tensor:
        width = self.norm.num_channels
        by_row = self._on_each_group(self.conv1x1, x.mean(3, keepdim=True)).sigmoid()
        by_column = self._on_each_group(self.conv1x1, x.mean(2, keepdim=True)).sigmoid()
        # A normalised channel's mean is its shift.
        scale, shift, from_x1 = (
            values.repeat(self.groups)[:, None, None]
            for values in (self.norm.weight, self.norm.bias, self.norm.bias.softmax(0))
        )
        x1 = x * by_row * by_column
        x1 = x1 - x1.mean((2, 3), keepdim=True)
        scale = scale * ((x1 * x1).mean((2, 3), keepdim=True).float() + self.norm.eps).rsqrt()
        x2 = self._on_each_group(self.conv3x3, x)
        from_x2 = x2.mean((2, 3)).reshape(-1, width).softmax(1).reshape(-1, self.groups * width, 1, 1)
        terms = x1 * (from_x2 * scale).to(x.dtype) + x2 * from_x1.to(x.dtype) + (from_x2 * shift).to(x.dtype)
        group = torch.arange(self.groups * width, device=x.device) // width
        return x * functional.conv2d(terms, (group[:, None] == group).to(x.dtype)[..., None, None]).sigmoid()
