import subprocess

import pandas as pd
import pytest
import torch
from ultralytics.cfg import get_cfg
from ultralytics.nn import tasks

from classroom_yolo.ablation import detector_rows
from classroom_yolo.ablation.study import choose_rows
from classroom_yolo.configuration import read_yaml
from classroom_yolo.metrics.frame_map import small_box_ap
from tests.action.toys import photos, write_recipe
from tests.media import BOX, ROOT

ROWS = choose_rows("detector", detector_rows.Row, None)


def build(config):
    model = tasks.DetectionModel(config, nc=2, verbose=False)
    model.args = get_cfg()
    return model


@pytest.mark.parametrize("name", ROWS)
def test_each_detector_row_has_its_parts_and_takes_a_step(name):
    row, model = ROWS[name], build(detector_rows.model_of(ROWS[name]))
    kinds = [type(layer).__name__ for layer in model.model]
    assert kinds.count("DAttention") == (0 if row.stock else len(row.attention))
    assert kinds.count("EMA") == 3 * (row.neck == "msafps" and not row.stock)
    box = {"bboxes": torch.tensor([[0.5, 0.5, 0.6, 0.6]]), "cls": torch.zeros(1, 1), "batch_idx": torch.zeros(1)}
    model(box | {"img": torch.rand(2, 3, 64, 64)})[0].sum().backward()
    assert model.model[0].conv.weight.grad.abs().sum() > 0
    assert ("wise_iou_state" in model.yaml) == (row.box_loss != "ciou")


@pytest.mark.parametrize(("name", "stock"), [("baseline", "yolov10n"), ("yolov5n",) * 2, ("yolov8n",) * 2])
def test_the_baselines_are_the_stock_networks(name, stock):
    ours, theirs = (build(config).state_dict() for config in (detector_rows.model_of(ROWS[name]), f"{stock}.yaml"))
    assert {key: value.shape for key, value in ours.items()} == {key: value.shape for key, value in theirs.items()}


def test_small_boxes_are_scored_apart_from_large_ones():
    def boxes(*rows):
        return pd.DataFrame(rows, columns=[*BOX, "score"]).assign(source="a", time_s=0, behaviour="reads")

    labels = boxes((0, 0, 10, 10, 1), (20, 0, 30, 10, 1), (40, 0, 90, 50, 1))
    found = boxes((40, 0, 90, 50, 0.9), (100, 0, 150, 50, 0.8), (60, 60, 70, 70, 0.7), (0, 0, 10, 10, 0.6))
    assert small_box_ap(labels, found, 15) == 0.25  # one of two, behind one small false alarm


def test_every_action_row_runs_and_a_second_run_only_adds(cli, tmp_path):
    photos(tmp_path, "train"), photos(tmp_path, "val")
    recipe, out = write_recipe(tmp_path, examples_per_epoch=8), tmp_path / "out"
    command = "ablate", "action", tmp_path, "--recipe", recipe, "--out", out, "--epochs"
    cli(*command, 1, "--seeds", 0)
    runs = pd.read_csv(out / "runs.csv").set_index("row")
    assert list(runs.index) == list(read_yaml(ROOT / "cfg/ablation/action.yaml"))
    assert runs["M parameters"]["plain"] < runs["M parameters"]["tcs"] == runs["M parameters"]["tcs-fbce"]
    printed = cli(*command, 1, "--rows", "plain").out
    assert "plain, seed 1" in printed and "seed 0" not in printed
    both = pd.read_csv(out / "runs.csv").query("row == 'plain'").mAP * 100
    assert f"| plain | 2 | {both.mean():.1f} ± {both.std():.1f} | 73.61 |" in printed
    assert "other data, epochs or settings" in cli(*command, 2, status=1).err
    assert "no row is named tsc" in cli(*command, 1, "--rows", "tsc", status=1).err


def test_the_detectors_ablation_writes_its_table_and_its_model_exports(cli, tmp_path):
    labels, out = photos(tmp_path, "a"), tmp_path / "out"
    cli("convert", labels, "--behaviours", "--val", photos(tmp_path, "b"), "--out", tmp_path / "data")
    (tmp_path / "recipe.yaml").write_text("imgsz: 64\nbatch: 8\n")
    command = "ablate", "detector", tmp_path / "data", "--recipe", tmp_path / "recipe.yaml", "--out", out
    printed = cli(*command, "--rows", "baseline", "dmsa", "--seeds", 3, "--epochs", 1).out
    assert (
        "| mAP50 | paper | mAP50-95 | precision | recall | small AP50 | AP50 odd | AP50 low | M parameters" in printed
    )
    assert pd.read_csv(out / "runs.csv")["M parameters"].round(2).tolist() == [2.71, 2.74]
    assert (out / "curves.png").stat().st_size
    printed = cli(
        "quantise", out / "dmsa/seed-3/weights/last.pt", labels, "--keyframes", 1, "--out", out / "m.onnx"
    ).out
    assert "differ from PyTorch's by 0.0000" in printed


def test_make_passes_its_variables_on():
    given = ["DATA=my data.csv", "ROWS=plain,tcs", "SEEDS=4 5", "EPOCHS=2", "OUT=a b"]
    command = ["make", "-s", "ablate-action", "READY=", "BIN=printf '%s;' ", *given]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert printed.endswith("action;--rows;plain;tcs;--seeds;4;5;--epochs;2;--out=a b;--;my data.csv;")
