import json
import shutil

import numpy as np
import pandas as pd
import pympi
import pytest

from classroom_yolo.formats import boris, elan
from classroom_yolo.results.exports import read_coding
from tests.media import BOX, ROOT, SHARED, desks, during, edit_seats, needs_shared, result_folder, sightings

TABLES = ("observations", "bouts", "summary", "intervals")


def lesson_table(shift=0):
    table = sightings(desks(2, 3) + shift, 60)
    table.loc[during(table, 2, 10, 14), "raising_hand"] = 0.7
    table.loc[during(table, 5, 20, 50), "talking"] = 0.9
    return table[~during(table, 4, 30, 40)]


@pytest.fixture
def folder(cli, tmp_path):
    cli("report", result_folder(tmp_path / "lesson", lesson_table()))
    return tmp_path / "lesson"


def bouts(folder):
    rows = pd.read_csv(folder / "bouts.csv").query("behaviour != 'sitting'")
    return rows[["seat", "behaviour", "start_s", "end_s"]].to_numpy().tolist()


def test_thresholds_change_the_tables_and_are_remembered(cli, folder):
    assert bouts(folder) == [[2, "raising_hand", 10, 14], [5, "talking", 20, 50]]
    cli("report", folder, "--threshold", "raising_hand=0.8", "--interval", 20)
    cli("report", folder)
    assert bouts(folder) == [[5, "talking", 20, 50]]
    assert pd.read_csv(folder / "intervals.csv").start_s.unique().tolist() == [0, 20, 40]
    assert "no behaviour is named waving" in cli("report", folder, "--threshold", "waving=0.2", status=1).err


def test_names_and_merges_apply_and_the_seat_file_is_left_alone(cli, folder):
    edit_seats(folder, name={2: "=1+1"}, merge_into={4: 2})
    edited = (folder / "seats.csv").read_bytes()
    cli("report", folder)
    summary = pd.read_csv(folder / "summary.csv")
    assert summary.seat.unique().tolist() == [1, 2, 3, 5, 6]
    assert set(summary[summary.seat == 2].name) == {"'=1+1"}
    assert not pd.read_csv(folder / "observations.csv").dropna(subset="seat").duplicated(["time_s", "seat"]).any()
    assert (folder / "seats.csv").read_bytes() == edited


def test_an_excluded_seat_leaves_every_result_and_keeps_its_position(cli, folder):
    cli("export", folder)
    edit_seats(folder, exclude={5: "yes"})
    for _ in range(2):
        cli("report", folder)
        for name in TABLES:
            assert set(pd.read_csv(folder / f"{name}.csv").seat) == {1, 2, 3, 4, 6}
        assert "p5" not in set(pd.read_csv(folder / "observations.csv").who)
        covered = pd.read_csv(folder / "covered.csv")
        assert (list(covered), len(covered)) == (["source", "time_s", *BOX], 60)
    assert all("seat 5" not in (folder / name).read_text() for name in ("lesson.eaf", "lesson.boris"))
    assert 5 not in set(pd.read_csv(folder / "ava.csv", header=None)[7])


def test_a_layout_is_reused_after_the_camera_has_moved(cli, folder, tmp_path):
    edit_seats(folder, name={2: "Ana"}, exclude={5: "x"})
    table = lesson_table(shift=55)
    newcomer = sightings(desks(3, 1)[2:] + 55, 60).assign(who="new")
    next_lesson = result_folder(tmp_path / "next", pd.concat([table[table.who != "p1"], newcomer]))
    cli("report", next_lesson, "--seats", folder / "seats.csv")
    cli("report", next_lesson)
    seats = pd.read_csv(next_lesson / "observations.csv").groupby("who").seat.agg(set).to_dict()
    assert seats == {"new": {7}, "p2": {2}, "p3": {3}, "p4": {4}, "p6": {6}}
    assert "2,Ana,raising_hand,10,14" in (next_lesson / "bouts.csv").read_text()
    elsewhere = result_folder(tmp_path / "elsewhere", sightings(desks(2, 2) * 3, 30))
    assert "not where people sit" in cli("report", elsewhere, "--seats", folder / "seats.csv", status=1).err


def test_exports_hold_the_bouts(cli, folder):
    cli("export", folder)
    document = pympi.Eaf(str(folder / "lesson.eaf"))
    assert document.get_annotation_data_for_tier("seat 2 | raising_hand") == [(10000, 14000, "raising_hand")]
    assert document.get_annotation_data_for_tier("seat 4 | not_visible") == [(30000, 40000, "not_visible")]
    events = json.loads((folder / "lesson.boris").read_text())["observations"]["lesson"]["events"]
    assert [event[:2] for event in events if event[2] == "talking"] == [[20, "seat 5"], [50, "seat 5"]]
    hands = pd.read_csv(folder / "ava.csv", header=None).set_index(6).loc[6]
    assert (hands[1].tolist(), set(hands[7])) == ([10, 11, 12, 13], {2})
    assert hands[[2, 3, 4, 5]].mean().tolist() == pytest.approx(desks(2, 3)[1] / np.tile([446, 286], 2), abs=0.02)
    assert 'name: "raising_hand"\n  id: 6' in (folder / "ava.pbtxt").read_text()


def test_an_edited_export_is_never_replaced(cli, folder):
    cli("export", folder, "--to", "elan")
    (folder / "lesson.eaf").write_text("an afternoon's coding")
    assert "left as you edited it" in cli("report", folder).err
    cli("export", folder, status=1)
    assert (folder / "lesson.eaf").read_text() == "an afternoon's coding"


@pytest.mark.parametrize("name", ["lesson.eaf", "lesson.boris"])
def test_a_run_agrees_with_its_own_export(cli, folder, name):
    cli("export", folder)
    assert "1.00" in cli("agree", folder, folder / name).out
    found = pd.read_csv(folder / "agreement.csv").query("rows == 'all' and measure == 'kappa'").dropna(subset="value")
    assert found.set_index("behaviour").value.to_dict() == {"raising_hand": 1, "talking": 1}


def test_a_sample_is_blind_and_only_its_spans_are_compared(cli, folder):
    cli("agree", folder, "--sample", 6, "--span", 20)
    sample = elan.read(folder / "sample-0.eaf").spans.set_index("subject").sort_index()
    pd.testing.assert_frame_equal(
        boris.read_project(folder / "sample-0.boris").spans.set_index("subject").sort_index(), sample
    )
    assert (set(sample.behaviour), len(set(sample.index))) == ({"coded"}, 6)
    document = pympi.Eaf(str(folder / "sample-0.eaf"))
    start = int(sample.start_s["seat 1"] * 1000)
    document.add_annotation("seat 1 | turning", start, start + 5000)
    document.to_file(str(folder / "coded.eaf"))
    cli("agree", folder, folder / "coded.eaf")
    turning = (
        pd.read_csv(folder / "agreement.csv").query("rows == 'all' and behaviour == 'turning'").set_index("measure")
    )
    seconds = 110 if sample.start_s["seat 4"] == 20 else 120
    assert (turning.seconds.iloc[0], turning.value["recall"]) == (seconds, 0)
    assert turning.value["time_budget_error"] == pytest.approx(-5 / seconds, abs=1e-4)
    assert "another --seed" in cli("agree", folder, "--sample", 6, status=1).err


def test_codings_may_use_seat_names_but_not_strangers(cli, folder):
    edit_seats(folder, name={5: "Ben"})
    coding = folder / "events.tsv"
    coding.write_text("Subject\tBehavior\tStart (s)\tStop (s)\nben\tTalking\t5\t35,0\n")
    cli("agree", folder, coding)
    assert pd.read_csv(folder / "agreement.csv").query("measure == 'recall'").value.iloc[0] == 0.5
    coding.write_text(coding.read_text().replace("ben", "Cy"))
    assert "'Cy' is neither" in cli("agree", folder, coding, status=1).err


@needs_shared
def test_a_real_boris_project_and_its_export_read_alike():
    files = SHARED / "data/formats/boris"
    assert read_coding(files / "test.boris", "observation #1").spans.iloc[0].tolist() == ["subject1", "s", 3.3, 7.75]
    project, events = (
        read_coding(files / name, "observation #2").spans for name in ("test.boris", "aggregated_events.tsv")
    )
    spans = [set(zip(t.behaviour, t.start_s, t.end_s, strict=True)) for t in (project, events)]
    assert spans[0] == spans[1] and ("p", 32.825, 32.825) in spans[0]


def test_a_result_folder_of_version_1_gives_the_same_tables(cli, tmp_path):
    stored = ROOT / "tests/stored/version-1/lesson"
    folder = shutil.copytree(stored, tmp_path / "lesson")
    cli("report", folder)
    for name in ("seats", "bouts", "summary", "intervals"):
        assert (folder / f"{name}.csv").read_text() == (stored / f"{name}.csv").read_text()
    assert not json.loads((folder / "report.json").read_text())["corrected"]
    assert "by the door" in (folder / "report.html").read_text()
