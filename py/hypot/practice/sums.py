"""The parts of a written sum."""

from math import sqrt

from hypot.formats import short
from hypot.scene import Point


def term(value: float) -> str:
    """A number that follows a sign, or is squared: in brackets if it is negative."""
    return f"({short(value)})" if value < 0 else short(value)


def equals(value: float, places: int = 2) -> str:
    """The end of a sum, such as "= 5" or "≈ 3.61"."""
    near = round(value, places)
    return f"{'=' if abs(value - near) < 1e-9 else '≈'} {short(near, places)}"


def squares(v: Point) -> str:
    """Such as "(−3)² + 4² = 9 + 16 = 25"."""
    x, y = v
    return f"{term(x)}² + {term(y)}² = {short(x * x, 4)} + {short(y * y, 4)} = {short(x * x + y * y, 4)}"


def root(v: Point) -> str:
    """The length of a vector, left under its root unless it is whole."""
    summed = v[0] * v[0] + v[1] * v[1]
    whole = round(sqrt(summed))
    return short(whole) if whole * whole == summed else f"√{short(summed, 4)}"
