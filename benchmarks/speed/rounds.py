"""Contenders take turns within each round, so that a slow spell of the machine hits them all."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

ROUNDS = 9


@dataclass
class Result:
    measure: str
    value: float
    unit: str
    target: str = ""
    met: bool = True
    detail: str = ""


def write_config(folder: Path, name: str, database: str = "", **more: Any) -> Path:
    path = folder / f"{name}.yaml"
    database = database or f"sqlite:///{name}.db"
    path.write_text(json.dumps({"database": database, "limits": {"asks_per_minute": 10**6}} | more))
    return path


def interleave(**contenders: Callable[[], float]) -> dict[str, list[float]]:
    """Each contender's figure in each round, after one round to warm up."""
    figures: dict[str, list[float]] = {name: [] for name in contenders}
    for number in range(ROUNDS + 1):
        for name in sorted(contenders, reverse=bool(number % 2)):
            figures[name].append(contenders[name]())
    return {name: values[1:] for name, values in figures.items()}


def timed(action: Callable[[], object], times: int) -> Callable[[], float]:
    def seconds_each() -> float:
        started = time.perf_counter()
        for _ in range(times):
            action()
        return (time.perf_counter() - started) / times

    return seconds_each


def ratio(
    measure: str, above: list[float], below: list[float], least: float = 0, most: float = 0
) -> Result:
    ratios = [a / b for a, b in zip(above, below, strict=True)]
    value = median(ratios)
    return Result(
        measure,
        value,
        "×",
        f"≥ {least}×" if least else f"≤ {most}×" if most else "",
        value >= least and (not most or value <= most),
        f"{min(ratios):.2f} to {max(ratios):.2f}; "
        f"{median(above) * 1000:.2f} ms over {median(below) * 1000:.2f} ms",
    )
