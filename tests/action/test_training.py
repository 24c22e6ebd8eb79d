import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest
import torch
import yaml
from openvino import compile_model

from classroom_yolo.action import augmentation, checkpoint, resuming, views
from classroom_yolo.action.dataset import AugmentedExamples
from classroom_yolo.action.examples import cut_examples
from classroom_yolo.action.recipe import Recipe
from classroom_yolo.labels.importing import read_labels
from classroom_yolo.runtimes import openvino, pytorch
from classroom_yolo.video.labelled import labelled_clips
from tests.action.toys import photos, write_labels, write_recipe
from tests.media import BOX, ROOT, TORCHRUN, write_video

EXACT = {"INFERENCE_PRECISION_HINT": "f32"}


def clips(folder, name, seeds):
    """Pairs that are identical at the keyframe, and show the same frames in opposite orders."""
    rows = []
    for seed in seeds:
        rng = np.random.default_rng(seed)
        x, y, shade = rng.integers(18, 24), rng.integers(10, 28), rng.integers(170, 250)
        for sign in (1, -1):
            frames = np.full((17, 48, 48, 3), seed % 5 * 15, np.uint8)
            for index, frame in enumerate(frames):
                frame[y : y + 10, x + sign * (index - 8) * 2 :][:, :8] = shade
            write_video(folder / f"{name}{seed}{sign}.mkv", frames, rate=8, codec="ffv1", pixels="yuv444p")
            rows.append({"source": f"{name}{seed}{sign}.mkv", "time_s": 1, "rightwards": int(sign > 0)})
    return write_labels(folder / f"{name}.csv", rows)


def scores_on(model, labels):
    pairs = labelled_clips(read_labels(labels), model.config.offsets)
    return np.concatenate(
        [model.scores(views.cut(model.config, c.pictures, rows[BOX].to_numpy())) for c, rows in pairs]
    )


@pytest.mark.parametrize("view", ["person", "frame"])
def test_it_overfits_a_few_photos_and_its_export_agrees(cli, tmp_path, view):
    labels, copies = photos(tmp_path, "a"), photos(tmp_path, "b")
    recipe = write_recipe(tmp_path, {"view": view}, epochs=1, examples_per_epoch=640)
    cli("train", labels, "--val", copies, "--recipe", recipe, "--out", tmp_path / "run")
    expected = scores_on(pytorch.load_action(tmp_path / "run/best.safetensors", 1, "cpu"), labels)
    assert ((expected > 0.5) == pd.read_csv(labels)[["odd", "low"]]).all(axis=None)
    cli("quantise", tmp_path / "run/best.safetensors", labels, "--fp32")
    np.testing.assert_allclose(
        scores_on(openvino.load_action(tmp_path / "run/best.xml", 1, 1), labels), expected, atol=1e-3
    )
    cli("quantise", tmp_path / "run/best.safetensors", labels, "--out", tmp_path / "model.onnx")
    (clip, rows), *_ = labelled_clips(read_labels(labels), Recipe().model.offsets)
    config = checkpoint.load(tmp_path / "run/best.safetensors").config
    three = views.cut(config, clip.pictures, rows[BOX].to_numpy().repeat(3, 0))  # it was traced with one person
    np.testing.assert_allclose(
        compile_model(tmp_path / "model.onnx", "CPU", EXACT)(list(three))[0], expected[[0] * 3], atol=1e-3
    )


def test_it_learns_a_class_that_differs_only_in_motion(cli, tmp_path):
    recipe = write_recipe(tmp_path, epochs=1, examples_per_epoch=800)
    seen, chosen, unseen = (
        clips(tmp_path, "a", range(16)),
        clips(tmp_path, "b", [20]),
        clips(tmp_path, "c", range(30, 36)),
    )
    cli("train", seen, "--val", chosen, "--recipe", recipe, "--out", tmp_path / "run")
    scores = scores_on(pytorch.load_action(tmp_path / "run/best.safetensors", 1, "cpu"), unseen)[:, 0]
    assert (scores > 0.5).tolist() == read_labels(unseen).sort_values("source").rightwards.eq(1).tolist()


def test_an_interrupted_run_resumes_to_the_same_weights(cli, tmp_path, monkeypatch):
    recipe = write_recipe(tmp_path, {"dropout": 0.2}, epochs=2, camera_augmentation=True, paper_augmentation=0.5)
    command = "train", photos(tmp_path, "a", 15), "--recipe", recipe, "--device", "cpu", "--out"
    cli(*command, tmp_path / "whole")
    store = resuming.store

    def store_then_stop(*arguments):
        store(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(resuming, "store", store_then_stop)
        cli(*command, tmp_path / "broken", status=130)
    assert "epoch 1/2" not in cli(*command, tmp_path / "broken").out
    whole, resumed = (torch.load(tmp_path / name / "resume.pt")["model"] for name in ("whole", "broken"))
    torch.testing.assert_close(resumed, whole)
    assert checkpoint.describe(tmp_path / "broken/best.safetensors")["classes"] == ["odd", "low"]
    assert "another recipe" in cli(*command, tmp_path / "broken", "--epochs", 3, status=1).err


def test_faults_are_reported_before_training(cli, tmp_path):
    labels, out = photos(tmp_path, "a"), ("--out", tmp_path / "run")
    assert "is in the training labels too" in cli("train", labels, "--val", labels, *out, status=1).err
    assert "epocs: no such setting" in cli("train", labels, "--recipe", write_recipe(tmp_path, epocs=1), status=1).err
    late = clips(tmp_path, "c", [0])
    late.write_text(late.read_text().replace("mkv,1,0", "mkv,902,0"))
    message = cli(
        "train", late, "--val", clips(tmp_path, "d", [1]), "--recipe", write_recipe(tmp_path), *out, status=1
    ).err
    assert "row 3: c0-1.mkv has no picture at 902 s" in message


def test_three_of_the_papers_five_augmentations_are_applied():
    three = augmentation.paper_transform(1)
    names = [type(transform).__name__ for transform in three.transforms]
    assert (three.n, names) == (3, ["SaltAndPepper", "GaussNoise", "Equalize", "Sharpen", "RandomGamma"])
    frames = np.random.default_rng(0).integers(60, 200, (1, 24, 24, 3), np.uint8).repeat(3, 0)
    changed = three(images=frames)["images"]
    assert (changed != frames).mean() > 0.3
    assert np.array_equal(changed[0], changed[2])  # or the augmentation would be motion


def test_moving_clips_say_nothing_of_behaviours_seen_only_in_photos(tmp_path):
    table = pd.concat([read_labels(photos(tmp_path, "a")), read_labels(clips(tmp_path, "b", [0])).assign(odd=0.0)])
    recipe = Recipe(camera_augmentation=False)
    examples = cut_examples(table, ["odd", "rightwards"], recipe.model, tmp_path / "store")
    dataset = AugmentedExamples(examples, recipe, np.empty((len(table), 0)))
    drawn = [dataset[9, seed][:2] for seed in range(20)]
    outcomes = {(bool(np.ptp(inputs.fast[0], axis=0).any()), bool(np.isnan(labels[0, 0]))) for inputs, labels in drawn}
    assert outcomes == {(True, True), (False, False)}


def test_two_processes_train_one_model(tmp_path):
    labels, recipe = photos(tmp_path, "a"), write_recipe(tmp_path, epochs=2, examples_per_epoch=320, batch=16)
    command = [*TORCHRUN, "-m", "classroom_yolo", "train", labels, "--val", photos(tmp_path, "b"), "--recipe", recipe]
    printed = subprocess.run([*command, "--device", "cpu", "--out", tmp_path / "run"], capture_output=True, text=True)
    assert printed.stdout.count("epoch 2/2") == 1, printed.stderr
    scores = scores_on(pytorch.load_action(tmp_path / "run/best.safetensors", 1, "cpu"), labels)
    assert ((scores > 0.5) == pd.read_csv(labels)[["odd", "low"]]).all(axis=None)


def test_a_run_of_version_1_gives_its_scores_resumes_and_starts_another(cli, tmp_path):
    run = shutil.copytree(ROOT / "tests/stored/version-1/run", tmp_path / "run")
    labels, validation = photos(tmp_path, "a"), photos(tmp_path, "b")
    scores = scores_on(pytorch.load_action(run / "best.safetensors", 1, "cpu"), labels)
    np.testing.assert_allclose(scores, np.loadtxt(run / "scores.txt"), atol=1e-3)
    (tmp_path / "next.yaml").write_text(yaml.safe_dump({"start": str(run / "best.safetensors"), "epochs": 1}))
    cli("train", labels, "--val", validation, "--recipe", tmp_path / "next.yaml", "--out", tmp_path / "next")
    command = "train", labels, "--val", validation, "--recipe", run / "recipe.yaml", "--out", run
    printed = cli(*command).out
    assert "epoch 2/2" in printed and "epoch 1/2" not in printed
    assert "epoch" not in cli(*command).out
