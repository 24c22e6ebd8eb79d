import pytest

from tests.media import SHARED, needs_shared

HEADER = "source,time_s,x1,y1,x2,y2,a,b\n"
LABELS = HEADER + "v.mp4,0,0,0,10,10,1,0\nv.mp4,0,20,0,30,10,1,\nv.mp4,1,0,0,10,10,0,1\n"


@pytest.fixture
def evaluate(cli, tmp_path):
    def run(labels, predictions, *options, status=0):
        (tmp_path / "l.csv").write_text(labels)
        (tmp_path / "p.csv").write_text(predictions)
        files = "--labels", tmp_path / "l.csv", "--predictions", tmp_path / "p.csv"
        return cli("evaluate", *files, "--out", tmp_path, *options, status=status)

    return run


def test_labels_fed_back_are_perfect(evaluate):
    assert "mAP 1.0000  FR 0.0000  MR 0.0000" in evaluate(LABELS, LABELS).out


def test_by_hand_with_a_duplicate_an_unknown_and_an_unlabelled_second(evaluate):
    rows = ["0,0,0,10,10,.9,.1", "0,1,0,10,10,.8,.1", "0,20,0,30,10,.4,.9", "1,0,0,10,10,.1,.6", "7,0,0,10,10,1,1"]
    printed = evaluate(LABELS, HEADER + "".join(f"elsewhere/v.mp4,{row}\n" for row in rows)).out
    assert f"mAP {((1 + 2 / 3) / 2 + 1) / 2:.4f}  FR 0.2500  MR 0.2500" in printed


def test_ava_rows_are_checked_and_excluded_seconds_left_out(evaluate, tmp_path):
    labels, predictions = "1.课,902,.1,.1,.5,.5,5,0\n1.课,903,.1,.1,.5,.5,5,0\n", "1.课,0902,.1,.1,.5,.5,5,.7\n"
    assert "mAP 0.5000" in evaluate(labels, predictions).out
    (tmp_path / "x.csv").write_text("1.课,903\n")
    assert "mAP 1.0000" in evaluate(labels, predictions, "--excluded", tmp_path / "x.csv").out
    assert "row 1: the box must be in fractions" in evaluate(labels, "v,1,10,10,50,50,5,.7\n", status=1).err


@needs_shared
def test_it_matches_mmaction2s_evaluator(evaluate):
    folder = SHARED / "data/formats/ava-eval"
    texts = [(folder / name).read_text() for name in ("gt.csv", "pred.csv")]
    assert "mAP 0.0939" in evaluate(*texts, "--classes", folder / "action_list.txt").out
