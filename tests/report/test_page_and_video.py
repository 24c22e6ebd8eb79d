import json
import shutil

import av
import numpy as np
import pandas as pd
import pytest

from tests.media import BOX, desks, during, edit_seats, result_folder, sightings, write_video

ROOM, SIZE = desks(2, 3), (640, 400)
NAME = "</script><img src=x onerror=alert(1)>"


def walker_at(time):
    return np.array([20 + 70 * time, 300, 80 + 70 * time, 395]).round().astype(int)


@pytest.fixture
def folder(cli, tmp_path):
    """Faces are pure red, in a dark room. Seat 1 and the walker are each missed once."""
    frames = np.full((100, SIZE[1], SIZE[0], 3), 20, np.uint8)
    for index, frame in enumerate(frames):
        for x1, y1, x2, _ in [*ROOM, walker_at(index / 5)]:
            frame[y1 + 2 : y1 + 35, x1 + 15 : x2 - 15] = 255, 0, 0
    video = write_video(tmp_path / "第1课 #2 100%.mp4", frames, 5)
    table = sightings(ROOM, 20)
    table.loc[during(table, 2, 12, 16), "raising_hand"] = 0.9
    walker = sightings(np.zeros((1, 4)), 9).assign(who="walker", standing_walking=0.9)
    walker[BOX] = [walker_at(time) for time in range(9)]
    table = pd.concat([table[~during(table, 1, 4, 11)], walker[walker.time_s != 3]])
    folder = result_folder(tmp_path / "out", table.assign(source=str(video)))
    run = {"format_version": 1, "source": {"path": str(video)}, "size": SIZE, "settings": {"every": 1}}
    (folder / "run.json").write_text(json.dumps(run | {"keyframes": 20, "not_observed": []}))
    cli("report", folder)
    edit_seats(folder, name={2: NAME}, exclude={6: "yes"})
    cli("report", folder)
    return folder


def red_pixels(path):
    with av.open(path) as container:
        frames = np.array([frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)])
    return (frames[..., 0] > 180) & (frames[..., 1] < 60)


def test_the_annotated_video_plays_in_browsers_and_shows_no_face(cli, folder):
    cli("annotate", folder)
    path = folder / "annotated.mp4"
    with av.open(path) as container:
        (stream,) = container.streams
        assert (stream.codec_context.name, stream.codec_context.pix_fmt, stream.frames) == ("h264", "yuv420p", 100)
        assert container.duration == pytest.approx(20e6, rel=0.02)
    assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")
    assert not red_pixels(path).any()


def test_faces_are_shown_on_request_but_never_an_excluded_one(cli, folder):
    cli("annotate", folder, "--show-faces")
    red = red_pixels(folder / "annotated.mp4")
    assert [bool(red[:, y1:y2, x1:x2].any()) for x1, y1, x2, y2 in ROOM] == [True] * 5 + [False]
    edit_seats(folder, exclude={1: "yes"})
    assert "annotated.mp4: removed" in cli("report", folder).err
    assert not (folder / "annotated.mp4").exists()


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_the_page_in_a_browser(folder):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        faults, requests = [], []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        page.on("request", lambda request: requests.append(request.url))
        page.goto((folder / "report.html").as_uri())
        assert f"seat 2 {NAME}" in page.locator("#seat").inner_text()
        assert NAME[:18] in page.locator("#seat-timelines").text_content()
        assert "seat 1 (65%)" in page.locator("#not-observed").inner_text()
        assert page.evaluate("document.getElementById('hands-chart').data[0].y") == [0, 1, 0, 0, 0]

        page.get_by_role("button", name="Raising a hand").click()
        chart = page.locator("#seat-timelines .nsewdrag")
        chart.scroll_into_view_if_needed()
        area = chart.bounding_box()
        page.evaluate("() => video.addEventListener('seeking', () => (window.sought = video.currentTime))")
        page.mouse.click(area["x"] + area["width"] * 15.5 / 20, area["y"] + area["height"] * 1.5 / 5, delay=50)
        page.wait_for_function("() => video.currentTime > 12.2 && !video.paused")
        assert page.evaluate("window.sought") == pytest.approx(12, abs=0.25)
        assert page.locator("#playing").inner_text().endswith("raising a hand, from 0:12")
        # The canvas cannot be read back once a local file is drawn on it, so look at the screen.
        page.locator("#player canvas").screenshot(path=folder / "player.png")
    with av.open(folder / "player.png") as picture:
        shown = next(picture.decode(video=0)).to_ndarray(format="rgb24", width=SIZE[0], height=SIZE[1])
    assert [bool(shown[y1 + 20, x1 + 40, 0] > 180) for x1, y1, _, _ in ROOM] == [True] * 5 + [False]
    assert not faults
    assert all(url.startswith(("file:", "data:", "blob:")) for url in requests)
