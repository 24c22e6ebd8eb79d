"""Gives a lesson its seats, and each observation its seat."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from classroom_yolo.formats.table import BOX
from classroom_yolo.geometry import fit, intersection, match, sides
from classroom_yolo.lesson import camera
from classroom_yolo.lesson.places import find_places, in_reading_order, occupy

_MIN_VIEW_KEYFRAMES = 5


@dataclass(frozen=True)
class Seating:
    seats: pd.DataFrame  # as seat_file.read gives
    seat_of_row: np.ndarray  # 0 for no seat
    excluded_rows: np.ndarray
    layout_at: np.ndarray  # for each keyframe; 0 for none
    shift_at: np.ndarray  # (keyframes, 4): add to a seat's box to place it in that keyframe

    def seats_at(self, keyframe: int) -> pd.DataFrame:
        shown = self.seats[self.seats.layout == self.layout_at[keyframe]].copy()
        shown[BOX] += self.shift_at[keyframe]
        return shown


class SeatFinder:
    """`keyframe` numbers each box's keyframe, out of `count`. A place of mostly `unlikely` boxes is no seat."""

    def __init__(self, boxes: np.ndarray, keyframe: np.ndarray, unlikely: np.ndarray, count: int, step: float) -> None:
        order = np.argsort(keyframe, kind="stable")
        self._rows = np.split(order, np.searchsorted(keyframe[order], np.arange(1, count)))
        self._boxes = boxes
        self._view_at, self._shift_at = camera.follow_camera([boxes[rows] for rows in self._rows])
        self._places: dict[int, np.ndarray] = {}
        for view in np.unique(self._view_at).tolist():
            at = [k for k in np.flatnonzero(self._view_at == view).tolist() if len(self._rows[k])]
            passing = len(at) < min(_MIN_VIEW_KEYFRAMES, count)
            marked = [unlikely[self._rows[k]] for k in at]
            found = np.empty((0, 4)) if passing else find_places([self._steady(k) for k in at], marked, step)
            self._places[view] = in_reading_order(found).round(1)

    def _steady(self, keyframe: int) -> np.ndarray:
        return self._boxes[self._rows[keyframe]] - self._shift_at[keyframe]

    def _layout_for(self, view: int, seats: pd.DataFrame) -> tuple[int, np.ndarray] | None:
        """The layout of `seats` that this view shows, and by how much it is shifted here."""
        places, fitting = self._places[view], []
        for layout, group in seats.groupby("layout"):
            known = group[BOX].to_numpy(float)
            shift, score = camera.best_shift(places, known, np.zeros(4))
            if score and camera.is_same_view(score, places, known):
                fitting.append((score, layout, shift))
        return max(fitting, key=lambda item: item[0])[1:] if fitting else None

    def fits(self, seats: pd.DataFrame) -> bool:
        """False if this lesson has seats, and none of its views is of a layout in `seats`."""
        views = [view for view, places in self._places.items() if len(places)]
        return not views or any(self._layout_for(view, seats) for view in views)

    def seats(self, known: pd.DataFrame | None = None) -> pd.DataFrame:
        """This lesson's seats. Any `known` ones keep their numbers, and others are numbered after them."""
        seats = known if known is not None else _numbered(np.empty((0, 4)), 1, 1)
        for view, places in self._places.items():
            layout, shift = self._layout_for(view, seats) or (max(seats.layout, default=0) + 1, np.zeros(4))
            taken, _ = match(fit(places - shift, seats[seats.layout == layout][BOX].to_numpy(float)), camera.LOOSE_FIT)
            new = np.delete(places - shift, taken, 0).round(1)
            seats = pd.concat([seats, _numbered(new, max(seats.seat, default=0) + 1, layout)], ignore_index=True)
        return seats

    def seating(self, seats: pd.DataFrame) -> Seating:
        seat_of_row, excluded = np.zeros(len(self._boxes), int), np.zeros(len(self._boxes), bool)
        layout_at, shift_at = np.zeros(len(self._rows), int), self._shift_at.copy()
        layout, origin = max(seats.layout[:1], default=0), np.zeros(4)
        for view, places in self._places.items():
            at = np.flatnonzero(self._view_at == view).tolist()
            recognised = self._layout_for(view, seats)
            if recognised:
                layout, origin = recognised
            # In a view that is not recognised nobody is seated, but what was excluded stays so.
            here = seats[seats.layout == layout]
            boxes, final, barred = here[BOX].to_numpy(float), here.merge_into.to_numpy(), here.exclude.to_numpy(bool)
            if not recognised and (len(places) or view) and len(self._places) > 1:
                final = np.zeros_like(final)
            layout_at[at] = layout
            shift_at[at] += origin
            steady = [self._steady(k) - origin for k in at]
            for k, people, owner in zip(at, steady, occupy(steady, boxes), strict=True):
                rows = self._rows[k]
                numbers = np.append(final, 0)[owner]
                first = np.unique(numbers, return_index=True)[1]  # merged seats may both be filled
                seat_of_row[rows[first]] = numbers[first]
                if barred.any():
                    smaller = np.minimum(sides(people).prod(1)[:, None], sides(boxes[barred]).prod(1))
                    over_one = (intersection(people, boxes[barred]) > smaller / 2).any(1)
                    excluded[rows] = np.append(barred, False)[owner] | ((owner < 0) & over_one)
        return Seating(seats, seat_of_row, excluded, layout_at, shift_at)


def _numbered(places: np.ndarray, first: int, layout: int) -> pd.DataFrame:
    numbers = first + np.arange(len(places))
    columns = {"seat": numbers, "name": "", "merge_into": numbers, "exclude": False, "layout": layout}
    return pd.DataFrame(columns | dict(zip(BOX, places.T, strict=True)))
