import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom_yolo.lesson import tables
from classroom_yolo.lesson.agreement import agreement
from classroom_yolo.lesson.timeline import Timeline, decide


def series(text):
    """A digit is a score in tenths; a dot is out of sight."""
    return [np.nan if character == "." else int(character) / 10 for character in text]


def timeline_of(step=1.0, seats=1, **texts):
    scores = np.array([[series(text) for text in texts.values()]] * seats)
    names = dict.fromkeys(range(1, seats + 1), "")
    return Timeline(step, names, list(texts), ~np.isnan(scores[:, 0]), scores, decide(scores, list(texts), {}, step))


@pytest.mark.parametrize(
    ("behaviour", "text", "spans"),
    [
        ("talking", "0009000", []),
        ("talking", "0990990", [(1, 6)]),
        ("talking", "9900990", [(0, 2), (4, 6)]),
        ("talking", "99..99", [(0, 6)]),
        ("talking", "99...99", [(0, 2), (5, 7)]),
        ("raising_hand", "0066000", [(2, 4)]),
        ("raising_hand", "0049000", [(3, 4)]),
        ("raising_hand", "0009100", []),
    ],
)
def test_bouts(behaviour, text, spans):
    found = tables.bouts(timeline_of(**{behaviour: text}))
    assert list(zip(found.start_s, found.end_s, strict=True)) == spans


def test_time_out_of_sight_is_left_out_of_the_share():
    timeline = timeline_of(0.5, talking="88866000..........00")
    row = tables.summary(timeline).iloc[0]
    assert row["seconds":].tolist() == [2.5, 5, 0.5, 1, 0.5]
    assert tables.bouts(timeline).iloc[0]["start_s":].tolist() == [0, 2.5, 2.5, 0.72]


def test_interval_rules_leave_blank_what_cannot_be_known():
    found = tables.intervals(timeline_of(talking="9999 9900 0000 0..0 99.9 .... 99".replace(" ", "")), 4).fillna(-1)
    assert found.momentary.tolist() == [1, 0, 0, 0, 1, -1, 1]
    assert found.partial.tolist() == [1, 1, 0, -1, 1, -1, 1]
    assert found.whole.tolist() == [1, 0, 0, 0, -1, -1, 1]
    assert (found.visible_share.tolist(), found.end_s.iloc[-1]) == ([1, 1, 1, 0.5, 0.75, 0, 1], 26)


@given(
    st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9), st.integers(0, 4)), min_size=1, max_size=50),
    st.sampled_from([0.2, 1, 5]),
)
def test_invariants(moments, step):
    sits, stands = ("".join(str(moment[i]) if moment[2] else "." for moment in moments) for i in (0, 1))
    timeline = timeline_of(step, sitting=sits, standing_walking=stands)
    assert not (timeline.states[0] == 1).all(0).any()
    assert np.array_equal(np.isnan(timeline.states), np.isnan(timeline.scores))
    bouts, summary = tables.bouts(timeline), tables.summary(timeline)
    assert summary.bouts.sum() == len(bouts)
    assert summary.seconds.sum() <= bouts.duration_s.sum() + 1e-6 <= timeline.duration + 2e-6
    each = tables.intervals(timeline, step)
    assert each.partial.sum() * step == pytest.approx(summary.seconds.sum())


def test_agreement_by_hand():
    timeline = timeline_of(seats=12, talking="9999000099000000....")
    human = np.array([[series("00111100000011001111")]] * 12) * 10
    found = agreement(timeline, human, np.arange(12)).set_index(["rows", "measure"])
    # Both 2, only the run 4, only the person 4, neither 6.
    expected = {"kappa": (0.5 - 34 / 64) / (30 / 64), "precision": 1 / 3, "recall": 1 / 3, "prevalence_human": 0.375}
    expected |= {"time_budget_error": 0, "bout_precision": 0.5, "bout_recall": 0.5, "not_observed": 0.2}
    assert found.value["all"][list(expected)].to_dict() == pytest.approx(expected, abs=1e-4)
    assert found.seconds["back", "kappa"] == 6 * 16


def test_intervals_reflect_differences_between_seats_and_rows_are_told_apart():
    timeline = timeline_of(seats=12, talking="9" * 50 + "0" * 50)
    human = timeline.states.copy()
    human[:6] = 1 - human[:6]
    kappa = agreement(timeline, human, np.arange(12)).query("measure == 'kappa'").set_index("rows")
    assert kappa.value.to_dict() == {"all": 0, "front": 1, "back": -1}
    assert (kappa.low["all"], kappa.high["all"]) == pytest.approx((-0.5, 0.5), abs=0.17)
