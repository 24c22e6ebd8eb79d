"""Real processes, killed at random moments or refused disk space. KILLS=20 makes it thorough."""

import multiprocessing
import os
import random
import shutil
import sys
import time

import pandas as pd
import pytest
import torch

from classroom_yolo.action import checkpoint
from classroom_yolo.cli.main import main
from classroom_yolo.results import recording
from tests.action.toys import photos, write_recipe
from tests.media import edit_seats, street, write_video

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it forks, and sets resource limits")
KILLS = int(os.environ.get("KILLS", "2"))
TABLES = ("observations", "seats", "bouts", "summary", "intervals")


def _command(arguments, largest_file):
    import resource

    recording.SAVE_EVERY_S = 0.1
    if largest_file:
        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
    sys.exit(main([str(argument) for argument in arguments]))


def run(*arguments, kill_after=None, largest_file=None):
    """Its exit status and seconds. Imports are done beforehand, so that a kill falls on real work."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(
        ["torch._dynamo", "openvino", "classroom_yolo.api", "classroom_yolo.action.training"]
    )
    process = context.Process(target=_command, args=(arguments, largest_file))
    process.start()
    began = time.monotonic()
    process.join(kill_after)
    process.kill()
    process.join()
    return process.exitcode, time.monotonic() - began


def moments(seconds):
    rng = random.Random(0)
    return [seconds * (number + rng.random()) / KILLS for number in range(KILLS)]


def tables(folder):
    return {name: (folder / f"{name}.csv").read_text() for name in TABLES}


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """Two videos. The first has an earlier result, from other settings, whose seats someone has named."""
    folder = tmp_path_factory.mktemp("study")
    for name in "ab":
        write_video(folder / f"videos/{name}.mp4", [street()[:, shift % 5 :][:, :300] for shift in range(16)], 2)
    assert not run(
        "pipeline", folder / "videos/a.mp4", "--detector-size", 320, "--every", 2, "--out", folder / "earlier"
    )[0]
    people = pd.read_csv(folder / "earlier/a/observations.csv").query("time_s == 0")
    people.assign(seat=people.index + 1, name="", exclude="").to_csv(folder / "earlier/a/seats.csv", index=False)
    edit_seats(folder / "earlier/a", name={1: "by the door"})
    assert not run("report", folder / "earlier/a")[0]
    return folder


@pytest.mark.parametrize(("given", "lessons"), [("videos/a.mp4", "a"), ("videos", "ab")], ids=["one", "batch"])
def test_a_killed_pipeline_loses_nothing(study, tmp_path, given, lessons):
    command = "pipeline", study / given, "--detector-size", 320, "--out"
    whole = shutil.copytree(study / "earlier", tmp_path / "whole")
    status, seconds = run(*command, whole)
    assert not status and tables(whole / "a") != tables(study / "earlier/a")
    for number, moment in enumerate(moments(seconds)):
        out = shutil.copytree(study / "earlier", tmp_path / str(number))
        run(*command, out, kill_after=moment)
        assert "by the door" in (out / "a/seats.csv").read_text()
        for finished in out.glob("*/run.json"):
            assert tables(finished.parent) in (tables(whole / finished.parent.name), tables(study / "earlier/a"))
        assert not run(*command, out)[0]
        assert [tables(out / name) for name in lessons] == [tables(whole / name) for name in lessons]
        assert (out / "summary.csv").read_text() == (whole / "summary.csv").read_text()


@pytest.mark.parametrize("largest_file", [500, 100_000], ids=["observing", "reporting"])
def test_a_full_disk_loses_nothing(study, tmp_path, largest_file):
    command = "pipeline", study / "videos/a.mp4", "--detector-size", 320, "--out"
    whole, out = (shutil.copytree(study / "earlier", tmp_path / name) for name in ("whole", "out"))
    assert run(*command, out, largest_file=largest_file)[0] == 1
    assert not (out / "a/run.json").exists() or tables(out / "a") == tables(study / "earlier/a")
    assert "by the door" in (out / "a/seats.csv").read_text()
    assert [run(*command, folder)[0] for folder in (whole, out)] == [0, 0]
    assert tables(out / "a") == tables(whole / "a")


def test_a_killed_training_resumes_to_the_same_weights(tmp_path):
    recipe = write_recipe(tmp_path, {"dropout": 0.2}, epochs=4, camera_augmentation=True)
    command = "train", photos(tmp_path, "a"), "--val", photos(tmp_path, "b"), "--recipe", recipe, "--device", "cpu"
    status, seconds = run(*command, "--out", tmp_path / "whole")
    assert not status
    for number, moment in enumerate(moments(seconds)):
        run(*command, "--out", tmp_path / str(number), kill_after=moment)
        if (best := tmp_path / f"{number}/best.safetensors").exists():
            assert checkpoint.load(best).classes == ["odd", "low"]
        assert not run(*command, "--out", best.parent)[0]
        expected = checkpoint.load(tmp_path / "whole/best.safetensors").state_dict()
        torch.testing.assert_close(checkpoint.load(best).state_dict(), expected)
