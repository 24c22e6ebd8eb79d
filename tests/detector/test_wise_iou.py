import math

import pytest
import torch

from classroom_yolo.detector.wise_iou import WiseIoU, focusing_gain, momentum_for

BOX, TARGET = torch.tensor([[0.0, 0, 2, 2]]), torch.tensor([[1.0, 1, 3, 3]])
MISS = 6 / 7
V1 = math.exp(2 / 18) * MISS


def test_the_gain_has_its_published_values():
    assert focusing_gain(torch.tensor([3, 1, 1.558])).tolist() == pytest.approx([1, 1.2033, 1.3104], abs=1e-4)
    degrees = torch.linspace(0, 6, 6001)
    assert degrees[focusing_gain(degrees).argmax()].item() == pytest.approx(1.558, abs=2e-3)


@pytest.mark.parametrize(
    ("version", "expected"), [(1, V1), (2, math.sqrt(2 * MISS) * V1), (3, 2 * MISS / (3 * 1.9 ** (2 * MISS - 3)) * V1)]
)
def test_each_version_by_hand(version, expected):
    assert WiseIoU(version, mean=0.5)(BOX, TARGET, False).item() == pytest.approx(expected, rel=1e-5)


def test_no_gradient_flows_through_the_enclosing_box_or_the_gain():
    box = BOX.clone().requires_grad_()
    WiseIoU(3)(box, TARGET, False).backward()
    # Moving x1 right shrinks the union by 2, and d squared by 1.
    expected = math.exp(1 / 9) * (-2 / 49 - MISS / 18) * MISS / (3 * 1.9 ** (MISS - 3))
    assert box.grad[0, 0].item() == pytest.approx(expected, rel=1e-4)


def test_the_mean_moves_only_in_training_and_not_on_an_empty_batch():
    loss = WiseIoU(momentum=0.5)
    loss(BOX, TARGET, False)
    loss(BOX[:0], TARGET[:0], True)
    assert loss.mean == 1
    loss(BOX, TARGET, True)
    assert loss.mean == pytest.approx((1 + MISS) / 2)
    assert (1 - momentum_for(1000)) ** 100 == pytest.approx(0.05)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
@pytest.mark.parametrize("version", [1, 2, 3])
def test_identical_and_empty_boxes_stay_finite(version, dtype):
    boxes = torch.tensor([[0, 0, 600, 600], [5, 5, 5, 5], [1, 1, 1, 9]], dtype=dtype, requires_grad=True)
    losses = WiseIoU(version)(boxes, boxes.detach(), True)
    losses.sum().backward()
    assert losses[0].item() == pytest.approx(0, abs=1e-6)
    assert losses.isfinite().all() and boxes.grad.isfinite().all()
