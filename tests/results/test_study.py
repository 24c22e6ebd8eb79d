import json
import os

import pandas as pd
import pytest

from classroom_yolo.files import sole_writer
from classroom_yolo.pipeline import Pipeline
from classroom_yolo.results import recording
from tests.media import edit_seats, flat, street, write_video

QUICK = ("--detector-size", 480)


def film(path, seconds=3, **how):
    return write_video(path, [street()] * 5 * seconds, 5, **how)


def run_of(folder):
    return json.loads((folder / "run.json").read_text())


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), (b"", "is empty"), (b"some text", "not a video"), ("half", "cut off")],
)
def test_a_bad_file_gets_one_line_and_no_folder(cli, tmp_path, content, cause):
    path = tmp_path / "bad.mp4"
    if content is not None:
        path.write_bytes(film(path).read_bytes()[:5000] if content == "half" else content)
    (line,) = cli("pipeline", path, "--out", tmp_path / "out", status=1).err.splitlines()
    assert "bad.mp4" in line and cause in line
    assert not (tmp_path / "out").exists()


def test_a_study_goes_past_bad_files_and_redoes_only_what_changed(cli, tmp_path):
    videos, out = tmp_path / "videos", tmp_path / "videos/out"
    film(videos / "三年级 2班/Übung [1] 100%.MP4")
    film(videos / "a/lesson.mp4", 2)
    changing = film(videos / "b/lesson.mp4", 4)
    (videos / "a/0.mp4").write_text("text")
    command = "pipeline", videos, "--out", out, *QUICK
    assert cli(*command, status=1).err.count("\n") == 1
    lengths = {path.parent.name: run_of(path.parent)["observed"] for path in out.glob("*/run.json")}
    assert lengths == {"a_lesson": [[0, 2]], "b_lesson": [[0, 4]], "Übung [1] 100%": [[0, 3]]}
    (videos / "a/0.mp4").unlink()
    os.utime(videos / "a/lesson.mp4")
    film(changing, 1)
    assert cli(*command).out.count("finished earlier") == 2
    assert run_of(out / "b_lesson")["observed"] == [[0, 1]]
    assert "finished earlier" not in cli(*command, "--every", 2).out


def test_a_later_video_of_the_same_name_overwrites_nothing(cli, tmp_path):
    for seconds, room in enumerate("ab", 1):
        cli("pipeline", film(tmp_path / room / "lesson.mp4", seconds), "--out", tmp_path / "out", *QUICK)
    assert [run_of(tmp_path / "out" / name)["keyframes"] for name in ("lesson", "b_lesson")] == [1, 2]


def test_an_interrupted_video_continues_to_the_same_table(cli, tmp_path, monkeypatch):
    video = write_video(tmp_path / "v.mp4", [street()[:, shift:][:, :280] for shift in range(40)], 5)
    cli("pipeline", video, "--out", tmp_path / "whole", *QUICK)
    stream, starts = Pipeline.video, []

    def five_keyframes(pipeline, opened, first):
        starts.append(first)
        for count, keyframe in enumerate(stream(pipeline, opened, first)):
            if count == 5:
                raise KeyboardInterrupt
            yield keyframe

    monkeypatch.setattr(recording, "SAVE_EVERY_S", 0)
    monkeypatch.setattr(Pipeline, "video", five_keyframes)
    cli("pipeline", video, "--out", tmp_path / "broken", *QUICK, status=130)
    folder = tmp_path / "broken/v"
    assert not list(folder.glob("[!.]*"))
    assert "not finished" in cli("report", folder, status=1).err
    with (folder / ".unfinished/observations.csv").open("a") as table:
        table.write("half a row,5")
    cli("pipeline", video, "--out", tmp_path / "broken", *QUICK)
    assert starts == [0, 5]
    assert (folder / "observations.csv").read_text() == (tmp_path / "whole/v/observations.csv").read_text()
    assert pd.read_csv(folder / "observations.csv").time_s.nunique() == 8


def test_a_video_that_ends_early_says_so(cli, tmp_path):
    video = film(tmp_path / "v.mp4", 8, options={"g": "1"}, mux={"movflags": "faststart"})
    video.write_bytes(video.read_bytes()[: video.stat().st_size // 2])
    assert "not observed: 4-8 s" in cli("pipeline", video, "--out", tmp_path, *QUICK).err
    assert (run_of(tmp_path / "v")["observed"], run_of(tmp_path / "v")["not_observed"]) == ([[0, 4]], [[4, 8]])


def test_a_black_video_gives_empty_tables_and_says_so(cli, tmp_path):
    cli("pipeline", write_video(tmp_path / "v.mp4", [flat(0)] * 20), "--out", tmp_path / "out")
    for name in ("observations", "bouts", "summary", "intervals", "seats"):
        table = pd.read_csv(tmp_path / f"out/v/{name}.csv")
        assert table.empty and "seat" in table
    assert "Nobody was found" in (tmp_path / "out/v/report.html").read_text()
    cli("export", tmp_path / "out/v")
    cli("annotate", tmp_path / "out/v")


def test_edits_and_other_runs_are_respected(cli, tmp_path):
    command, folder = ("pipeline", film(tmp_path / "v.mp4"), "--out", tmp_path, *QUICK, "--again"), tmp_path / "v"
    with sole_writer(folder):
        assert "another run" in cli(*command, status=1).err
    cli(*command)
    table = pd.read_csv(folder / "observations.csv")
    seats = table[table.time_s == 0][:2].assign(seat=[1, 2], name="", exclude="")
    seats.to_csv(folder / "seats.csv", index=False)
    cli(*command)
    assert pd.read_csv(tmp_path / "summary.csv").groupby("lesson").seat.agg(set)["v"] >= {1, 2}
    edit_seats(folder, exclude={1: "yes"})
    cli("report", folder)
    assert 1 not in set(pd.read_csv(tmp_path / "summary.csv").seat)
    pd.read_csv(folder / "observations.csv").assign(talking=1).to_csv(folder / "observations.csv", index=False)
    cli("report", folder)
    assert "has been edited" in cli(*command, status=1).err


@pytest.mark.parametrize("spread", ["jobs", "cluster"])
def test_workers_give_the_same_tables(cli, tmp_path, spread):
    from distributed import LocalCluster

    videos = [film(tmp_path / f"{seconds}.mp4", seconds) for seconds in (1, 2)]
    cli("pipeline", *videos, "--out", tmp_path / "alone", *QUICK)
    command = "pipeline", *videos, "--out", tmp_path / "spread", *QUICK
    if spread == "jobs":
        cli(*command, "--jobs", 2)
    else:
        loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
        with LocalCluster(n_workers=1, threads_per_worker=2, **loopback) as cluster:
            cli(*command, "--scheduler", cluster.scheduler_address)
    for name in ("1", "2"):
        alone, shared = (pd.read_csv(tmp_path / out / name / "observations.csv") for out in ("alone", "spread"))
        assert len(alone)
        pd.testing.assert_frame_equal(alone, shared, atol=0.11)


def test_someone_elses_summary_is_not_replaced(cli, tmp_path):
    (tmp_path / "summary.csv").write_text("mine")
    assert "another --out" in cli("pipeline", film(tmp_path / "v.mp4"), "--out", tmp_path, status=1).err
    assert (tmp_path / "summary.csv").read_text() == "mine"
