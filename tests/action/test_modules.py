import math

import numpy as np
import pytest
import torch
from torchvision.models import resnet18
from torchvision.ops import sigmoid_focal_loss

from classroom_yolo.action import checkpoint, views
from classroom_yolo.action.calibration import calibrate
from classroom_yolo.action.config import ActionConfig
from classroom_yolo.action.fbce import fbce
from classroom_yolo.action.pretrained import load_earlier, load_resnet
from classroom_yolo.action.recipe import read_recipe
from classroom_yolo.action.slowfast import SlowFast
from classroom_yolo.action.tcs3d import TCS3D
from classroom_yolo.errors import InputError
from classroom_yolo.metrics.ranking import average_precision
from classroom_yolo.video.picture import Picture
from tests.media import ROOT

R50 = read_recipe(ROOT / "cfg/action/r50.yaml").model
BOXES = np.array([[10.0, 10, 40, 50], [50, 5, 90, 60]])


def noise_input(config):
    frames = np.random.default_rng(0).integers(0, 256, (config.fast_frames, 64, 96, 3), np.uint8)
    return [torch.from_numpy(array) for array in views.cut(config, list(map(Picture.from_rgb, frames)), BOXES)]


def test_fbce_by_hand_with_an_unknown_label():
    logits = torch.logit(torch.tensor([[0.8, 0.3, 0.99]])).requires_grad_()
    loss = fbce(logits, torch.tensor([[1, 0, math.nan]]), gamma=2, alpha=0.25)
    loss.backward()
    assert loss.item() == pytest.approx((-0.25 * 0.2**2 * math.log(0.8) - 0.75 * 0.3**2 * math.log(0.7)) / 2, rel=1e-5)
    assert logits.grad[0, 2] == 0
    assert fbce(logits, torch.full((1, 3), math.nan)).item() == 0


@pytest.mark.parametrize("gamma", [0, 0.1, 1, 5])
def test_fbce_is_the_focal_loss_and_survives_saturation(gamma):
    logits = torch.tensor([-200, -3, 0.5, 2, 200], requires_grad=True)
    labels = torch.tensor([0.0, 1, 0, 1, 1])
    loss = fbce(logits, labels, gamma, 0.4)
    loss.backward()
    torch.testing.assert_close(loss, sigmoid_focal_loss(logits, labels, 0.4, gamma, "mean"))
    assert logits.grad.isfinite().all()


@pytest.mark.parametrize("gates", [(), ("time",), ("channel",), ("space",), ("space", "time", "channel")])
@pytest.mark.parametrize("slow_frames", [1, 4])
def test_tcs3d_follows_its_formulas_in_the_papers_order(gates, slow_frames):
    torch.manual_seed(0)
    block, slow, fast = TCS3D(32, 16, gates), torch.rand(24, slow_frames, 3, 4), torch.rand(8, 16, 3, 4) * 1.1
    x = torch.cat([slow.repeat_interleave(16 // slow_frames, 1), fast])
    torch.testing.assert_close(block([slow[None], fast[None]])[0], x.mean(1) / 2 ** len(gates))
    for parameter in block.parameters():
        parameter.data.normal_(std=0.5)

    def weights(gate, rows):
        return sum(
            gate.expand.weight @ (gate.squeeze.weight @ v).relu() for v in (rows.mean(1), rows.amax(1))
        ).sigmoid()

    y = x
    if "time" in gates:
        y = y * weights(block.time, y.transpose(0, 1).flatten(1))[:, None, None]
    if "channel" in gates:
        y = y * weights(block.channel, y.flatten(1))[:, None, None, None]
    if "space" in gates:
        maps = torch.stack([y.mean((0, 1)), y.amax((0, 1))])
        y = y * torch.conv2d(maps, block.space.conv.weight[:, :, 1], padding=1).sigmoid()
    torch.testing.assert_close(block([slow[None], fast[None]])[0], y.mean(1))


@pytest.mark.parametrize("view", ["person", "frame"])
@pytest.mark.parametrize("base", [ActionConfig(), R50], ids=["compact", "r50"])
def test_every_size_and_view_trains_both_pathways(base, view):
    config = ActionConfig(**vars(base) | {"view": view, "size": 48})
    model = SlowFast(config, ["a", "b", "c"])
    logits = model(*noise_input(config))
    logits.square().sum().backward()
    assert logits.shape == (2, 3)
    assert not torch.equal(logits[0], logits[1])
    for part in (model.slow, model.fast, model.laterals):
        assert all(parameter.grad.abs().sum() > 0 for parameter in part.parameters())


def test_r50_has_the_published_shape():
    model = SlowFast(ActionConfig(**vars(R50) | {"gates": ()}), list(map(str, range(400))))
    assert model.classifier.in_features == 2304
    assert sum(parameter.numel() for parameter in model.parameters()) == 34_566_488
    assert (len(R50.offsets), len(R50.slow_places), R50.offsets[16]) == (32, 8, 0)


def test_the_slow_pathway_starts_as_the_resnet():
    torch.manual_seed(0)
    resnet, model = resnet18().eval(), SlowFast(ActionConfig(), ["a"]).eval()
    inputs = noise_input(model.config)
    with torch.no_grad():
        load_resnet(model, resnet.state_dict())
        pictures = ((inputs[0][:, 0] - model.pixel_mean) / model.pixel_std).permute(0, 3, 1, 2)
        expected = torch.nn.Sequential(*list(resnet.children())[:-3])(pictures)
        torch.testing.assert_close(model.features(*inputs)[:, :256], expected, atol=1e-4, rtol=1e-4)


def test_fine_tuning_matches_classes_by_name():
    config = ActionConfig(slow_width=8)
    earlier, model = SlowFast(config, ["a", "b"]).eval(), SlowFast(config, ["new", "b", "a"]).eval()
    load_earlier(model, earlier)
    torch.testing.assert_close(model(*noise_input(config))[:, [2, 1]], earlier(*noise_input(config)))


def test_a_larger_model_starts_with_the_smaller_ones_classifier():
    earlier, model = (SlowFast(ActionConfig(slow_width=8, size=size), ["a"]).eval() for size in (48, 96))
    load_earlier(model, earlier)
    even = torch.rand(1, model.attention.channels, 1, 1)
    logits = [each.logits(even.expand(-1, -1, each.cells, each.cells), None) for each in (earlier, model)]
    torch.testing.assert_close(*logits)


def test_a_checkpoint_describes_itself(tmp_path):
    model = SlowFast(ActionConfig(slow_width=8, gates=("time",), view="frame"), ["举手", "b"]).eval()
    model.calibration[1] = 2
    checkpoint.save(model, tmp_path / "m.safetensors", {})
    loaded = checkpoint.load(tmp_path / "m.safetensors")
    assert (loaded.config, loaded.classes) == (model.config, model.classes)
    assert torch.equal(loaded.scores(*noise_input(model.config)), model.scores(*noise_input(model.config)))
    (tmp_path / "m.safetensors").write_text("text")
    with pytest.raises(InputError, match="not a safetensors"):
        checkpoint.load(tmp_path / "m.safetensors")


def test_calibration_puts_the_decision_point_between_the_classes():
    logits = np.r_[np.linspace(-9, -6, 50), np.linspace(-4, -3, 6), 5][:, None]
    labels = np.r_[np.zeros(50), np.ones(6), np.nan][:, None]
    scale, shift = calibrate(logits, labels, gamma=1)
    assert ((logits * scale + shift > 0) == labels)[:-1].all()


def test_average_precision_by_hand():
    assert average_precision(np.array([1, 0, 1, 0]), np.array([4.0, 3, 2, 1])) == pytest.approx((1 + 2 / 3) / 2)
    assert average_precision(np.array([1, 0]), np.array([1.0, 1]), positives=2) == 0.25


def test_a_persons_clip_is_the_square_round_their_box():
    pixels = np.zeros((400, 600, 3), np.uint8)
    pixels[100:300, 250:350] = 255
    slow, fast, boxes = views.cut(ActionConfig(), [Picture.from_rgb(pixels)] * 8, np.array([[250.0, 100, 350, 300]]))
    assert boxes.tolist() == [[0, 28, 8, 68, 88]]
    rows, columns = np.nonzero(slow[0, 0, :, :, 0] > 127)
    assert (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1) == (28, 8, 68, 88)
    assert (fast[0] > 127).sum() == 8 * 20 * 40


def test_headroom_lifts_the_square():
    pictures, box = [Picture.from_rgb(np.zeros((400, 600, 3), np.uint8))] * 8, np.array([[250.0, 100, 350, 300]])
    assert views.cut(ActionConfig(headroom=0.1), pictures, box).boxes.tolist() == [[0, 28, 16, 68, 96]]


def test_a_class_that_the_model_cannot_tell_is_not_reported_more_often_than_it_occurs():
    rng = np.random.default_rng(0)
    logits, labels = rng.normal(size=(1000, 1)), (rng.random((1000, 1)) < 0.03).astype(float)
    scale, shift = calibrate(logits, labels, gamma=1)
    assert (logits * scale + shift > 0).sum() == labels.sum()
