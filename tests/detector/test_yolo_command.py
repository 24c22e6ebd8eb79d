"""The stock `yolo` command, each time in a new process that may not connect anywhere."""

import numpy as np
import pandas as pd
import pytest
import torch
from PIL import Image
from ultralytics import YOLO

from classroom_yolo import hardware
from classroom_yolo.cli.main import main
from classroom_yolo.detector.plugin.loss import STATE_KEY
from classroom_yolo.settings import SHIPPED
from tests.media import ASSETS, street, write_video
from tests.offline import offline


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("yolo")
    for number in range(5):
        Image.fromarray(street((96, 128))).save(folder / f"{number}.png")
    rows = [(f"{number}.png", 6, 47, 29, 107) for number in range(5)]
    pd.DataFrame(rows, columns=["source", "x1", "y1", "x2", "y2"]).to_csv(folder / "labels.csv", index=False)
    assert main(["convert", str(folder / "labels.csv"), "--out", str(folder / "people")]) == 0
    arguments = ["model=cfg/dmsa.yaml", "data=people/data.yaml", f"project={folder}", "name=run", "device=cpu"]
    offline(folder, "yolo", "train", *arguments, "epochs=2", "imgsz=64", "batch=2", "save_period=1")
    return folder


def test_the_dataset_holds_the_boxes(folder):
    label = np.loadtxt(folder / "people/labels/val/000000.txt")
    assert label == pytest.approx([0, 17.5 / 96, 77 / 128, 23 / 96, 60 / 128], abs=1e-5)


def test_checkpoints_hold_our_blocks_and_no_loss(folder):
    names = torch.serialization.get_unsafe_globals_in_checkpoint(folder / "run/weights/epoch0.pt")
    assert not [name for name in names if "loss" in name.lower() or "__main__" in name]
    assert type(YOLO(folder / "run/weights/best.pt").model.model[10]).__name__ == "DAttention"


def test_a_resumed_run_keeps_the_mean_on_all_cores_in_channels_last(folder):
    path = folder / "run/weights/epoch0.pt"
    saved = YOLO(path).model.yaml[STATE_KEY]
    code = f"""
import torch
from ultralytics import YOLO
def show(trainer):
    layout = trainer.model.model[0].conv.weight.is_contiguous(memory_format=torch.channels_last)
    print("STATE", trainer.model.yaml[{STATE_KEY!r}]["one2many"], torch.get_num_threads(), layout)
model = YOLO({str(path)!r})
model.add_callback("on_train_epoch_start", show)
model.train(resume=True, plots=False)
"""
    assert saved["one2many"] < 1
    assert f"STATE {saved['one2many']} {hardware.cores()} True" in offline(folder, "python", "-c", code)


def test_val_and_predict(folder):
    assert "mAP50" in offline(
        folder, "yolo", "val", "model=run/weights/best.pt", "data=people/data.yaml", "plots=False"
    )
    source = f"source={ASSETS / 'bus.jpg'}"
    assert " person" in offline(folder, "yolo", "predict", f"model={SHIPPED / 'detector.pt'}", source, "save=False")


def test_track(tmp_path):
    write_video(tmp_path / "street.mp4", [street()] * 3)
    printed = offline(tmp_path, "yolo", "track", f"model={SHIPPED / 'detector.pt'}", "source=street.mp4", "save=False")
    assert printed.count(" person") == 3


@pytest.mark.parametrize(("kind", "made"), [("onnx", "model.onnx"), ("openvino", "model_openvino_model/model.xml")])
def test_exports_give_pytorchs_boxes_at_two_shapes(tmp_path, kind, made):
    import openvino

    (tmp_path / "model.pt").write_bytes((SHIPPED / "detector.pt").read_bytes())
    offline(tmp_path, "yolo", "export", "model=model.pt", f"format={kind}", "dynamic=True", "imgsz=96")
    exported = openvino.compile_model(tmp_path / made, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    original = YOLO(tmp_path / "model.pt").model.float().eval()
    for size in ((160, 224), (256, 96)):
        picture = torch.tensor(street(size)).permute(2, 0, 1)[None] / 255
        np.testing.assert_allclose(exported(picture.numpy())[0], original(picture)[0].detach(), atol=0.05)


@pytest.mark.parametrize("transform", [{"__class_fullname__": "Blurr"}, {"__class_fullname__": "Blur", "blur_limt": 3}])
def test_a_misspelt_augmentation_is_refused(folder, transform):
    where = {"data": folder / "people/data.yaml", "project": folder, "device": "cpu", "plots": False}
    with pytest.raises(ValueError, match=r"augmentations: .*Blur.* cannot be built"):
        YOLO("cfg/dmsa.yaml").train(**where, epochs=1, imgsz=64, augmentations=[{"transform": transform}])
