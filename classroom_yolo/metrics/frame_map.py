"""AVA's frame-mAP, and BDSTA's false and missed rates (its eqs. 12 and 13).

Both tables have a row per box and behaviour: source, time_s, the box, behaviour and score.
A label's score is 1, or NaN where it is not known whether that person shows that behaviour.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from classroom_yolo.formats.table import BOX, KEYFRAME
from classroom_yolo.geometry import iou
from classroom_yolo.metrics.ranking import average_precision, precision_recall

_MIN_IOU, _DECISION = 0.5, 0.5


@dataclass(frozen=True)
class Evaluation:
    per_class: pd.DataFrame  # positives, ap, precision, recall
    curves: dict[str, tuple[np.ndarray, np.ndarray]]  # recall and precision
    mean_ap: float
    false_rate: float
    missed_rate: float


def _hits(labels: pd.DataFrame, predictions: pd.DataFrame) -> np.ndarray:
    """1, 0, or NaN where the person's label is unknown, for predictions that are in falling order of score."""
    hits = np.zeros(len(predictions))
    truths = labels.groupby([*KEYFRAME, "behaviour"]).indices
    true_boxes, boxes, known = (
        labels[BOX].to_numpy(float),
        predictions[BOX].to_numpy(float),
        labels.score.notna().values,
    )
    for key, rows in predictions.groupby([*KEYFRAME, "behaviour"]).indices.items():
        if key in truths:
            overlap = iou(boxes[rows], true_boxes[truths[key]])
            near = overlap.max(1) >= _MIN_IOU
            rows, partners = rows[near], truths[key][overlap.argmax(1)[near]]
            hits[rows[np.unique(partners, return_index=True)[1]]] = 1
            hits[rows[~known[partners]]] = np.nan
    return hits


def evaluate(labels: pd.DataFrame, predictions: pd.DataFrame, keyframes: int, classes: list[str]) -> Evaluation:
    predictions = predictions.sort_values("score", ascending=False, kind="stable")
    predictions = predictions.assign(hit=_hits(labels, predictions)).dropna(subset="hit")
    rows, curves, false, missed = {}, {}, 0.0, 0.0
    for name in classes:
        found = predictions[predictions.behaviour == name]
        positives = int(labels.score[labels.behaviour == name].sum())
        hits, scores = found.hit.to_numpy(), found.score.to_numpy()
        said = hits[scores >= _DECISION]
        false, missed = false + len(said) - said.sum(), missed + positives - said.sum()
        if positives:
            precision = said.mean() if len(said) else np.nan
            rows[name] = positives, average_precision(hits, scores, positives), precision, said.sum() / positives
            curves[name] = precision_recall(hits, scores, positives)[1::-1]
    per_class = pd.DataFrame.from_dict(rows, "index", columns=["positives", "ap", "precision", "recall"])
    cells = keyframes * len(classes)
    return Evaluation(per_class, curves, per_class.ap.mean(), false / cells, missed / cells)


def small_box_ap(labels: pd.DataFrame, predictions: pd.DataFrame, height: float) -> float:
    """The mean AP on boxes up to that height. As in COCO, larger ones are neither hits nor false alarms."""
    labels = labels.assign(score=labels.score.where(labels.y2 - labels.y1 <= height))
    predictions = predictions.sort_values("score", ascending=False, kind="stable")
    hits = _hits(labels, predictions)
    counted = (hits == 1) | ((hits == 0) & (predictions.y2 - predictions.y1 <= height))
    return evaluate(labels, predictions[counted], 1, list(labels.behaviour.unique())).mean_ap
