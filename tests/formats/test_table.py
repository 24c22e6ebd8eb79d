import contextlib

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from classroom_yolo.errors import InputError
from classroom_yolo.formats import seat_file, spreadsheet, table
from classroom_yolo.labels.importing import read_labels

CLEAN = "source,time_s,x1,y1,x2,y2,raising_hand,talking,note,head_x1\n"
CLEAN += "a b.png,0.5,1,2,30.5,40,1,,hi,5\n1.2班.png,1,5,6,70,80,0,0.4,,6\n"


def read(folder, text, reader=table.read):
    (folder / "t.csv").write_bytes(text.encode())
    return reader(folder / "t.csv").reset_index(drop=True)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";").replace("0.5", "0,5").replace("0.4", "0,4"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        "My labels,,\n\n" + CLEAN.replace("\n", "\n,,,\n\n"),
        CLEAN.replace("source,time_s", "Source,TIME_S").replace("raising_hand", "Raising hand"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("40,1,", "40,TRUE,").replace("80,0,", "80,FALSE,"),
    ],
)
def test_a_table_as_people_save_it_equals_the_clean_one(tmp_path, text):
    clean = read(tmp_path, CLEAN)
    assert (table.classes(clean), clean.x2.tolist()) == (["raising_hand", "talking"], [30.5, 70])
    pd.testing.assert_frame_equal(read(tmp_path, text), clean)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (",70,", ",4,", "row 3: x2 and y2"),
        (",70,", ",,", "row 3: x2 is empty"),
        ("80,0,", "80,o,", "row 3: raising_hand is 'o'"),
        ("80,0,", "80,2,", "row 3: raising_hand must be from 0 to 1"),
        (",70,", ',"1,070",', "row 3: the comma in 1,070"),
        ("hi,5", "hi,5,7", "row 2: has more cells"),
        (",6\n", ",6,7,8,9\n", "row 3.*has more cells"),
        ("y2", "z", "no column named y2"),
        ("talking", "Raising Hand", "two columns"),
    ],
)
def test_faults_name_the_row(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, CLEAN.replace(old, new))


def test_unchecked_scores_are_unknown_labels(tmp_path):
    with pytest.raises(InputError, match=r"row 2 .*a b.png does not exist"):
        read(tmp_path, CLEAN, read_labels)
    for name in ("a b.png", "1.2班.png"):
        Image.new("L", (99, 99)).save(tmp_path / name)
    labels = read(tmp_path, CLEAN, read_labels)
    assert labels.raising_hand.tolist() == [1, 0] and labels.talking.isna().all()


@given(st.lists(st.text("=+-@'\",;a1é<>", max_size=6), min_size=1, max_size=4))
def test_text_survives_and_is_never_a_formula(tmp_path_factory, names):
    path = tmp_path_factory.getbasetemp() / "names.csv"
    spreadsheet.write(path, pd.DataFrame({"seat": 1, "name": names}))
    assert spreadsheet.read(path, ["seat", "name"], ["name"]).name.tolist() == names
    assert not pd.read_csv(path, dtype=str, keep_default_na=False).name.str.match(r"[=+\-@]").any()


@given(st.integers(0, len(CLEAN)), st.integers(0, 40), st.text(',;"\n\0 e-1.a', max_size=6))
def test_a_mangled_table_is_read_or_refused_cleanly(tmp_path_factory, start, length, junk):
    with contextlib.suppress(InputError):
        rows = read(tmp_path_factory.getbasetemp(), CLEAN[:start] + junk + CLEAN[start + length :])
        assert (rows.x2 > rows.x1).all()


SEATS = "seat,name,merge_into,exclude,layout,x1,y1,x2,y2\n"
SEATS += "1,007,,,1,0,0,9,9\n2,,3,Yes,1,0,0,9,9\n3,,1,,1,0,0,9,9\n4,NA,,no,,0,0,9,9\n"


def test_merges_chain_and_an_exclusion_covers_the_whole_merged_seat(tmp_path):
    seats = read(tmp_path, SEATS, seat_file.read)
    assert seats.merge_into.tolist() == [1, 1, 1, 4]
    assert seats.exclude.tolist() == [True, True, True, False]
    assert seats.name.tolist() == ["007", "", "", "NA"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Yes", "maybe", "row 3: exclude"),
        ("3,,1", "3,,9", "row 4: merge_into"),
        ("3,,1", "3,,2", "each other"),
        ("4,NA", "1,NA", "row 5"),
    ],
)
def test_seat_file_faults(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, SEATS.replace(old, new), seat_file.read)
