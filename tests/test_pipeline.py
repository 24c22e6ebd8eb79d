"""The shipped models, end to end."""

import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import classroom_yolo
from classroom_yolo.files import read_json
from classroom_yolo.geometry import iou, match
from classroom_yolo.pipeline import Pipeline
from classroom_yolo.results import provenance
from classroom_yolo.settings import SHIPPED, Settings
from classroom_yolo.video.clips import Clip
from classroom_yolo.video.picture import Picture
from tests.media import BEHAVIOURS, BOX, SHARED, flat, needs_shared, street, write_video

IN_PYTORCH = {"detector": SHIPPED / "detector.pt", "action": SHIPPED / "action.safetensors", "device": "cpu"}
PASSERS_BY = np.array([(20, 160, 98, 360), (89, 162, 138, 344)])


@pytest.fixture
def photo(tmp_path):
    Image.fromarray(street()).save(tmp_path / "street.png")
    return tmp_path / "street.png"


def test_people_in_a_photo_are_found_and_the_nearest_stands(cli, photo, tmp_path):
    cli("photos", photo, "--out", tmp_path / "out")
    table = pd.read_csv(tmp_path / "out/observations.csv")
    assert list(table) == ["source", "time_s", "seat", *BOX, "person_score", *BEHAVIOURS]
    assert (set(table.source), set(table.time_s)) == ({str(photo)}, {0})
    _, found = match(iou(PASSERS_BY, table[BOX].to_numpy()), 0.3)
    assert len(found) == 2
    assert table.standing_walking[found[0]] > 0.5 > table.sitting[found[0]]


def test_openvino_in_int8_agrees_with_pytorch(photo):
    fast, exact = Pipeline(Settings(device="cpu")), Pipeline(Settings(**IN_PYTORCH))
    picture = Picture.from_rgb(street())
    ours, theirs = (next(pipeline.photos([(photo, picture)])) for pipeline in (fast, exact))
    sure = theirs.person_scores > 0.4
    rows, columns = match(iou(theirs.boxes[sure], ours.boxes), 0.75)
    assert len(rows) == sure.sum() > 0
    np.testing.assert_allclose(ours.person_scores[columns], theirs.person_scores[sure][rows], atol=0.1)
    moving = [Clip(0, [Picture.from_rgb(np.roll(street(), 2 * step, 1)) for step in range(-4, 4)])]
    errors = abs(fast.classify(moving, [PASSERS_BY])[0] - exact.classify(moving, [PASSERS_BY])[0])
    assert errors.mean() < 0.04 and errors.max() < 0.15


def test_drawn_boxes_can_be_swapped_for_the_detectors(cli, photo, tmp_path):
    drawn = pd.DataFrame([PASSERS_BY[0] + (0, 0, 9, 30), (200, 5, 220, 25)], columns=BOX)
    drawn.assign(source=photo.name, waving=[1, 0]).to_csv(tmp_path / "drawn.csv", index=False)
    cli("convert", tmp_path / "drawn.csv", "--to", "table", "--detected-boxes", "--out", tmp_path / "swapped.csv")
    swapped, found = pd.read_csv(tmp_path / "swapped.csv"), classroom_yolo.analyse_photos(photo)
    assert iou(swapped[BOX].to_numpy()[:1], found[BOX].to_numpy()).max() > 0.99
    assert swapped[BOX].iloc[1].tolist() == drawn.iloc[1].tolist() and swapped.waving.tolist() == [1, 0]


def test_a_video_yields_people_only_while_they_are_there(tmp_path):
    frames = [flat(0, (324, 432))] * 15 + [street()] * 20 + [flat(0, (324, 432))] * 10
    table = classroom_yolo.analyse_video(write_video(tmp_path / "v.mp4", frames))
    assert table.time_s.unique().tolist() == [2, 3]


def test_a_bad_photo_does_not_stop_the_rest_and_corrections_are_kept(cli, photo, tmp_path):
    (tmp_path / "notes.JPG").write_text("text")
    out = tmp_path / "out"
    assert cli("photos", tmp_path, "--out", out, status=1).err.endswith("notes.JPG: not a photo\n")
    corrected = (out / "observations.csv").read_text() + "street.png,0,,1,1,9,9\n"
    assert corrected.count("street.png") > 2
    (out / "observations.csv").write_text(corrected)
    assert "has been edited" in cli("photos", photo, "--out", out, status=1).err
    assert (out / "observations.csv").read_text() == corrected


def test_the_shipped_figures_are_of_the_shipped_weights_which_hold_no_paths():
    assert read_json(provenance.TEST_SCORES)["weights"] == provenance.method_of(Settings(device="cpu"))["weights"]
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 50e6
    for path in SHIPPED.iterdir():
        assert not [word for word in (b"/work/", b"/root/", b"/home/", b"runs/weights") if word in path.read_bytes()]


@needs_shared
def test_it_reaches_its_accuracy_on_unseen_photos(tmp_path):
    labels = SHARED / "data/test-photos.csv"
    photos = [labels.parent / source for source in pd.read_csv(labels).source.unique()]
    classroom_yolo.analyse_photos(*photos).to_csv(tmp_path / "found.csv", index=False)
    command = [sys.executable, SHARED / "tools/score.py", labels, tmp_path / "found.csv", "--json"]
    scores = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert scores["people_f1"] >= 0.85
    for name, least in {"reading_writing": 0.6, "raising_hand": 0.45, "standing_walking": 0.78}.items():
        assert scores["behaviours"][name]["ap"] >= least


def test_someone_too_small_to_tell_gets_no_scores():
    clip = Clip(0, [Picture.from_rgb(street())] * 8)
    (scores,) = Pipeline().classify([clip], [np.array([(40, 160, 55, 179), (40, 160, 55, 181)])])
    assert np.isnan(scores).tolist() == [[True] * 8, [False] * 8]
