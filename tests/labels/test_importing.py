"""Other tools' label files, and round trips through the ones that we write."""

import json
import shutil

import numpy as np
import pandas as pd
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from classroom_yolo.action import checkpoint
from classroom_yolo.errors import InputError
from classroom_yolo.formats.table import classes
from classroom_yolo.labels.importing import Hints, read_labels
from classroom_yolo.labels.splits import read_splits
from tests.action.toys import write_recipe
from tests.media import BOX, SHARED, flat, needs_shared, write_video

FORMATS = SHARED / "data/formats"
MAP = 'item { name: "Raising hand" id: 1 }\nitem { name: "head down" id: 5 }\n'


def photo(path, size=(200, 100), level=90):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(flat(level, size)).save(path)
    return path


@pytest.fixture
def film(tmp_path):
    return write_video(tmp_path / "videos/9.1课堂.mp4", [flat(n, (200, 100)) for n in range(60)], rate=12)


@pytest.fixture
def table(tmp_path, film):
    photo(tmp_path / "a.png")
    rows = [("videos/9.1课堂.mp4", time, 10 + x, 20, 50 + x, 80, x > 0, True) for time in (1, 3) for x in (0, 100)]
    rows.append(("a.png", 0, 4, 6, 60, 90, False, True))
    table = pd.DataFrame(rows, columns=["source", "time_s", *BOX, "举手", "talking"])
    table.astype({"举手": int, "talking": int}).to_csv(tmp_path / "labels.csv", index=False)
    return tmp_path / "labels.csv"


def content(table):
    return table.sort_values(["source", "time_s", "x1"])[["source", "time_s", *BOX, *classes(table)]].values.tolist()


@pytest.mark.parametrize(
    ("kind", "written"),
    [("ava", "labels.csv"), ("via", "project.json"), ("cvat", "*.xml"), ("table", None)],
)
def test_a_table_comes_back_from_each_format(cli, tmp_path, table, kind, written):
    out = tmp_path / ("out" if written else "elsewhere/out.csv")
    cli("convert", table, "--to", kind, "--out", out)
    back = pd.concat(read_labels(path, Hints(media=tmp_path)) for path in (out.glob(written) if written else [out]))
    assert content(back) == content(read_labels(table))
    assert "--out" in cli("convert", table, "--to", kind, "--out", out, status=1).err


@pytest.mark.parametrize(("kind", "written"), [("via", "project.json"), ("cvat", "9.1课堂.mp4.xml")])
def test_a_sample_to_correct_has_scores_cut_and_keeps_unknowns(cli, tmp_path, film, kind, written):
    rows = pd.DataFrame({"source": str(film), "time_s": range(5), "x1": 1, "y1": 2, "x2": 30, "y2": 40})
    rows.assign(a=0.7, b=0.2, c=np.nan).to_csv(tmp_path / "observations.csv", index=False)
    cli("convert", tmp_path / "observations.csv", "--to", kind, "--sample", 2, "--out", tmp_path / "out")
    back = read_labels(tmp_path / "out" / written, Hints(media=tmp_path))
    np.testing.assert_array_equal(back[["a", "b", "c"]], [[1, 0, np.nan]] * 2)
    assert back.time_s.iloc[0] < 3 <= back.time_s.iloc[1]


def test_behaviours_go_to_yolo_and_back(cli, tmp_path, table):
    cli("convert", table, "--behaviours", "--out", tmp_path / "yolo")
    splits = read_splits([tmp_path / "yolo/data.yaml"], None, Hints())
    back, original = pd.concat([*splits.training, splits.validation]), read_labels(table)
    assert sorted(back[[*BOX, "举手", "talking"]].values.tolist()) == sorted(row[2:] for row in content(original))


def test_ava_rows_join_into_people_at_their_own_seconds(tmp_path, film):
    (tmp_path / "map.pbtxt").write_text(MAP)
    rows = ["9.1课堂,902,0.1,0.2,0.3,0.8,1,0", "9.1课堂,902,0.1,0.2,0.3,0.8,5,0", "9.1课堂,903,0.5,0.2,0.7,0.8,5,1"]
    (tmp_path / "ava.csv").write_text("\n".join([*rows, "9.1课堂,904,0.5,0.2,0.7,0.8,5,1"]), "utf-8")
    (tmp_path / "excluded.csv").write_text("9.1课堂,0904\n", "utf-8")
    table = read_labels(tmp_path / "ava.csv", Hints(excluded=tmp_path / "excluded.csv", first_second=900))
    assert classes(table) == ["raising_hand", "is_head_down"]  # head_* is not a class in our table
    assert [row[1:] for row in content(table)] == [[2, 20, 20, 60, 80, 1, 1], [3, 100, 20, 140, 80, 0, 1]]
    with pytest.raises(InputError, match=r"ava.csv: row 1 \(also 3, 4\): 9.1课堂.mp4 has no picture at 902 s"):
        read_labels(tmp_path / "ava.csv")


def test_ava_as_a_spreadsheet_saves_it(tmp_path, film):
    (tmp_path / "map.pbtxt").write_text(MAP)
    text = "Lesson 3, labels\r\nvideo;second;left;top\r\n\r\n9.1课堂;2;0,1;0,2;0,3;0,8;1;0\r\n;;;\r\n"
    (tmp_path / "ava.csv").write_text(text, "utf-8-sig")
    assert [row[1:] for row in content(read_labels(tmp_path / "ava.csv"))] == [[2, 20, 20, 60, 80, 1, 0]]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("9.1课堂,2,10,20,30,80,1,0", "row 2: the box must be in fractions"),
        ("9.1课堂,2,0.5,0.2,0.3,0.8,1,0", "row 2: x2 and y2"),
        ("9.1课堂,2,0.1,0.2,0.3,0.8,2,0", "row 2: action 2 is not in .*map.pbtxt"),
        ("other,2,0.1,0.2,0.3,0.8,1,0", "row 2: other is not in .*--media"),
    ],
)
def test_faulty_ava_rows_are_named(tmp_path, film, row, cause):
    (tmp_path / "map.pbtxt").write_text(MAP)
    (tmp_path / "ava.csv").write_text(f"9.1课堂,1,0.1,0.2,0.3,0.8,1,0\n{row}\n", "utf-8")
    with pytest.raises(InputError, match=f"ava.csv: {cause}"):
        read_labels(tmp_path / "ava.csv")


def test_every_fault_of_a_table_is_named_at_once(tmp_path):
    photo(tmp_path / "a.png")
    (tmp_path / "t.csv").write_text("source,x1,y1,x2,y2,a\n" + "a.png,9,1,5,5,1\na.png,1,1,5,5,2\n" * 2)
    with pytest.raises(InputError, match=r"row 2 \(also 4\): x2 and y2 .*; row 3 \(also 5\): a must be from 0 to 1"):
        read_labels(tmp_path / "t.csv")
    (tmp_path / "t.csv").write_text("source,x1,y1,x2,y2,a\na.png,1,1,5,5,1\na.png,300,1,350,50,1\n")
    with pytest.raises(InputError, match="row 3: the box is outside its picture"):
        read_labels(tmp_path / "t.csv")


def via_2_project():
    options = {"does": {"type": "checkbox", "options": {"1": "reading", "2": "talking"}}, "note": {"type": "text"}}
    options["posture"] = {"type": "radio", "options": {"sits": "", "stands": ""}}
    shape = {"name": "rect", "x": 10, "y": 20, "width": 30, "height": 40}
    regions = [
        {"shape_attributes": shape, "region_attributes": {"does": {"2": True}, "posture": "sits", "note": "blurred"}},
        {"shape_attributes": {"name": "point", "cx": 1, "cy": 1}, "region_attributes": {}},
    ]
    return {
        "_via_img_metadata": {"x": {"filename": "a.png", "regions": regions}},
        "_via_attributes": {"region": options},
    }


def coco_file():
    boxes = [{"image_id": 7, "category_id": number, "bbox": [20, 40, 60, 80]} for number in (0, 5)]
    names = [{"id": number, "name": name} for number, name in ((0, "read"), (5, "Turn head"), (9, "stand"))]
    image = {"id": 7, "file_name": "C:\\data\\a.png", "width": 400, "height": 200}
    return {"images": [image], "annotations": boxes, "categories": names}


def test_a_via_2_project_gives_a_class_for_each_option(tmp_path):
    photo(tmp_path / "images/a.png")
    (tmp_path / "via.json").write_text(json.dumps(via_2_project()))
    table = read_labels(tmp_path / "via.json")
    assert table[classes(table)].to_dict("records") == [{"reading": 0, "talking": 1, "sits": 1, "stands": 0}]
    assert table[BOX].values.tolist() == [[10, 20, 40, 60]]
    assert "left out 1 shapes" in table.attrs["notices"][0]


def test_coco_boxes_follow_a_picture_that_was_resized(tmp_path):
    photo(tmp_path / "a.png")
    (tmp_path / "coco.json").write_text(json.dumps(coco_file()))
    table = read_labels(tmp_path / "coco.json")
    assert table[[*BOX, "read", "turn_head", "stand"]].values.tolist() == [[10, 20, 40, 60, 1, 1, 0]]
    photo(tmp_path / "a.png", (100, 200))
    with pytest.raises(InputError, match="is it rotated"):
        read_labels(tmp_path / "coco.json")


def test_cvat_frames_become_the_videos_own_times_one_a_second(tmp_path):
    times = [*np.arange(30) / 30, *1 + np.arange(20) / 10]
    write_video(tmp_path / "v.mp4", [flat(0, (200, 100))] * 50, rate=30, times=times)
    boxes = "".join(f'<box frame="{n}" outside="0" xtl="{n}" ytl="2" xbr="90" ybr="40"/>' for n in range(15, 50))
    (tmp_path / "v.xml").write_text(f'<annotations><track label="reads">{boxes}</track></annotations>')
    assert read_labels(tmp_path / "v.xml")[["time_s", "x1"]].values.tolist() == [[0.5, 15], [1.5, 35], [2.5, 45]]


def test_a_roboflow_dataset_with_a_faulty_line(tmp_path):
    photo(tmp_path / "train/images/a.png")
    (tmp_path / "train/labels").mkdir()
    (tmp_path / "data.yaml").write_text(yaml.safe_dump({"train": "../train/images", "names": ["a", "b"]}))
    (tmp_path / "train/labels/a.txt").write_text("1 0.5 0.5 0.2 0.4\r\n\r\n")
    assert content(read_labels(tmp_path / "data.yaml"))[0][2:] == [80, 30, 120, 70, 0, 1]
    (tmp_path / "train/labels/a.txt").write_text("1 0.5 0.5 0.2 0.4\n2 0.5 0.5 0.2 0.4")
    with pytest.raises(InputError, match=r"a\.txt: line 2: class 2"):
        read_labels(tmp_path / "data.yaml")


def test_frames_of_one_video_stay_on_one_side_or_are_reported(tmp_path):
    def write(name, sources):
        pd.DataFrame({"source": sources, "x1": 1, "y1": 1, "x2": 9, "y2": 9}).to_csv(tmp_path / name, index=False)
        return tmp_path / name

    names = [f"room{room}_{frame}.png" for room in range(5) for frame in range(8, 13)]
    for level, name in enumerate(names):
        photo(tmp_path / name, level=level)
    splits = read_splits([write("all.csv", names)], None, Hints())
    assert len({source[:-6].rstrip("_") for source in splits.validation.source}) == 1
    assert (len(splits.validation), splits.notices) == (5, [])
    assert read_splits([write("one.csv", names[:5])], None, Hints()).validation.source.item().endswith("room0_12.png")
    shutil.copy(tmp_path / names[0], tmp_path / "copy.png")
    notices = read_splits([write("t.csv", names[:3])], [write("v.csv", [names[3], "copy.png"])], Hints()).notices
    assert "copy.png, are copies" in notices[0] and "room0_11.png, are numbered like" in notices[1]


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    from classroom_yolo.labels import exporting

    folder = tmp_path_factory.mktemp("samples")
    rows = pd.DataFrame([(str(photo(folder / "a.png")), 0, "", 4, 6, 60, 90, 1)])
    rows.columns = ["source", "time_s", "seat", *BOX, "talking"]
    for kind in ("ava", "via", "cvat"):
        getattr(exporting, f"write_{kind}")(rows, folder / kind)
    (folder / "coco.json").write_text(json.dumps(coco_file()))
    (folder / "via2.json").write_text(json.dumps(via_2_project()))
    exporting.write_table(rows, folder / "table.csv")
    return folder


@pytest.mark.parametrize(
    "name", ["ava/labels.csv", "via/project.json", "cvat/photos.xml", "coco.json", "via2.json", "table.csv"]
)
@given(
    st.floats(0, 1),
    st.integers(0, 6),
    st.sampled_from(["", "-", "0", "1e999", "null", '"', ",", "[]", "\n", "nan", "é"]),
)
def test_a_damaged_file_is_read_soundly_or_refused_in_one_line(samples, name, where, length, junk):
    text, damaged = (samples / name).read_text(), (samples / name).with_stem("damaged")
    start = int(where * len(text))
    damaged.write_text(text[:start] + junk + text[start + length :], "utf-8")
    try:
        table = read_labels(damaged, Hints(media=samples))
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert np.isfinite(table[BOX]).all(axis=None) and (table.x2 > table.x1).all()


@needs_shared
def test_real_ava_file(tmp_path):
    rows = pd.read_csv(FORMATS / "ava-user/train.csv", header=None)
    first = write_video(tmp_path / "first.mp4", [flat(0)] * (rows[1].max() + 1), rate=1)
    for name in rows[0].unique():
        shutil.copy(first, tmp_path / f"{name}.mp4")
    table = read_labels(FORMATS / "ava-user/train.csv", Hints(media=tmp_path))
    assert len(classes(table)) == 7 and table["站立"].sum() == len(
        rows[rows[6] == 6].drop_duplicates([0, 1, 2, 3, 4, 5])
    )


@needs_shared
def test_real_via_files(tmp_path):
    listed = pd.read_csv(FORMATS / "via/sherlock_ep01_tracks_FRCNN.csv")
    first = photo(tmp_path / "first.jpg", (900, 600))
    for name in listed.filename.unique():
        shutil.copy(first, tmp_path / name.split("/")[-1])
    from_csv, from_json = (read_labels(path, Hints(media=tmp_path)) for path in sorted(FORMATS.glob("via/sherlock*")))
    assert content(from_csv) == content(from_json) and content(from_csv)[0][2:] == [325, 113, 428, 245]
    with pytest.raises(InputError, match="holds no box, only 2 other shapes or time spans"):
        read_labels(FORMATS / "via/via3-time-segments.json")
    project = json.loads((FORMATS / "via/via3-classroom-template.json").read_text())
    project |= {"file": {"1": {"fname": "first.jpg", "loc": 1, "src": ""}}, "view": {"1": {"fid_list": ["1"]}}}
    project["metadata"] = {"1_a": {"vid": "1", "z": [], "xy": [2, 5, 5, 20, 30], "av": {"1": "0", "2": "2", "7": "0"}}}
    (tmp_path / "filled.json").write_text(json.dumps(project))
    table = read_labels(tmp_path / "filled.json")
    assert [name for name in classes(table) if table[name].item()] == ["举手", "站"]


@needs_shared
def test_real_cvat_and_coco_files(tmp_path):
    write_video(tmp_path / "t.mp4", [flat(0, (50, 40))] * 20, rate=5)
    table = read_labels(FORMATS / "cvat/annotations.xml", Hints(media=tmp_path))
    assert table[["time_s", *BOX, "ii"]].values.tolist() == [[2, 6, 8, 20, 10, 1]]
    table = read_labels(SHARED / "data/clabehavior/coco_val.json")
    assert (len(classes(table)), table.source.nunique(), table[classes(table)].sum().sum()) == (7, 40, 833)


@pytest.mark.parametrize("ids", [(0, 1), (1, 2), (1, 5), (3,), (1, 2, 9)])
def test_ava_trains_with_any_class_ids(cli, tmp_path, film, ids):
    shutil.copy(film, film.with_stem("2.b"))
    (tmp_path / "map.pbtxt").write_text("".join(f'label {{ name: "动作{n}" label_id: {n} }}' for n in ids), "utf-8")
    rows = [f"{video},{t},0.1,0.2,0.3,0.8,{n},0" for video in (film.stem, "2.b") for t, n in enumerate(ids)]
    (tmp_path / "ava.csv").write_text("\n".join(rows), "utf-8")
    printed = cli(
        "train", tmp_path / "ava.csv", "--recipe", write_recipe(tmp_path, epochs=1), "--out", tmp_path / "run"
    )
    assert f"{len(ids)} people for training" in printed.err and "too few to learn" in printed.err
    assert checkpoint.describe(tmp_path / "run/best.safetensors")["classes"] == [f"动作{n}" for n in ids]
