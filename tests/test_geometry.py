import numpy as np
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision.ops import box_iou

from classroom_yolo import geometry
from classroom_yolo.detector import people

CORNER, SIDE = st.integers(-50, 200), st.integers(1, 120)
BOXES = st.lists(st.tuples(CORNER, CORNER, SIDE, SIDE), min_size=1, max_size=8).map(
    lambda rows: np.array([(x, y, x + width, y + height) for x, y, width, height in rows], float)
)


@given(BOXES, BOXES)
def test_iou_is_torchvisions(a, b):
    np.testing.assert_allclose(geometry.iou(a, b), box_iou(torch.tensor(a), torch.tensor(b)), atol=1e-9)


@given(BOXES, BOXES, st.floats(0.1, 10), CORNER)
def test_fit_is_one_at_the_place_and_blind_to_the_pictures_scale(boxes, places, scale, shift):
    assert (geometry.fit(places, places).diagonal() == 1).all()
    power = 2.0 ** round(np.log2(scale))  # exact, so that a tie between two edges stays one
    np.testing.assert_allclose(geometry.fit(boxes * power + shift, places * power + shift), geometry.fit(boxes, places))


@given(BOXES)
def test_a_second_look_that_sees_the_same_adds_nobody(boxes):
    look = people.People(boxes, np.linspace(0.9, 0.3, len(boxes)))
    once, twice = people.merge([look]), people.merge([look, look])
    np.testing.assert_allclose(twice.boxes, once.boxes)
    assert 1 <= len(once.boxes) <= len(boxes)
