"""Follows a camera that is bumped, pans or cuts, from people's boxes alone."""

from dataclasses import dataclass, field

import numpy as np

from classroom_yolo.geometry import centres, displacement, fit, match, sides

LOOSE_FIT, CLOSE_FIT = 0.3, 0.6
MIN_WITNESSES = 3  # fewer people than this cannot show that it was the camera that moved
_CLEARLY_BETTER = 1.15
_SAME_VIEW = 0.5  # the share of people who must still be in their places
_SETTLED_AFTER, _STALE_AFTER, _FORGOTTEN_AFTER = 3, 10, 60  # keyframes


def agreement(boxes: np.ndarray, places: np.ndarray) -> float:
    """About how many of the boxes are squarely in one of the places."""
    quality = fit(boxes, places)
    return float(quality[match(quality, CLOSE_FIT)].sum())


def best_shift(boxes: np.ndarray, places: np.ndarray, current: np.ndarray) -> tuple[np.ndarray, float]:
    """The x, y, x, y shift of the picture that best puts the boxes in the places, and the agreement that it gives.

    It stays `current` unless another is clearly better: in rows of desks, many shifts fit almost as well.
    """
    stay = agreement(boxes - current, places)
    if min(len(boxes), len(places)) < MIN_WITNESSES or stay * _CLEARLY_BETTER >= min(len(boxes), len(places)):
        return current, stay
    alike = (abs(np.log(sides(boxes)[:, None] / sides(places))) < 0.3).all(2)
    moves = (centres(boxes)[:, None] - centres(places))[alike]
    moves = moves[:: len(moves) // 1000 + 1]
    reach = np.median(sides(places)[:, 0]) / 4
    near = (abs(moves[:, None, 0] - moves[:, 0]) < reach) & (abs(moves[:, None, 1] - moves[:, 1]) < reach)
    best, votes = (current, stay), near.sum(1)
    for _ in range(3):
        if not len(votes) or votes.max() < MIN_WITNESSES:
            break
        voters = near[votes.argmax()]
        shift = np.tile(np.median(moves[voters], 0), 2)
        score = agreement(boxes - shift, places)
        if score > max(best[1], stay * _CLEARLY_BETTER, stay + 1.5):
            best = shift, score
        votes[voters] = 0
    return best


def is_same_view(score: float, boxes: np.ndarray, places: np.ndarray) -> bool:
    return score >= _SAME_VIEW * min(len(boxes), len(places))


@dataclass
class _View:
    """The places where people have been seen from one camera position."""

    shift: np.ndarray = field(default_factory=lambda: np.zeros(4))
    places: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))
    sightings: np.ndarray = field(default_factory=lambda: np.empty(0))
    idle: np.ndarray = field(default_factory=lambda: np.empty(0))
    keyframes: int = 0
    usual_agreement: float = np.inf

    def settled(self) -> np.ndarray:
        needed = min(_SETTLED_AFTER, self.keyframes)
        return self.places[(self.sightings >= needed) & (self.idle < _STALE_AFTER)]

    def follow(self, boxes: np.ndarray, upcoming: list[np.ndarray]) -> bool:
        """Moves with the camera. False if the boxes are not of this view."""
        places = self.settled()
        if min(len(boxes), len(places)) < MIN_WITNESSES:
            return True
        quality = fit(boxes - self.shift, places)
        pairs = match(quality, CLOSE_FIT)
        shift, score = self.shift, float(quality[pairs].sum())
        if score < max(0.9 * self.usual_agreement, _SAME_VIEW * min(len(boxes), len(places))):
            moved_to, better = best_shift(boxes, places, self.shift)
            # A few missed people can make the next row or column fit better by chance, but not for long.
            if better > score and not (is_same_view(score, boxes, places) and self._stays(moved_to, upcoming, places)):
                shift, score, pairs = moved_to, better, match(fit(boxes - moved_to, places), CLOSE_FIT)
        if not is_same_view(score, boxes, places):
            return False
        self.usual_agreement = score
        drift = np.median(displacement(boxes[pairs[0]] - shift, places[pairs[1]]), axis=1)
        moved = len(pairs[0]) >= MIN_WITNESSES and abs(drift).max() > 0.04 * np.median(sides(places)[:, 0])
        self.shift = shift + np.tile(drift, 2) * moved
        return True

    def _stays(self, moved_to: np.ndarray, upcoming: list[np.ndarray], places: np.ndarray) -> bool:
        here, there = (sum(agreement(boxes - at, places) for boxes in upcoming) for at in (self.shift, moved_to))
        return there <= 1.1 * here

    def learn(self, boxes: np.ndarray) -> None:
        boxes = boxes - self.shift
        rows, columns = match(fit(boxes, self.places), LOOSE_FIT)
        self.keyframes += 1
        self.idle += 1
        self.idle[columns] = 0
        self.sightings[columns] += 1
        self.places[columns] += (boxes[rows] - self.places[columns]) / self.sightings[columns, None].clip(max=30)
        kept = self.idle < np.where(self.sightings < _SETTLED_AFTER, _SETTLED_AFTER, _FORGOTTEN_AFTER)
        new = np.delete(boxes, rows, 0)
        self.places = np.concatenate([self.places[kept], new])
        self.sightings = np.concatenate([self.sightings[kept], np.ones(len(new))])
        self.idle = np.concatenate([self.idle[kept], np.zeros(len(new))])


def follow_camera(keyframes: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """For each keyframe's boxes: which view it is of, and the x, y, x, y shift since that view began."""
    views = [_View()]
    recent = [0]  # most recently seen first
    which, shifts = np.zeros(len(keyframes), int), np.zeros((len(keyframes), 4))
    for index, boxes in enumerate(keyframes):
        current = recent[0]
        # A view that has barely begun may be a passing commotion: an older one that fits comes first.
        young = views[current].keyframes < _STALE_AFTER
        older = [v for v in recent[1:] if min(len(boxes), len(views[v].settled())) >= MIN_WITNESSES][:4]
        upcoming, choices = keyframes[index + 1 : index + 5], [*older, current] if young else [current, *older]
        found = next((v for v in choices if views[v].follow(boxes, upcoming)), None)
        if found is None:
            found = len(views)
            views.append(_View())
        recent = [found, *(v for v in recent if v != found and views[v].keyframes >= _SETTLED_AFTER)]
        if len(boxes):
            views[found].learn(boxes)
        which[index], shifts[index] = found, views[found].shift
    return which, shifts
