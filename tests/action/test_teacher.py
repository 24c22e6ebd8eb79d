import numpy as np
import pytest
import torch
from PIL import Image
from transformers import Dinov2Config, Dinov2Model

from classroom_yolo.action import checkpoint
from classroom_yolo.action.dataset import AugmentedExamples, PlainExamples, collate
from classroom_yolo.action.material import Material
from classroom_yolo.action.recipe import Recipe, read_recipe
from classroom_yolo.action.teacher import Pupil
from classroom_yolo.labels.importing import read_labels
from tests.action.toys import photos, write_labels, write_recipe

CPU = torch.device("cpu")


@pytest.fixture
def teacher(tmp_path):
    torch.manual_seed(0)
    config = Dinov2Config(hidden_size=128, num_hidden_layers=1, num_attention_heads=2, image_size=56, patch_size=4)
    Dinov2Model(config).save_pretrained(tmp_path / "teacher")
    return str(tmp_path / "teacher")


def test_a_pupil_learns_its_teachers_features_and_ships_without_them(cli, tmp_path, teacher):
    labels, validation = photos(tmp_path, "a"), photos(tmp_path, "b")
    path = write_recipe(tmp_path, epochs=1, examples_per_epoch=960, teacher=teacher, teacher_weight=1.0)
    cli("train", labels, "--val", validation, "--recipe", path, "--out", tmp_path / "run")
    pupil = Pupil(checkpoint.load(tmp_path / "run/best.safetensors"), taught=True)
    pupil.head.load_state_dict(torch.load(tmp_path / "run/resume.pt")["head"])
    config = read_recipe(path).model
    with Material([read_labels(labels)], read_labels(validation), config) as material:
        inputs, _ = collate(list(PlainExamples(material.examples[0], config)))
        hints = material.hints(teacher, CPU)
    own, others = (pupil(*map(torch.from_numpy, [*inputs, given]))[1] for given in (hints, np.roll(hints, 1, 0)))
    assert own < 0.9 < others
    assert checkpoint.describe(tmp_path / "run/best.safetensors")["recipe"]["teacher"] == "teacher"


def test_hints_stay_with_their_person_and_are_mirrored_with_them(tmp_path, teacher):
    for name, columns in {"b": slice(0, 24), "a": slice(0, 0), "c": slice(0, 0)}.items():
        pixels = np.zeros((48, 48, 3), np.uint8)
        pixels[:, columns] = 255
        Image.fromarray(pixels).save(tmp_path / f"{name}.png")
    rows = [{"source": f"{name}.png", "lit": lit} for name, lit in (("c", 0), ("b", 1), ("a", None))]
    table, recipe, sides = read_labels(write_labels(tmp_path / "t.csv", rows)), Recipe(), set()
    with Material([table], table, recipe.model) as material:
        dataset = AugmentedExamples(material.examples[0], recipe, material.hints(teacher, CPU))
        for seed in range(12):
            inputs, labels, hints = dataset[0, seed]
            left, right = (half.mean() for half in np.split(inputs.slow[0, 0], 2, 1))
            hinted = np.abs(hints[..., 0]).mean() > np.abs(hints[..., -1]).mean()
            assert labels[0, 0] == 1 and hinted == (left > right)
            sides.add(hinted)
    assert sides == {True, False}
