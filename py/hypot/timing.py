"""A race between range checks with and without a root, all written inline."""

from collections.abc import Callable, Sequence
from math import hypot, sqrt
from time import perf_counter

Offsets = Sequence[tuple[float, float]]


def by_sqrt(offsets: Offsets, r: float) -> int:
    inside = 0
    for dx, dy in offsets:
        if sqrt(dx * dx + dy * dy) < r:
            inside += 1
    return inside


def by_hypot(offsets: Offsets, r: float) -> int:
    inside = 0
    for dx, dy in offsets:
        if hypot(dx, dy) < r:
            inside += 1
    return inside


def by_squares(offsets: Offsets, r: float) -> int:
    inside, r_squared = 0, r * r
    for dx, dy in offsets:
        if dx * dx + dy * dy < r_squared:
            inside += 1
    return inside


RACERS: dict[str, Callable[[Offsets, float], int]] = {
    "sqrt(dx*dx + dy*dy) < r": by_sqrt,
    "hypot(dx, dy) < r": by_hypot,
    "dx*dx + dy*dy < r_squared": by_squares,
}
CHECKS_PER_LAP = 5000
LAPS = 40  # short, interleaved laps even out a browser's coarse clock and its other work


def lap() -> tuple[float, ...]:
    """The seconds that each racer takes over the same points."""
    offsets = [(n / 10, n / 7) for n in range(100)] * (CHECKS_PER_LAP // 100)
    seconds = []
    for racer in RACERS.values():
        start = perf_counter()
        racer(offsets, 10.0)
        seconds.append(perf_counter() - start)
    return tuple(seconds)
