"""From a failing input to the smallest one that still fails."""

from collections.abc import Callable, Iterator
from math import ceil, isfinite
from typing import Any

from hypot.exercise import Case

MOST_TRIES = 400


def numbers(value: Any) -> list[float]:
    return [n for item in value for n in numbers(item)] if isinstance(value, (tuple, list)) else [value]


def size(case: Case) -> tuple[int, int, float, int]:
    """Fewer numbers first, then fewer digits, then smaller values, then fewer minus signs."""
    found = numbers(case)
    digits = sum(len(repr(abs(n))) for n in found)
    return len(found), digits, sum(abs(n) for n in found if isfinite(n)), sum(n < 0 for n in found)


def simpler(value: Any) -> Iterator[Any]:
    """A tuple is a vector, or the arguments. A list may also lose an item."""
    if isinstance(value, (tuple, list)):
        for index, item in enumerate(value):
            if isinstance(value, list):
                yield value[:index] + value[index + 1 :]
            for other in simpler(item):
                yield type(value)([*value[:index], other, *value[index + 1 :]])
    elif isfinite(value):
        yield from (0, 1, 2, 0.5, abs(value), round(value), int(value / 2), round(value, 1), int(value) - 1)
    else:
        yield 0


def flatter(case: Case) -> Iterator[Case]:
    """The same case with one axis fewer, down to the plane, where it can be drawn."""
    axes = max((len(argument) for argument in case if isinstance(argument, tuple)), default=0)
    for axis in range(axes if axes > 2 else 0):
        yield tuple(a[:axis] + a[axis + 1 :] if isinstance(a, tuple) else a for a in case)


def halved(value: Any) -> Any:
    """Every number at once, for failures that depend on a ratio."""
    if isinstance(value, (tuple, list)):
        return type(value)(map(halved, value))
    return ceil(value / 2) if isfinite(value) else value


def shrink(case: Case, fails: Callable[[Case], bool], tries: int = MOST_TRIES) -> Case:
    smaller = [other for other in (*flatter(case), halved(case), *simpler(case)) if size(other) < size(case)]
    for tried, other in enumerate(sorted(smaller, key=size)[:tries], 1):
        if fails(other):
            return shrink(other, fails, tries - tried)
    return case
