"""ELAN and BORIS files."""

import pandas as pd
import pympi
import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom_yolo.errors import InputError
from classroom_yolo.formats import boris, elan
from classroom_yolo.lesson.coding import COLUMNS, Coding
from classroom_yolo.results.exports import read_coding

NAMES = st.lists(st.text("a<&\"'é班=", min_size=1, max_size=4), min_size=1, max_size=2, unique=True)
MOMENTS = st.lists(st.integers(0, 10**7), min_size=2, max_size=6, unique=True).map(sorted)


def write(path, rows):
    spans = pd.DataFrame(rows, columns=COLUMNS)
    coding = Coding(spans, list(spans.behaviour.unique()), list(spans.subject.unique()))
    elan.write(path, coding, None) if path.suffix == ".eaf" else boris.write(path, coding, None, 10**4, 25)
    return path


@pytest.mark.parametrize("name", ["a.eaf", "a.boris"])
@given(NAMES, NAMES, MOMENTS)
def test_spans_come_back_to_the_millisecond(tmp_path_factory, name, subjects, behaviours, moments):
    spans = [(start / 1000, end / 1000) for start, end in zip(moments[::2], moments[1::2], strict=False)]
    rows = [(subject, behaviour, *span) for subject in subjects for behaviour in behaviours for span in spans]
    back = read_coding(write(tmp_path_factory.getbasetemp() / name, rows), None)
    assert sorted(back.spans.itertuples(index=False, name=None)) == sorted(rows)


@pytest.mark.parametrize("name", ["b.eaf", "b.boris"])
@given(st.floats(0, 1), st.integers(0, 8), st.sampled_from(["", "-", "x", "1e999", "null", '"', "[]", "<a/>"]))
def test_a_damaged_file_is_read_soundly_or_refused_in_one_line(tmp_path_factory, name, where, length, junk):
    path = write(
        tmp_path_factory.getbasetemp() / name, [("seat 1", "talking", 1.5, 4.0), ("seat 2", "talking", 2.0, 3.0)]
    )
    text = path.read_text()
    start = int(where * len(text))
    path.write_text(text[:start] + junk + text[start + length :])
    try:
        spans = read_coding(path, None).spans
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert (spans.start_s <= spans.end_s).all()


def test_a_dependent_elan_tier_takes_its_parents_times(tmp_path):
    document = pympi.Eaf()
    document.add_linguistic_type("code", "Symbolic_Association", timealignable=False)
    document.add_tier("episodes", part="seat 3")
    document.add_tier("codes", "code", parent="episodes", part="seat 3")
    document.add_annotation("episodes", 1500, 4000, "first")
    document.add_ref_annotation("codes", "episodes", 2000, "talking")
    document.to_file(tmp_path / "a.eaf")
    assert ["seat 3", "talking", 1.5, 4] in elan.read(tmp_path / "a.eaf").spans.values.tolist()
