"""The standard functions that differ or are missing."""

import sys
import time
from collections.abc import Iterable, Sequence
from math import frexp, isfinite, isinf, ldexp, pi, sqrt
from typing import Any

from .digits import parsed, rounded

SPLITTER = 134217729.0  # 2**27 + 1, which cuts a float into two halves whose products are exact


def _square_error(x: float) -> float:
    """What rounding takes from x * x."""
    high = x * SPLITTER
    high -= high - x
    low = x - high
    return high * high - x * x + 2 * high * low + low * low


_last: list[Any] = [None, 0.0]


def hypot(*parts: float) -> float:
    """It is slow in Python, and often asked the same thing several times running."""
    if parts != _last[0]:
        _last[1] = _hypot(parts)
        _last[0] = parts
    return _last[1]  # type: ignore[no-any-return]


def _hypot(parts: Sequence[float]) -> float:
    """Rounded correctly, as CPython's is, by carrying each rounding error along."""
    total = error = 0.0
    for part in parts:
        square = part * (part + 0.0)
        before, total = total, total + square
        error += (before - total + square if before > square else square - total + before) + _square_error(part)
    if 1e-200 < total < 1e200:
        root = sqrt(total)
        return root + (total - root * root - _square_error(root) + error) / (2 * root)
    if any([isinf(part) for part in parts]):  # noqa: C419 (a generator is slower there)
        return float("inf")
    if total != total or not any(parts):
        return total
    twos = frexp(max([abs(part) for part in parts]))[1]
    return ldexp(_hypot([ldexp(part, -twos) for part in parts]), twos)


def dist(a: Sequence[float], b: Sequence[float]) -> float:
    return hypot(*[x - y for x, y in zipped(a, b, strict=True)])


def degrees(angle: float) -> float:
    return angle * (180 / pi)


def radians(angle: float) -> float:
    return angle * (pi / 180)


def float_of(value: Any = 0.0) -> float:
    return parsed(value) if type(value) is str else float(value)


def round_to(value: Any, ndigits: int | None = None) -> Any:
    if ndigits is None:
        return round(value)
    return rounded(value, ndigits) if type(value) is float else value if ndigits >= 0 else round(value, ndigits)


def summed(values: Iterable[Any], start: Any = 0) -> Any:
    """From Python 3.12 on, the rounding errors of floats are added back at the end."""
    error = 0.0
    for value in values:
        before, start = start, start + value
        if type(before) is float and type(value) in (float, int):
            error += before - start + value if abs(before) >= abs(value) else value - start + before
    return start + error if error and isfinite(error) else start


def in_order(values: Iterable[Any], key: Any = None, reverse: bool = False) -> list[Any]:
    """MicroPython's own sort does not keep equal items in their order."""
    items = list(values)
    ranks = sorted([(key(item) if key else item, -n if reverse else n) for n, item in enumerate(items)])
    for n in range(1, len(ranks)):
        if not ranks[n - 1] < ranks[n]:
            raise ValueError("a NaN, which it does not sort as CPython does")
    return [items[abs(n)] for _, n in (reversed(ranks) if reverse else ranks)]


def zipped(*runs: Iterable[Any], strict: bool = False) -> Iterable[Any]:
    if strict:
        runs = tuple([list(run) for run in runs])
        if len({len(list(run)) for run in runs}) > 1:
            raise ValueError("zip() arguments have different lengths")
    return zip(*runs)  # noqa: B905 (it is what MicroPython lacks)


def without_prefix(text: str, prefix: str) -> str:
    return text[len(prefix) :] if text.startswith(prefix) else text


def without_suffix(text: str, suffix: str) -> str:
    return text[: len(text) - len(suffix)] if text.endswith(suffix) else text


def merged(*mappings: Any) -> dict[Any, Any]:
    return {key: mapping[key] for mapping in mappings for key in mapping}


def import_module(name: str) -> Any:
    __import__(name)
    return sys.modules[name]


def perf_counter() -> float:
    return time.time()
