import numpy as np
import pandas as pd
import pytest
import torch

from classroom_yolo.action import checkpoint
from classroom_yolo.action.config import ActionConfig
from classroom_yolo.action.slowfast import SlowFast
from classroom_yolo.adaptation import adapting, room_labels
from classroom_yolo.formats import boris
from classroom_yolo.labels.importing import read_labels
from classroom_yolo.lesson.coding import COLUMNS, Coding
from classroom_yolo.pipeline import Pipeline
from classroom_yolo.settings import Settings
from tests.media import BEHAVIOURS, desks, edit_seats, flat, result_folder, sightings, write_video

SECONDS, SEATS = 40, desks(1, 3)
RAISED = np.arange(SECONDS)[:, None] // np.array([3, 4, 5]) % 2 == 1


@pytest.fixture
def lesson(cli, tmp_path):
    """A room in which a raised hand is a white patch, which no model has seen."""
    frames = np.array([flat(60, (480, 200))] * SECONDS)
    for second, seat in zip(*np.nonzero(RAISED), strict=True):
        frames[second, 70:110, SEATS[seat, 0] + 10 :][:, :40] = 255
    video = write_video(tmp_path / "lesson.mp4", list(frames), rate=1)
    folder = result_folder(tmp_path / "lesson", sightings(SEATS, SECONDS).drop(columns="who").assign(source=str(video)))
    cli("report", folder)
    return folder


def write_coding(path):
    rows = [(f"seat {seat + 1}", "raising_hand", t, t + 1) for t, seat in zip(*np.nonzero(RAISED), strict=True)]
    rows += [(f"seat {seat}", "coded", 0, SECONDS) for seat in (1, 2, 3)]
    spans = pd.DataFrame(rows, columns=COLUMNS).astype({"start_s": float, "end_s": float})
    boris.write(path, Coding(spans, ["coded", "raising_hand"], list(spans.subject.unique())), None, SECONDS, 1)
    return path


def test_a_coding_teaches_one_behaviour_and_leaves_the_others(cli, tmp_path, lesson):
    torch.manual_seed(0)
    start, out = tmp_path / "start.safetensors", tmp_path / "adapted"
    checkpoint.save(SlowFast(ActionConfig(size=32, slow_width=8, slow_depths=(1, 1, 1)), BEHAVIOURS), start, {})
    command = "adapt", lesson, write_coding(tmp_path / "coding.boris"), "--action", start, "--out", out
    assert "The adapted model is better" in cli(*command).out
    (row,) = pd.read_csv(out / "comparison.csv").itertuples()
    assert (row.behaviour, row.cases) == ("raising_hand", RAISED[30:].sum())
    assert row.kappa_before < 0.5 < 0.85 < row.kappa_after
    rows = read_labels(lesson / "observations.csv")
    before, after = (Pipeline(Settings(action=path)).score_boxes(rows) for path in (start, out / "action.safetensors"))
    assert ((after - before).abs().mean() > 0.1).tolist() == [name == "raising_hand" for name in BEHAVIOURS]
    cli("pipeline", tmp_path / "lesson.mp4", "--action", out / "action.xml", "--every", 20, "--out", tmp_path / "again")
    assert "is not empty" in cli(*command, status=1).err


def test_only_corrected_cells_and_seats_that_are_not_excluded_are_learnt_from(cli, tmp_path, lesson):
    table = pd.read_csv(lesson / "observations.csv")
    table.loc[table.time_s < 10, "talking"] = 1
    table.to_csv(lesson / "observations.csv", index=False)
    edit_seats(lesson, exclude={2: "yes"})
    labels = room_labels.from_result(lesson, None, None)
    assert labels[BEHAVIOURS].count().to_dict() == dict.fromkeys(BEHAVIOURS, 0) | {"talking": 20}
    assert set(room_labels.from_result(lesson, write_coding(tmp_path / "c.boris"), None).seat) == {1, 3}
    learnt, held_out = room_labels.split_in_time(labels, lesson)
    assert (learnt.time_s.max(), held_out.time_s.min()) == (7, 8)
    assert "both there and absent" in cli("adapt", lesson, "--out", tmp_path / "out", status=1).err
    assert not list(tmp_path.glob("*out"))


@pytest.mark.parametrize(
    ("cases", "kappa", "verdict"), [(9, 0.6, True), (9, 0.4, False), (9, 0.5, False), (2, 0.9, None)]
)
def test_it_says_when_it_is_not_better(cases, kappa, verdict):
    scores = {"cases": cases, "kappa_before": 0.5, "kappa_after": kappa, "ap_before": 0.7, "ap_after": 0.7}
    assert adapting.is_better(pd.DataFrame([scores])) is verdict
