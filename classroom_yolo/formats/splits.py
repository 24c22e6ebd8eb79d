"""Training and validation labels that share no photo or video."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.formats.table import read_labels

_VALIDATION_SHARE = 0.2


def read_splits(training: Sequence[Path], validation: Sequence[Path] | None) -> tuple[list[pd.DataFrame], pd.DataFrame]:
    """The training tables, and the validation rows. With no validation table, a fifth of the sources are held out."""
    tables = [read_labels(path) for path in training]
    sources = pd.concat([table.source for table in tables]).unique()
    if validation:
        held_out = [read_labels(path) for path in validation]
        for path, table in zip(validation, held_out, strict=True):
            if (shared := table.source.isin(sources)).any():
                source = table.source[shared].iloc[0]
                raise InputError(f"{path}: row {shared.idxmax()}: {source} is in the training labels too")
        return tables, pd.concat(held_out)
    if len(sources) < 2:
        raise InputError(f"{training[0]}: labels only one photo or video; validation needs another (see --val)")
    chosen = np.random.default_rng(0).permutation(list(sources))[: max(round(len(sources) * _VALIDATION_SHARE), 1)]
    kept = [table[~table.source.isin(chosen)] for table in tables]
    return kept, pd.concat([table[table.source.isin(chosen)] for table in tables])
