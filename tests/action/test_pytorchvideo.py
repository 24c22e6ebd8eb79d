import pytest
import torch
from pytorchvideo.models.hub import slowfast_r50, slowfast_r50_detection

from classroom_yolo.action.config import ActionConfig
from classroom_yolo.action.pretrained import start_from
from classroom_yolo.action.recipe import read_recipe
from classroom_yolo.action.slowfast import SlowFast
from tests.media import ROOT


@pytest.mark.parametrize("dataset", ["ava", "kinetics"])
@torch.no_grad()
def test_its_checkpoints_load_and_give_its_outputs(tmp_path, dataset):
    torch.manual_seed(0)
    theirs = (slowfast_r50_detection if dataset == "ava" else slowfast_r50)().eval()
    for layer in theirs.modules():
        if isinstance(layer, torch.nn.BatchNorm3d):  # some start at zero, which would hide whole branches
            layer.weight.uniform_(0.4, 0.9)
            layer.running_mean.normal_(0, 0.1)
    torch.save({"model_state": theirs.state_dict()}, tmp_path / "model.pyth")
    config = ActionConfig(**vars(read_recipe(ROOT / "cfg/action/r50.yaml").model) | {"dilate_last": dataset == "ava"})
    ours = SlowFast(config, list(map(str, range(80)))).eval()
    start_from(ours, str(tmp_path / "model.pyth"))

    clip = torch.randint(0, 256, (1, 32, 64, 80, 3), dtype=torch.uint8)
    boxes = torch.tensor([[0, 4.0, 8, 40, 60], [0, 30, 0, 80, 50]])
    normalised = (clip.permute(0, 4, 1, 2, 3) / 255 - 0.45) / 0.225
    pathways = [normalised[:, :, torch.linspace(0, 31, 8).long()], normalised]
    inputs = clip[:, config.slow_places], clip, boxes
    if dataset == "ava":
        expected, result = theirs(pathways, boxes), ours.scores(*inputs)
    else:
        for block in theirs.blocks[:5]:
            pathways = block(pathways)
        expected, result = torch.cat([maps.mean(2) for maps in pathways], 1), ours.features(*inputs)
    assert expected.std() > 0.01
    torch.testing.assert_close(result, expected, atol=1e-4, rtol=1e-4)
