"""Evaluates a file of predictions against a file of labels: both native tables, or both AVA csv."""

from pathlib import Path

import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.files import read_text, replacing, write_json
from classroom_yolo.formats import ava, spreadsheet, table
from classroom_yolo.formats.table import KEYFRAME
from classroom_yolo.metrics.frame_map import Evaluation, evaluate


def _is_native(path: Path) -> bool:
    return not ava.looks_like(read_text(path))


def _by_shortest_name(labels: pd.DataFrame, predictions: pd.DataFrame) -> None:
    """Sources pair by file name, or by as many folders above it as are needed to tell them apart."""
    depth, tables = 1, (labels, predictions)
    while any(len({Path(s).parts[-depth:] for s in t.source.unique()}) < t.source.nunique() for t in tables):
        depth += 1
    for rows in tables:
        rows["source"] = rows.source.map({s: "/".join(Path(s).parts[-depth:]) for s in rows.source.unique()})
        rows["time_s"] = rows.time_s.round(3)


def compare(labels_path: Path, predictions_path: Path, label_map: Path | None, excluded: Path | None) -> Evaluation:
    if _is_native(labels_path) != _is_native(predictions_path):
        raise InputError(f"{predictions_path}: must be in the labels' format: both our table, or both AVA csv")
    if _is_native(labels_path):
        if label_map or excluded:
            raise InputError("--classes and --excluded are for AVA csv; our table names its own classes and keyframes")
        labels, predictions = table.read(labels_path), table.read(predictions_path)
        _by_shortest_name(labels, predictions)
        classes, keyframes = table.classes(labels), labels[KEYFRAME]
        if not (shared := table.at_keyframes(predictions, keyframes)).any() and len(predictions):
            raise InputError(f"{predictions_path}: shares no source and time with {labels_path}")
        labels, predictions = (
            rows.melt([*KEYFRAME, *table.BOX], table.classes(rows), "behaviour", "value").rename(
                columns={"value": "score"}
            )
            for rows in (labels, predictions[shared])
        )
        labels = labels[labels.score != 0].assign(score=lambda rows: rows.score.where(rows.score == 1))
        predictions = predictions.dropna(subset="score")
    else:
        names = ava.read_label_map(label_map) if label_map else None
        # AVA is scored on a label map of 60 of its 80 classes, so other ids are passed over, not refused.
        labels, predictions = ava.read(labels_path, scored=False), ava.read(predictions_path, scored=True)
        for rows in (labels, predictions):
            rows["behaviour"] = rows.action.map(names or "{:g}".format)
        labels, predictions = ava.without(labels, excluded), ava.without(predictions, excluded)
        classes = list(names.values()) if names else labels.sort_values("action").behaviour.unique().tolist()
        keyframes = pd.concat([labels[KEYFRAME], predictions[KEYFRAME]])
    if not labels.score[labels.behaviour.isin(classes)].sum():
        raise InputError(f"{labels_path}: has no positive label for any class")
    return evaluate(labels, predictions, len(keyframes.drop_duplicates()), classes)


def save(result: Evaluation, folder: Path) -> None:
    from matplotlib.figure import Figure

    spreadsheet.write(folder / "per_class.csv", result.per_class.round(4).rename_axis("behaviour").reset_index())
    write_json(folder / "overall.json", {"mAP": result.mean_ap, "FR": result.false_rate, "MR": result.missed_rate})
    figure = Figure((11, max(4.5, len(result.curves) / 5)), layout="constrained")
    curves, bars = figure.subplots(1, 2)
    for place, (name, curve) in enumerate(result.curves.items()):
        (line,) = curves.plot(*curve, marker="." if len(curve[0]) < 30 else None)
        bars.barh(place, result.per_class.ap[name], color=line.get_color())
    curves.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1.02), ylim=(0, 1.02))
    bars.set_yticks(range(len(result.curves)), list(result.curves), parse_math=False)
    bars.set(xlabel=f"AP at IoU 0.5 (mean {result.mean_ap:.3f})", xlim=(0, 1))
    bars.invert_yaxis()
    with replacing(folder / "precision_recall.png") as scratch:
        figure.savefig(scratch, dpi=110)
