"""What the figures need from each function of `hypot.vectors`, checked as the learner's version returns."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from inspect import unwrap
from numbers import Real
from typing import Any, get_args, get_type_hints

from hypot.learner.running import FILE, Stop, brief, call_text

HUGE = 1e12


def as_number(value: Any) -> float | None:
    if isinstance(value, bool) or not isinstance(value, (int, float, Real, Decimal)):
        return None
    try:
        return float(value)
    except OverflowError:
        return float("-inf") if value < 0 else float("inf")


def as_vector(value: Any) -> tuple[float, ...] | None:
    if isinstance(value, (str, bytes)) or not isinstance(value, Sequence) or len(value) > 100:
        return None
    parts = [part for part in map(as_number, value) if part is not None]
    return tuple(parts) if len(parts) == len(value) else None


def ordinary(value: Any) -> bool:
    """Neither NaN, nor infinite, nor huge."""
    if isinstance(value, (tuple, list)):
        return all(map(ordinary, value))
    return not isinstance(value, float) or abs(value) < HUGE


def checked(name: str, theirs: Any, ours: Callable[..., Any], oddities: list[str]) -> Callable[..., Any]:
    """Their function, held to our return type. Strange numbers pass, and are noted in `oddities`."""
    promised = get_type_hints(ours)["return"]
    source = getattr(unwrap(theirs), "__code__", None)
    line = source.co_firstlineno if source and source.co_filename == FILE else None

    def call(*arguments: Any, **keywords: Any) -> Any:
        if not callable(theirs):
            raise Stop(f"{name} has to be a function, but your code made it {brief(theirs)}.")
        value = theirs(*arguments, **keywords)
        result: Any
        if promised is float:
            result, wanted = as_number(value), "a number"
        elif promised is bool:
            result, wanted = value if isinstance(value, bool) else None, "True or False"
        elif value is None and type(None) in get_args(promised):
            return None
        else:
            given = (*arguments, *keywords.values())
            size = next((len(argument) for argument in given if isinstance(argument, Sequence)), 2)
            result, wanted = as_vector(value), f"a vector of {size} numbers"
            result = result if result is not None and len(result) == size else None
        if result is None:
            kind = "" if value is None else f" (a {type(value).__name__})"
            raise Stop(f"{call_text(name, arguments)} returned {brief(value)}{kind}. The figure needs {wanted}.", line)
        if not oddities and not ordinary(result) and ordinary(arguments):
            oddities.append(f"{call_text(name, arguments)} returned {brief(result)}.")
        return result

    return call
