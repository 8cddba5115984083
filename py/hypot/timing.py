"""A race between range checks with and without a root. What is timed is the very text that the figure shows."""

from math import hypot, sqrt
from time import perf_counter
from typing import Any

RACERS = ("sqrt(dx*dx + dy*dy) < r", "hypot(dx, dy) < r", "dx*dx + dy*dy < r_squared")
CHECKS_PER_LAP = 5000
LAPS = 40  # short, interleaved laps even out a browser's coarse clock and its other work
LOOP = """
def count_inside(offsets, r, r_squared):
    inside = 0
    for dx, dy in offsets:
        if {test}:
            inside += 1
"""


def _seconds(test: str) -> float:
    names: dict[str, Any] = {"sqrt": sqrt, "hypot": hypot}
    exec(LOOP.format(test=test), names)
    offsets = [(n / 10, n / 7) for n in range(100)] * (CHECKS_PER_LAP // 100)
    start = perf_counter()
    names["count_inside"](offsets, 10.0, 100.0)
    return perf_counter() - start


def lap() -> tuple[float, ...]:
    """The seconds that each racer takes over the same points."""
    return tuple(map(_seconds, RACERS))
