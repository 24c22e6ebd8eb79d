import numpy as np
import pandas as pd
import pytest

from classroom_yolo.results.lesson import load
from tests.media import BOX, desks, during, result_folder, sightings


@pytest.fixture
def seated(tmp_path):
    return lambda table: load(result_folder(tmp_path, table))


def assert_everyone_keeps_their_number(lesson, count=30):
    rows = lesson.observations
    assert len(lesson.timeline.names) == count
    assert rows.seat.tolist() == [int(who[1:]) if who.startswith("p") else 0 for who in rows.who]


def walker(boxes, start):
    rows = sightings(np.zeros((1, 4)), len(boxes)).assign(who="walker", sitting=0.1, standing_walking=0.9)
    rows[BOX] = np.array(boxes, float)
    return rows.assign(time_s=rows.time_s + start)


def test_a_seat_hidden_by_a_walker_is_not_visible(seated):
    table = sightings(desks(), 60)
    x1, y1, x2, y2 = desks()[8]
    steps = [-3, -2, -1, 0, 0, 0, 0, 0, 1, 2]
    passing = walker([(x1 - 5 + 90 * n, y1 - 20, x2 + 5 + 90 * n, y2 + 110) for n in steps], 17)
    lesson = seated(pd.concat([table[~during(table, 9, 20, 25)], passing]))
    assert_everyone_keeps_their_number(lesson)
    assert np.flatnonzero(np.isnan(lesson.timeline.states[8, 0])).tolist() == [20, 21, 22, 23, 24]


def test_someone_who_leaves_for_five_minutes_returns_to_the_same_seat(seated):
    table = sightings(desks(2, 4), 420)
    assert_everyone_keeps_their_number(seated(table[~during(table, 3, 50, 350)]), 8)


@pytest.mark.parametrize("growth", [(0, -90, 0, 0), (0, -50, 35, 0), (-5, -60, 5, 10), (0, 35, 10, 0)])
@pytest.mark.parametrize("who", [[15], range(1, 31)], ids=["one", "everyone"])
def test_a_change_of_posture_keeps_the_seat(seated, growth, who):
    table = sightings(desks() + np.array([0, 50, 0, 50]), 60)
    for seat in who:
        table.loc[during(table, seat, 20, 45), BOX] += np.array(growth)
    assert_everyone_keeps_their_number(seated(table))


def test_someone_who_crosses_the_room_has_no_seat(seated):
    table = sightings(desks(), 40)
    table = table[~during(table, 9, 12, 17)]
    crossing = walker([(40 + 80 * n, 175, 120 + 80 * n, 285) for n in range(12)], 10).assign(standing_walking=0.1)
    assert_everyone_keeps_their_number(seated(pd.concat([table, crossing])))


@pytest.mark.parametrize("bump", [(25, -10), (70, 45), (130, 0), (-90, 120)])
def test_seats_follow_a_bumped_camera(seated, bump):
    table = sightings(desks(), 60)
    table.loc[table.time_s >= 25, BOX] += np.tile(bump, 2)
    assert_everyone_keeps_their_number(seated(table))


def test_seats_follow_a_pan(seated):
    table = sightings(desks(), 90)
    table[["x1", "x2"]] += 6 * (table[["time_s"]].clip(20, 70).to_numpy() - 20)
    assert_everyone_keeps_their_number(seated(table))


def test_a_cut_starts_a_new_layout_and_a_cut_back_resumes_the_old(seated):
    table = sightings(desks(), 90)
    other = sightings(desks(2, 3) * 2.2, 30, seed=1).assign(time_s=lambda t: t.time_s + 30)
    other["who"] = [f"p{30 + int(who[1:])}" for who in other.who]
    lesson = seated(pd.concat([table[~table.time_s.between(30, 59)], other]))
    assert_everyone_keeps_their_number(lesson, 36)
    assert lesson.seating.seats.layout.tolist() == [1] * 30 + [2] * 6


@pytest.mark.parametrize("seed", range(4))
def test_missed_and_stray_detections_change_no_number(seated, seed):
    rng = np.random.default_rng(seed)
    table = sightings(desks(), 120, seed, noise=5).sample(frac=0.8, random_state=seed)
    corners = rng.uniform((950, 0), (1500, 600), (60, 2))
    lesson = seated(pd.concat([table, walker(np.hstack([corners, corners + 90]), 30)]))
    rows = lesson.observations[lesson.observations.seat > 0]
    assert len(lesson.timeline.names) == 30
    assert ("p" + rows.seat.astype(str) == rows.who).all()
    assert len(rows) > 0.99 * len(table)


@pytest.mark.parametrize("seconds", [1, 2, 4])
def test_a_very_short_video_has_seats(seated, seconds):
    assert_everyone_keeps_their_number(seated(sightings(desks(2, 2), seconds)), 4)


def test_a_bag_that_is_faintly_taken_for_a_person_is_no_seat(seated):
    bag = sightings(desks(3, 1)[2:], 30).assign(who="bag", person_score=0.25)
    assert_everyone_keeps_their_number(seated(pd.concat([sightings(desks(2, 2), 30), bag])), 4)
