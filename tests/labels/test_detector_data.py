import numpy as np
import pandas as pd
from PIL import Image

from classroom_yolo.labels.distractors import empty_patch, with_caption
from tests.media import flat


def test_boxes_stay_on_their_people_in_squares_and_on_sheets(cli, tmp_path):
    def labels(name, count, size, box):
        pixels = flat(0, size)
        pixels[box[1] : box[3], box[0] : box[2]] = (255, 0, 0)
        for number in range(count):
            Image.fromarray(pixels).save(tmp_path / f"{name}{number}.png")
        rows = [(f"{name}{number}.png", *box) for number in range(count)]
        pd.DataFrame(rows, columns=["source", "x1", "y1", "x2", "y2"]).to_csv(tmp_path / f"{name}.csv", index=False)
        return tmp_path / f"{name}.csv"

    wide, near = labels("wide", 4, (400, 200), (300, 60, 360, 180)), labels("near", 3, (90, 90), (10, 10, 80, 90))
    held_out = labels("val", 1, (400, 200), (10, 10, 50, 50))
    cli("convert", wide, "--val", held_out, "--close-ups", near, "--squares", "--out", tmp_path / "out")
    boxes = 0
    for path in (tmp_path / "out/images/train").iterdir():
        pixels = np.asarray(Image.open(path))
        assert pixels.shape[0] == pixels.shape[1]
        for line in (tmp_path / "out/labels/train" / f"{path.stem}.txt").read_text().splitlines():
            _, x, y, width, height = np.array(line.split(), float) * len(pixels)
            inside = pixels[round(y - height / 2) : round(y + height / 2), round(x - width / 2) : round(x + width / 2)]
            assert (inside[..., 0] - inside[..., 1] > 200).mean() > 0.85
            boxes += 1
    assert boxes == 4 + 3


def test_distractors_hold_text_and_nobody():
    rng, room = np.random.default_rng(0), flat(120, (300, 200))
    assert all(0 < (with_caption(room, rng) != room).mean() < 0.08 for _ in range(30))
    room[50:150, 100:200] = 255
    assert all(empty_patch(room, np.array([[100, 50, 200, 150]]), rng).max() <= 120 for _ in range(30))
    assert empty_patch(room, np.array([[0, 0, 300, 200]]), rng) is None
