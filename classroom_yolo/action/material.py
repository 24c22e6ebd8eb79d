"""What training runs learn from and are validated on. Runs with models of one shape can share it."""

import hashlib
import tempfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import torch

from classroom_yolo.action.config import ActionConfig
from classroom_yolo.action.examples import Example, cut_examples
from classroom_yolo.action.teacher import hints_for
from classroom_yolo.errors import InputError
from classroom_yolo.formats.table import classes, with_a_label


class Material:
    def __init__(self, training: Sequence[pd.DataFrame], validation: pd.DataFrame, config: ActionConfig) -> None:
        everything = pd.concat(training)
        self.classes = [name for name in classes(everything) if everything[name].notna().any()]
        if not self.classes:
            raise InputError("the training tables have no behaviour column with a 1 or a 0 in it")
        if not (validation.reindex(columns=self.classes) == 1).any(axis=None):
            raise InputError(f"the validation rows have no 1 for any of {', '.join(self.classes)}")
        self.labels: np.ndarray = everything[self.classes].to_numpy()
        self._tables, self._config = [*training, validation], config
        self._hints: dict[str, np.ndarray] = {}
        self._scratch = tempfile.TemporaryDirectory()

    def fingerprint(self, prefix: str = "") -> str:
        """Changes with the labels, and not when the data's folder moves."""
        digest = hashlib.sha256(prefix.encode())
        for table in self._tables:
            digest.update(table.select_dtypes("number").to_csv().encode())
        return digest.hexdigest()

    @cached_property
    def examples(self) -> list[list[Example]]:
        """Those of each training table, and last those of validation. A finished run never asks for them."""
        store = Path(self._scratch.name) / "examples"
        return [cut_examples(table, self.classes, self._config, store) for table in self._tables]

    def hints(self, teacher: str | None, device: torch.device) -> np.ndarray:
        """The teacher's, for each person of the training examples in order. With no teacher, each is empty."""
        tables = [with_a_label(table, self.classes) for table in self._tables[:-1]]
        if not teacher:
            return np.empty((sum(map(len, tables)), 0, 0, 0), np.float16)
        if teacher not in self._hints:
            self._hints[teacher] = hints_for(teacher, tables, device)
        return self._hints[teacher]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._scratch.cleanup()
