"""Runs each row of an ablation with each seed, skipping what is done, and keeps the table and curves up to date."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pandas as pd
import torch
from torch.utils.flop_counter import FlopCounterMode

from classroom_yolo.configuration import build, read_yaml, with_package
from classroom_yolo.errors import InputError
from classroom_yolo.files import read_json, replacing, sole_writer, write_json, write_text
from classroom_yolo.formats import spreadsheet

FORMAT_VERSION = 1
_RESULT, _BUDGET = "result.json", "budget.json"
_TIMED_CALLS = 7
R = TypeVar("R")


@dataclass(frozen=True)
class Result:
    scores: dict[str, float]  # from 0 to 1; the first is the headline
    cost: dict[str, float]
    curves: dict[str, list[float]]  # by epoch
    paper: float | None


def choose_rows(name: str, kind: type[R], wanted: Sequence[str] | None) -> dict[str, R]:
    path = with_package(Path(f"cfg/ablation/{name}.yaml"))
    rows = {row: build(kind, values, f"{path}: {row}") for row, values in read_yaml(path).items()}
    if unknown := [row for row in wanted or () if row not in rows]:
        raise InputError(f"no row is named {unknown[0]}; there are {', '.join(rows)}")
    return {row: rows[row] for row in wanted or rows}


@torch.no_grad()
def cost_of(model: torch.nn.Module, *inputs: torch.Tensor) -> dict[str, float]:
    """Of one call in PyTorch. A multiply and an add are two operations."""
    with FlopCounterMode(display=False) as counter:
        model.eval()(*inputs)
    seconds = []
    for _ in range(_TIMED_CALLS):
        began = time.perf_counter()
        model(*inputs)
        if inputs[0].is_cuda:
            torch.cuda.synchronize()
        seconds.append(time.perf_counter() - began)
    parameters = sum(parameter.numel() for parameter in model.parameters())
    return {"M parameters": parameters / 1e6, "GFLOPs": counter.get_total_flops() / 1e9, "ms": min(seconds) * 1000}


def _finished(folder: Path) -> dict[str, list[Result]]:
    """By row, in the order in which they were first run."""
    found: dict[str, list[Result]] = {row: [] for row in read_json(folder / _BUDGET)["rows"]}
    for row, results in found.items():
        results += [Result(**read_json(path)) for path in sorted((folder / row).glob(f"seed-*/{_RESULT}"))]
    return {row: results for row, results in found.items() if results}


def _write_table(finished: dict[str, list[Result]], folder: Path) -> str:
    """Every run's figures as CSV; their mean and standard deviation, in per cent, as Markdown."""
    runs = pd.DataFrame([{"row": row} | r.scores | r.cost for row, results in finished.items() for r in results])
    spreadsheet.write(folder / "runs.csv", runs.round(5))
    lines = []
    for row, results in finished.items():
        scores = pd.DataFrame([result.scores for result in results]) * 100
        cells = {
            name: "-" if column.isna().all() else f"{column.mean():.1f}" + f" ± {column.std():.1f}" * (len(column) > 1)
            for name, column in scores.items()
        }
        headline = scores.columns[0]
        lines.append(
            {"row": row, "seeds": len(results), headline: cells.pop(headline), "paper": results[0].paper or "-"}
            | cells
            | {name: f"{np.min([result.cost[name] for result in results]):.3g}" for name in results[0].cost}
        )
    rows = [lines[0], ["---"] * len(lines[0]), *(line.values() for line in lines)]
    text = "".join("| " + " | ".join(str(cell).replace("|", r"\|") for cell in row) + " |\n" for row in rows)
    write_text(folder / "table.md", text)
    return text


def _plot_curves(finished: dict[str, list[Result]], folder: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    names = list(next(iter(finished.values()))[0].curves)
    figure = Figure((5 * len(names) + 2, 4.8), layout="constrained")
    for axes, name in zip(figure.subplots(1, len(names), squeeze=False)[0], names, strict=True):
        for place, (row, results) in enumerate(finished.items()):
            style = {"color": f"C{place % 10}", "linestyle": ("-", "--", ":")[place // 10 % 3], "marker": "."}
            for seed, result in enumerate(results):
                values = result.curves[name]
                axes.plot(range(1, len(values) + 1), values, label=None if seed or name != names[0] else row, **style)
        axes.set(xlabel="Epoch", ylabel=name)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    figure.legend(loc="outside right upper", title="A line for each seed")
    with replacing(folder / "curves.png") as scratch:
        figure.savefig(scratch, dpi=110)


def run_study(
    rows: Mapping[str, R],
    seeds: Sequence[int],
    budget: dict[str, Any],
    folder: Path,
    run: Callable[[R, int, Path], Result],
) -> str:
    """Gives the table. `budget` is all that the rows share, and may not change within a folder."""
    with sole_writer(folder):
        asked = {"format_version": FORMAT_VERSION, "budget": budget, "rows": {n: vars(row) for n, row in rows.items()}}
        asked = json.loads(json.dumps(asked))
        earlier = read_json(folder / _BUDGET) if (folder / _BUDGET).exists() else asked
        every_row = earlier["rows"] | asked["rows"]
        if earlier["budget"] != asked["budget"] or every_row != asked["rows"] | earlier["rows"]:
            raise InputError(f"{folder}: holds an ablation with other data, epochs or settings; choose another --out")
        write_json(folder / _BUDGET, asked | {"rows": every_row})
        for seed in seeds:  # seeds outermost, so that an interrupted study already compares every row
            for name, row in rows.items():
                place = folder / name / f"seed-{seed}"
                if not (place / _RESULT).exists():
                    print(f"{name}, seed {seed}", flush=True)
                    write_json(place / _RESULT, vars(run(row, seed, place)))
                    _write_table(_finished(folder), folder)
        _plot_curves(_finished(folder), folder)
        return _write_table(_finished(folder), folder)
