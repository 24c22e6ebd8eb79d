import numpy as np
import pytest

from classroom_yolo.detector import people
from classroom_yolo.video.picture import Picture
from tests.media import flat, street


def test_duplicates_merge_and_neighbours_stay():
    first = people.People(np.array([[0.0, 0, 100, 100], [70, 0, 170, 100]]), np.array([0.6, 0.5]))
    second = people.People(np.array([[8.0, 0, 108, 100], [20, 0, 60, 50]]), np.array([0.2, 0.4]))
    boxes, scores = people.merge([first, second])
    assert (boxes.round(6).tolist(), scores.tolist()) == ([[2, 0, 102, 100], [70, 0, 170, 100]], [0.6, 0.5])


@pytest.mark.parametrize(
    ("width", "reach", "second_side"), [(1920, 1, 1280), (1280, 1, 960), (1920, 4, 320), (640, 1, 320)]
)
def test_the_second_look_depends_on_how_large_people_came_out(width, reach, second_side):
    """The network sees one person, `reach` cells each way from the cell at row 5, column 9, in its first look only."""
    shapes = []

    def network(batch):
        shapes.append(batch.shape[1:3])
        cells = batch.shape[1] * batch.shape[2] * 21 // 1024
        sides, logits = np.zeros((1, 4, 16, cells)), np.full((1, cells), -9.0)
        sides[:, :, reach], logits[0, 5 * 80 + 9] = 50, 2 if len(shapes) == 1 else -9
        return sides.reshape(1, 64, cells), logits

    (found,) = people.find(network, [Picture.from_rgb(street((width, width * 9 // 16)))], None, 0.3)
    assert (shapes[0], shapes[1][1]) == ((384, 640), second_side)
    expected = (np.array([9.5, 5.5, 9.5, 5.5]) + reach * np.array([-1, -1, 1, 1])) * 8 * width / 640
    np.testing.assert_allclose(found.boxes, [expected])


def test_a_faint_large_box_needs_the_smaller_look_to_confirm_it():
    boxes = np.array([[0.0, 0, 150, 150], [200, 0, 350, 150], [400, 0, 450, 50], [460, 0, 610, 150]])
    first = people.People(boxes, np.array([0.3, 0.3, 0.3, 0.5]))
    smaller = people.People(first.boxes[[1]] + 5, np.array([0.3]))
    kept = people._confirmed(first, smaller, Picture.from_rgb(flat(0, (640, 360))))
    assert kept.boxes[:, 0].tolist() == [200, 400, 460]


def test_a_box_round_much_of_the_picture_needs_a_higher_score():
    boxes = np.array([[0.0, 0, 400, 300], [200, 0, 600, 300], [0, 0, 100, 100]])
    kept = people._plausible(people.People(boxes, np.array([0.3, 0.5, 0.25])), Picture.from_rgb(street((640, 360))))
    assert kept.scores.tolist() == [0.5, 0.25]
