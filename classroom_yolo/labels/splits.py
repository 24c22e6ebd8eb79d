"""Training and validation labels that share no photo or video."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.formats import spreadsheet
from classroom_yolo.labels import checking
from classroom_yolo.labels.importing import Hints, read_labels, splits_in
from classroom_yolo.video.labelled import in_natural_order

_VALIDATION_SHARE = 0.2


@dataclass(frozen=True)
class Splits:
    training: list[pd.DataFrame]  # one for each file
    validation: pd.DataFrame
    notices: list[str]

    def counts(self) -> str:
        return checking.counts(pd.concat(self.training), self.validation)


def _to_hold_out(sources: list[str]) -> list[str]:
    """A fifth of the videos and series of frames. With too few to choose from, the last fifth of each series."""
    groups: dict[str, list[str]] = {}
    for source in in_natural_order(sources):
        groups.setdefault(checking.series_of(source), []).append(source)
    members = list(groups.values())
    order = np.random.default_rng(0).permutation(len(members))[: max(round(len(members) * _VALIDATION_SHARE), 1)]
    whole = [source for place in order for source in members[place]]
    if len(members) > 1 and 0.1 <= len(whole) / len(sources) <= 0.5:
        return whole
    ends = [source for group in members for source in group[round(len(group) * (1 - _VALIDATION_SHARE)) :]]
    return ends or in_natural_order(sources)[-1:]


def read_splits(training: Sequence[Path], validation: Sequence[Path] | None, hints: Hints) -> Splits:
    """With no validation file, a YOLO dataset's own split is used, or else one is made."""
    tables = [read_labels(path, hints) for path in training]
    sources = pd.concat([table.source for table in tables]).unique().tolist()
    validation = validation or [path for path in training if "val" in splits_in(path)]
    held_out = [read_labels(path, hints, "val") for path in validation]
    notices = [notice for table in (*tables, *held_out) for notice in table.attrs["notices"]]
    for path, table in zip(validation, held_out, strict=True):
        if (shared := table.source.isin(sources)).any():
            spreadsheet.refuse(path, shared, f"{table.source[shared].iloc[0]} is in the training labels too")
    if not validation:
        if len(sources) < 2:
            raise InputError(f"{training[0]}: labels only one photo or video; validation needs another (see --val)")
        chosen = _to_hold_out(sources)
        held_out = [table[table.source.isin(chosen)] for table in tables]
        tables = [table[~table.source.isin(chosen)] for table in tables]
    return Splits(tables, pd.concat(held_out), [*notices, *checking.leaks(pd.concat(tables), pd.concat(held_out))])
