"""What the figures need from each function of their math, checked as the learner's version returns."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from decimal import Decimal
from functools import cache
from inspect import unwrap
from numbers import Real
from typing import Any, NamedTuple, get_args, get_type_hints

from hypot import vectors
from hypot.learner.answers import rebuilt
from hypot.learner.loops import Stop
from hypot.learner.running import FILE, brief, call_text
from hypot.words import tr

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


class Need(NamedTuple):
    """A kind of result: bool, int, float, or a tuple of `size` numbers."""

    kind: type
    size: int = 0

    def met_by(self, value: Any) -> Any:
        """The value in its plain form, or None if it is of another kind."""
        if self.kind is bool:
            return value if isinstance(value, bool) else None
        if self.kind is tuple:
            vector = as_vector(value)
            return vector if vector is not None and len(vector) == self.size else None
        return value if self.kind is int and type(value) is int else as_number(value)

    def sentence(self) -> str:
        if self.kind is bool:
            return tr("The figure needs True or False.")
        if self.kind is tuple:
            return tr(f"The figure needs a {self.size}D vector of numbers.")
        return tr("The figure needs a number.")


@cache
def _return_type(function: Callable[..., Any]) -> Any:
    return get_type_hints(function)["return"]


def _promised(
    ours: Callable[..., Any], arguments: tuple[Any, ...], keywords: dict[str, Any], value: Any
) -> Need | None:
    """For a function of hypot.vectors, whose annotation says what it returns."""
    promised = _return_type(ours)
    if promised in (float, bool):
        return Need(promised)
    if value is None and type(None) in get_args(promised):
        return None
    given = (*arguments, *keywords.values())
    return Need(tuple, next((len(argument) for argument in given if isinstance(argument, Sequence)), 2))


def _usual(ours: Callable[..., Any], arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Need | None:
    """For a lesson's own function, which may have no annotation: the kind that it returns for the same call."""
    try:
        usual = ours(*rebuilt(deepcopy(list(arguments)), tuple), **keywords)
    except Exception:
        return None
    if type(usual) in (bool, int, float):
        return Need(type(usual))
    return Need(tuple, len(usual)) if type(usual) is tuple and as_vector(usual) else None


def checked(name: str, theirs: Any, ours: Callable[..., Any], oddities: list[str]) -> Callable[..., Any]:
    """Their function, held to the kind of result that ours gives. Strange numbers pass, and are noted in `oddities`."""
    source = getattr(unwrap(theirs), "__code__", None)
    line = source.co_firstlineno if source and source.co_filename == FILE else None

    def call(*arguments: Any, **keywords: Any) -> Any:
        if not callable(theirs):
            raise Stop(tr(f"{name} has to be a function, but your code made it {brief(theirs)}."))
        value = theirs(*arguments, **keywords)
        is_hypots = ours.__module__ == vectors.__name__
        need = _promised(ours, arguments, keywords, value) if is_hypots else _usual(ours, arguments, keywords)
        if need is None:
            return value
        result = need.met_by(value)
        if result is None:
            shown, got, kind = call_text(name, arguments), brief(value), type(value).__name__
            returned = tr(f"{shown} returned None.") if value is None else tr(f"{shown} returned {got} (a {kind}).")
            raise Stop(f"{returned} {need.sentence()}", line)
        if not oddities and not ordinary(result) and ordinary(arguments):
            oddities.append(tr(f"{call_text(name, arguments)} returned {brief(result)}."))
        return result

    return call
