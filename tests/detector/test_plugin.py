import subprocess
import sys

import numpy as np
import pytest
import torch
from torchvision.ops import box_convert, box_iou
from ultralytics.cfg import get_cfg
from ultralytics.nn import tasks
from ultralytics.utils.loss import BboxLoss

from classroom_yolo import hardware
from classroom_yolo.detector import people
from classroom_yolo.detector.plugin.loss import STATE_KEY
from tests.media import ROOT, TORCHRUN

DMSA = str(ROOT / "cfg/dmsa.yaml")


def build(config=DMSA, **changes):
    torch.manual_seed(0)
    model = tasks.DetectionModel(tasks.yaml_model_load(config) | changes, nc=1, verbose=False)
    model.args = get_cfg()
    return model


def batch(boxes=((0.3, 0.4, 0.4, 0.5), (0.7, 0.6, 0.4, 0.6))):
    """A picture for each box, showing it as a bright patch."""
    boxes = torch.tensor(boxes).reshape(-1, 4)
    pictures = torch.rand(2, 3, 64, 64, generator=torch.Generator().manual_seed(0)) * 0.2
    for picture, (x1, y1, x2, y2) in zip(pictures, (box_convert(boxes, "cxcywh", "xyxy") * 64).int(), strict=False):
        picture[:, y1:y2, x1:x2] = 1
    return {"img": pictures, "bboxes": boxes, "cls": torch.zeros(len(boxes), 1), "batch_idx": torch.arange(len(boxes))}


def test_the_yaml_has_the_papers_parts():
    names = [type(layer).__name__ for layer in build().model]
    assert names[9:11] == ["SPPF", "DAttention"]
    assert [row for row, name in enumerate(names) if name == "BiFPNFusion"] == [12, 15, 18, 21]
    assert names[23:] == ["EMA", "EMA", "EMA", "v10Detect"]


@pytest.mark.parametrize("shape", [(384, 640), (640, 384), (32, 640), (1280, 1280)])
def test_it_runs_at_any_shape(shape):
    with torch.no_grad():
        result = build().eval()(torch.rand(1, 3, *shape))[0]
    assert result.shape == (1, 5, shape[0] * shape[1] * 21 // 1024)
    assert result.isfinite().all()


def test_wise_iou_replaces_only_the_box_term_on_both_branches():
    wise, plain = build(), build(box_loss="ciou")
    predictions = wise(batch()["img"])
    for branch in ("one2many", "one2one"):
        ours, stock = (getattr(m.init_criterion(), branch).loss(predictions[branch], batch())[0] for m in (wise, plain))
        assert abs(ours[0] - stock[0]) > 0.01 * stock[0]
        torch.testing.assert_close(ours[1:], stock[1:])
        assert wise.yaml[STATE_KEY][branch] < 1


def test_validation_does_not_move_the_running_mean():
    model = build().eval()
    model(batch())
    assert model.yaml[STATE_KEY] == {"one2many": 1, "one2one": 1}


def test_a_misspelt_loss_is_refused():
    with pytest.raises(ValueError, match="wiou_v4"):
        build(box_loss="wiou_v4").init_criterion()


@pytest.mark.parametrize("bf16", [False, True])
@pytest.mark.parametrize("boxes", [(), ((0.5, 0.5, 0.0, 0.0), (0.5, 0.5, 0.5, 0.5))])
def test_odd_batches_train_in_the_processors_best_precision(boxes, bf16, monkeypatch):
    monkeypatch.setattr(hardware, "has_bf16", lambda: bf16)
    model, seen = build(), []
    model.model[0].register_forward_hook(lambda _, __, output: seen.append(output.dtype))
    loss = model(batch(boxes))[0].sum()
    loss.backward()
    assert seen == [torch.bfloat16 if bf16 else torch.float32]
    assert loss.isfinite() and all(p.grad.isfinite().all() for p in model.parameters() if p.grad is not None)


def test_yolov10n_weights_transfer_head_included():
    stock, ours = build("yolov10n.yaml"), build()
    for parameter in stock.parameters():
        parameter.data.fill_(0.125)
    ours.load(stock, verbose=False)
    assert all((parameter == 0.125).all() for parameter in ours.model[-1].parameters())
    moved = sum(p.numel() for p in ours.parameters() if (p == 0.125).all())
    assert moved / sum(p.numel() for p in ours.parameters()) > 0.75


def test_stock_models_are_untouched():
    model = build("yolov10n.yaml")
    torch.manual_seed(0)
    unwrapped, _ = tasks.parse_model.__wrapped__(tasks.yaml_model_load("yolov10n.yaml") | {"nc": 1}, 3, False)
    assert torch.equal(unwrapped[22].cv1.conv.weight, model.model[22].cv1.conv.weight)
    assert type(model.init_criterion().one2many.bbox_loss) is BboxLoss


@pytest.mark.parametrize("imports", ["ultralytics", "classroom_yolo.detector.network"])
def test_a_new_process_knows_our_blocks(imports, tmp_path):
    code = f"import {imports}; from ultralytics import YOLO; print(type(YOLO({DMSA!r}).model.model[10]).__name__)"
    result = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert result.stdout.split()[-1] == "DAttention"


def test_it_overfits_two_pictures_and_our_decoding_matches_ultralytics():
    model, examples = build(), batch()
    optimiser = torch.optim.AdamW([p for p in model.parameters() if p.requires_grad], 0.003, fused=True)
    for step in range(90):
        optimiser.param_groups[0]["lr"] = 0.003 * min(1, (90 - step) / 45)
        optimiser.zero_grad()
        model(examples)[0].sum().backward()
        optimiser.step()
    model.model[-1].eval()
    for module in model.modules():
        module.training |= isinstance(module, torch.nn.BatchNorm2d)  # two pictures give no useful running statistics
    with torch.no_grad():
        decoded, raw = model(examples["img"])
    truths = box_convert(examples["bboxes"], "cxcywh", "xyxy") * 64
    for index, truth in enumerate(truths):
        sides, logits = raw["one2many"]["boxes"][index].numpy(), raw["one2many"]["scores"][index, 0].numpy()
        found = people.decode(sides, logits, (64, 64), 0.3)
        best = decoded[index, :, decoded[index, 4].argmax()]
        np.testing.assert_allclose(found.boxes[0], box_convert(best[:4], "cxcywh", "xyxy"), atol=0.01)
        assert box_iou(torch.tensor(found.boxes[:1]), truth[None].double()).item() > 0.75


def test_two_ddp_workers_have_our_blocks_and_loss_and_share_gradients(tmp_path):
    """Ultralytics starts its workers in the same way, but only on GPUs."""
    (tmp_path / "worker.py").write_text("""
import torch
from torch import distributed
from ultralytics.cfg import get_cfg
from ultralytics.nn.tasks import DetectionModel

distributed.init_process_group("gloo")
model = DetectionModel("cfg/dmsa.yaml", nc=1, verbose=False)
model.args = get_cfg()
torch.manual_seed(distributed.get_rank())
box = torch.tensor([[0.5, 0.5, 0.6, 0.6]])
batch = {"img": torch.rand(2, 3, 64, 64), "bboxes": box, "cls": torch.zeros(1, 1), "batch_idx": torch.zeros(1)}
shared = torch.nn.parallel.DistributedDataParallel(model, find_unused_parameters=True)
shared(batch)[0].sum().backward()
gradient = sum(parameter.grad.abs().sum() for parameter in model.model[10].parameters())
with open(f"{distributed.get_rank()}.txt", "w") as file:
    print(type(model.model[10]).__name__, type(model.criterion.one2one.bbox_loss).__name__, float(gradient), file=file)
distributed.destroy_process_group()
""")
    subprocess.run([*TORCHRUN, "worker.py"], cwd=tmp_path, check=True)
    first, second = ((tmp_path / f"{rank}.txt").read_text().split() for rank in (0, 1))
    assert first == second and first[:2] == ["DAttention", "_WiseBoxLoss"] and float(first[2]) > 0
