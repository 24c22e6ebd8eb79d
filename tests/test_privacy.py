import os
import pickle
import socket

import pytest
import torch

from tests.action.toys import photos, write_recipe
from tests.media import street, write_video
from tests.offline import TRACE, offline, works


def test_the_guard_stops_a_connection(tmp_path):
    assert "tried" in offline(tmp_path, "python", "-c", "import socket; socket.getaddrinfo('localhost', 9)", status=70)


def test_a_connection_from_native_code_is_seen(tmp_path):
    if not works(*TRACE, os.devnull):
        pytest.skip("strace is missing or not allowed")
    with socket.create_server(("127.0.0.1", 0)) as server, pytest.raises(AssertionError, match="named an address"):
        offline(tmp_path, "/bin/bash", "-c", f"echo > /dev/tcp/127.0.0.1/{server.getsockname()[1]}; true")


def test_the_pipeline_connects_nowhere_and_needs_no_torch_on_a_cpu(tmp_path):
    write_video(tmp_path / "street.mp4", [street()] * 3)
    code = "import sys, classroom_yolo as c; print(c.analyse_study('street.mp4', out='out', device='cpu')[0].error"
    assert offline(tmp_path, "python", "-c", code + ", 'torch' in sys.modules)").split() == ["None", "False"]


def test_no_other_command_connects_and_no_default_output_is_a_picture(tmp_path):
    write_video(tmp_path / "street.mp4", [street()] * 3)
    photos(tmp_path, "a", 40), photos(tmp_path, "b"), write_recipe(tmp_path, epochs=1)
    commands = [
        "pipeline street.mp4",
        "report runs/pipeline/street",
        "export runs/pipeline/street",
        "photos a0.png",
        "train a.csv --val b.csv --recipe recipe.yaml",
        "adapt a.csv --action runs/train/best.safetensors --detector-size 32",
        "convert a.csv --to via --out runs/via",
        "evaluate --labels a.csv --predictions a.csv --out plots",
        "annotate runs/pipeline/street",
    ]
    code = f"from classroom_yolo.cli.main import main; print([main(command.split()) for command in {commands}])"
    assert offline(tmp_path, "python", "-c", code).endswith(f"{[0] * len(commands)}\n")
    assert not [path for path in (tmp_path / "runs").rglob("*") if path.suffix in (".png", ".jpg")]


class _Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


def test_a_checkpoint_cannot_run_code(cli, tmp_path):
    for name in ("model.pt", "model.pyth", "run/resume.pt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        torch.save({"model": _Trap(tmp_path / "sprung")}, tmp_path / name)
    (tmp_path / "model.safetensors").write_bytes(pickle.dumps(_Trap(tmp_path / "sprung")))
    labels, out = photos(tmp_path, "a"), ("--out", tmp_path / "out")
    cli("photos", tmp_path / "a0.png", "--detector", tmp_path / "model.pt", *out, status=1)
    cli("photos", tmp_path / "a0.png", "--action", tmp_path / "model.safetensors", *out, status=1)
    train = "train", labels, "--val", photos(tmp_path, "b"), "--recipe"
    cli(*train, write_recipe(tmp_path, start=str(tmp_path / "model.pyth")), *out, status=1)
    cli(*train, write_recipe(tmp_path), "--out", tmp_path / "run", status=1)
    assert not (tmp_path / "sprung").exists()
