"""CSV files as spreadsheets and people save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.files import read_text, replacing

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50
_ROWS_AT_ONCE = 10_000
_ROWS_NAMED = 20
_MISSING = ["", "NA", "N/A", "n/a", "NaN", "nan", "#N/A", "NULL", "null"]
_TRUTHS = {"true": "1", "yes": "1", "false": "0", "no": "0"}
_FORMULA = r"^('*[=+\-@\t\r])"


def column_name(heading: str) -> str:
    """`Raising hand` and `raising_hand` are the same column."""
    return re.sub(r"[\s/-]+", "_", unicodedata.normalize("NFKC", heading).strip().lower())


def _find_header(path: Path, lines: list[str], required: Collection[str]) -> tuple[int, str, list[str]]:
    candidates = [
        (number, separator, [column_name(cell) for cell in next(csv.reader([line[:100_000]], delimiter=separator), [])])
        for number, line in enumerate(lines[:_HEADER_WITHIN])
        for separator in _SEPARATORS
    ]
    number, separator, names = max(candidates, key=lambda candidate: len(set(required) & set(candidate[2])))
    if missing := [name for name in required if name not in names]:
        raise InputError(f"{path}: no column named {', '.join(missing)}")
    if repeated := [name for name in names if name and names.count(name) > 1]:
        raise InputError(f"{path}: two columns are named {repeated[0]}")
    return number, separator, names


def read(path: Path, required: Collection[str], text: Collection[str] = ()) -> pd.DataFrame:
    """The rows under the header, indexed by their row number in the file.

    Columns in `text` are strings, with "" for an empty cell. Pass any other through `numbers` before use.
    """
    lines = read_text(path).split("\n", _HEADER_WITHIN)
    header, separator, names = _find_header(path, lines, required)
    names = [name or f"_{place}" for place, name in enumerate([*names, ""])]
    try:
        table = pd.read_csv(
            # The blank first row stops pandas from taking a first row's extra cells for an index.
            io.StringIO("\n".join([separator, *lines[header + 1 :]])),
            sep=separator,
            names=names,
            dtype=dict.fromkeys(text, str),
            keep_default_na=False,
            na_values={name: [""] if name in text else _MISSING for name in names},
            skip_blank_lines=False,
            skipinitialspace=True,
            low_memory=False,
        )
    except pd.errors.ParserError as error:
        row = re.search(r"in line (\d+)", str(error))
        cause = f"row {int(row[1]) + header} has more cells than the header" if row else "a quote is never closed"
        raise InputError(f"{path}: {cause}") from None
    table.index += header + 1
    table = table.dropna(how="all")
    refuse(path, table[names[-1]].notna(), "has more cells than the header")
    table = table.drop(columns=[name for name in names if re.fullmatch(r"_\d+", name)])
    for name in table.columns.intersection(list(text)):
        table[name] = as_typed(table[name].fillna("").str.strip())
    table.attrs["separator"] = separator
    return table


def as_typed(cells: pd.Series) -> pd.Series:
    """Text without the apostrophe that `to_text` puts before what looks like a formula."""
    return cells.str.replace("^'" + _FORMULA[1:], r"\1", regex=True)


def refuse_all(path: Path, faults: Mapping[str, pd.Series], noun: str = "row") -> None:
    """Stop if any row has a fault, naming each cause with the rows for which it is true."""
    found = []
    for cause, faulty in faults.items():
        if faulty.any():
            first, *rest = faulty.index[faulty.to_numpy(bool)]
            more = f" and {len(rest) - _ROWS_NAMED} more" if len(rest) > _ROWS_NAMED else ""
            others = f" (also {', '.join(map(str, rest[:_ROWS_NAMED]))}{more})" if rest else ""
            found.append(f"{noun} {first}{others}: {cause}")
    if found:
        raise InputError(f"{path}: {'; '.join(found)}")


def refuse(path: Path, faulty: pd.Series, cause: str, noun: str = "row") -> None:
    refuse_all(path, {cause: faulty}, noun)


def _parse(column: pd.Series) -> tuple[pd.Series, pd.Series]:
    """The cells as numbers, and which of them hold something else."""
    if pd.api.types.is_numeric_dtype(column):
        values = column.astype(float)
        return values, np.isinf(values)
    cells = column.fillna("").astype(str).str.strip().str.lower().replace(_TRUTHS)
    values = pd.to_numeric(cells.str.replace(",", "."), errors="coerce").astype(float)
    return values, ~np.isfinite(values) & (cells != "")


def is_numeric(column: pd.Series) -> bool:
    """Whether a column is meant to hold numbers, so that one slip in it is reported and does not hide it."""
    values, other = _parse(column)
    return bool(values.notna().sum() >= other.sum())


def numbers(path: Path, column: pd.Series, required: bool = False) -> pd.Series:
    """A column as floats, with NaN for empty cells."""
    values, other = _parse(column)
    if other.any():
        refuse(path, other, f"{column.name} is {str(column[other.idxmax()])!r}, which is not a number")
    if not pd.api.types.is_numeric_dtype(column):
        cells = column.astype(str).str.strip()
        grouped = cells.str.fullmatch(r"[1-9]\d{0,2},\d{3}")
        only_grouped = grouped.sum() == cells.str.contains(",").sum() and column.attrs.get("separator") == ","
        if grouped.any() and (only_grouped or cells.str.contains(".", regex=False).any()):
            refuse(path, grouped, f"the comma in {cells[grouped.idxmax()]} may mark thousands or decimals; remove it")
    if required:
        refuse(path, values.isna(), f"{column.name} is empty")
    return values


def _cell(value: object) -> str:
    return re.sub(_FORMULA, r"'\1", value) if isinstance(value, str) else f"{value:.10g}"


def to_text(table: pd.DataFrame, header: bool = True) -> str:
    """CSV in which no text would be run as a formula: such a cell gains an apostrophe, which `read` removes."""
    columns = []
    for _, column in table.items():  # formatting each distinct value once is several times faster than to_csv
        codes, values = pd.factorize(column)
        columns.append(np.array([*map(_cell, values.tolist()), ""], object)[codes])
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    if header:
        writer.writerow(map(_cell, table.columns))
    writer.writerows(zip(*columns, strict=True))
    return text.getvalue()


def write(path: Path, table: pd.DataFrame, before_replacing: Callable[[Path], None] | None = None) -> None:
    with replacing(path) as scratch:
        with scratch.open("w", encoding="utf-8", newline="") as file:
            for start in range(0, max(len(table), 1), _ROWS_AT_ONCE):
                file.write(to_text(table[start : start + _ROWS_AT_ONCE], header=not start))
        if before_replacing:
            before_replacing(scratch)
