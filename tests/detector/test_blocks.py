import pytest
import torch
from torch.nn import functional

from classroom_yolo.detector.blocks import EMA, BiFPNFusion, DAttention


@pytest.fixture(autouse=True)
def seed():
    torch.manual_seed(0)


def shaken(block):
    for parameter in block.parameters():
        parameter.data.normal_(0, 0.4)
    return block


def test_fusion_is_a_normalised_mean_that_ignores_negative_weights():
    node = BiFPNFusion([2, 2, 2])
    maps = [torch.full((1, 2, 1, 1), value) for value in (2.0, 100.0, 6.0)]
    assert node(maps).flatten()[0].item() == pytest.approx(108 / 3.0001)
    node.weights.data = torch.tensor([1.0, -5.0, 3.0])
    assert node(maps).flatten()[0].item() == pytest.approx(20 / 4.0001)


def test_fusion_takes_the_width_of_its_last_input():
    assert BiFPNFusion([8, 4])([torch.rand(2, 8, 3, 3), torch.rand(2, 4, 3, 3)]).shape == (2, 4, 3, 3)


def test_ema_follows_its_formula_group_by_group():
    block, x = shaken(EMA(12, groups=3)), torch.randn(2, 12, 5, 7)
    expected = []
    for group in x.split(4, 1):
        joined = block.conv1x1(torch.cat([group.mean(3), group.mean(2)], 2)[..., None])[..., 0]
        x1 = block.norm(group * joined[:, :, :5, None].sigmoid() * joined[:, :, None, 5:].sigmoid())
        x2 = block.conv3x3(group)
        w = sum(torch.einsum("bc,bchw->bhw", a.mean((2, 3)).softmax(1), b) for a, b in ((x1, x2), (x2, x1)))
        expected.append(group * w[:, None].sigmoid())
    torch.testing.assert_close(block(x), torch.cat(expected, 1), atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize("position", ["table", "conv"])
def test_deformable_attention_follows_its_formula_head_by_head(position):
    block, x = shaken(DAttention(16, heads=4, groups=2, position=position)), torch.randn(2, 16, 3, 5)
    grid = torch.tensor([[(2 * j + 1) / 5 - 1, (2 * i + 1) / 3 - 1] for i in range(3) for j in range(5)])

    def sample(maps, points):
        return functional.grid_sample(maps[None], points[None], align_corners=False)[0]

    for picture, result in zip(x, block(x), strict=True):
        q, points = block.query(picture), []
        for group in q.split(8):
            hidden = functional.gelu(block.offset_norm(block.offset_conv(group).flatten(1).T))
            points.append(grid + 4 * block.offset_out(hidden).tanh() / torch.tensor([5, 3]))
        samples = torch.cat([sample(group, at[None]) for group, at in zip(picture.split(8), points, strict=True)])
        heads = []
        for head, parts in enumerate(
            zip(*(t.flatten(1).split(4) for t in (q, block.key(samples), block.value(samples))), strict=True)
        ):
            logits = parts[0].T @ parts[1] / 2
            if position == "table":
                apart = (grid[:, None] - points[head // 2]) / 2
                logits += functional.grid_sample(block.bias_table[head, None, None], apart[None], align_corners=True)[
                    0, 0
                ]
            heads.append(parts[2] @ logits.softmax(1).T)
        attended = torch.cat(heads).reshape(16, 3, 5) + (block.position_conv(q) if position == "conv" else 0)
        torch.testing.assert_close(result, picture + block.out(attended), atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("shape", [(1, 1), (1, 20), (7, 2)])
@pytest.mark.parametrize("make", [DAttention, lambda c: DAttention(c, stride=2), EMA])
def test_any_shape_gives_every_parameter_a_finite_gradient(make, shape):
    block, x = make(32), torch.randn(1, 32, *shape)
    result = block(x)
    result.sum().backward()
    assert result.shape == x.shape
    assert all(parameter.grad.isfinite().all() for parameter in block.parameters())
