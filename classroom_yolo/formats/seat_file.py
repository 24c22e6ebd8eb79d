"""seats.csv: where the seats are, and what the user has said about them."""

from pathlib import Path

import pandas as pd

from classroom_yolo.formats import spreadsheet
from classroom_yolo.formats.table import BOX, box_fault

COLUMNS = ["seat", "name", "merge_into", "exclude", "layout", *BOX]
MAX_SEATS = 2000
_YES, _NO = {"1", "1.0", "yes", "y", "true", "x"}, {"", "0", "0.0", "no", "n", "false"}


def read(path: Path) -> pd.DataFrame:
    """`merge_into` becomes each seat's final number: its own, where it is not merged."""
    table = spreadsheet.read(path, ["seat", "exclude", *BOX], text=["name", "exclude"])
    spreadsheet.refuse(path, pd.Series(range(len(table)), table.index) >= MAX_SEATS, f"more than {MAX_SEATS} seats")
    seats = pd.DataFrame({"name": table.get("name", "")}, table.index)
    for name, absent in {"seat": None, "merge_into": float("nan"), "layout": 1, **dict.fromkeys(BOX)}.items():
        seats[name] = spreadsheet.numbers(path, table[name], absent is None) if name in table else absent
    seats = seats.fillna({"layout": 1, "merge_into": seats.seat})
    for name in ("seat", "merge_into", "layout"):
        faulty = (seats[name] % 1 != 0) | ~seats[name].between(1, 10**9)
        spreadsheet.refuse(path, faulty, f"{name} must be a whole number from 1; words go under name")
        seats[name] = seats[name].astype(int)
    spreadsheet.refuse(
        path, seats.seat.duplicated(), "an earlier row has this seat number; to join two, use merge_into"
    )
    spreadsheet.refuse_all(path, box_fault(seats))
    spreadsheet.refuse(path, ~seats.merge_into.isin(seats.seat), "merge_into is not the number of a seat in this file")
    said = table.exclude.str.lower()
    spreadsheet.refuse(path, ~said.isin(_YES | _NO), "exclude must be yes, no or empty")
    direct = dict(zip(seats.seat, seats.merge_into, strict=True))
    for _ in range(len(seats)):
        further = seats.merge_into.map(direct)
        if further.equals(seats.merge_into):
            break
        seats["merge_into"] = further
    spreadsheet.refuse(path, seats.merge_into != seats.merge_into.map(direct), "these seats merge into each other")
    seats["exclude"] = said.isin(_YES).groupby(seats.merge_into).transform("any")
    return seats[COLUMNS].reset_index(drop=True)


def write(path: Path, seats: pd.DataFrame) -> None:
    merged = seats.merge_into.where(seats.merge_into != seats.seat)
    shown = seats.assign(merge_into=merged, exclude=seats.exclude.map({True: "yes", False: ""}))
    spreadsheet.write(path, shown[COLUMNS].round(dict.fromkeys(BOX, 1)))
