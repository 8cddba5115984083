"""Division as game engines do it, for showing what Python's own division prevents."""

from math import copysign, inf


def ieee_divide(a: float, b: float) -> float:
    """a / b as in C#, C++ and JavaScript: by zero it gives infinity or NaN, where Python raises."""
    if b != 0:
        return a / b
    return a * copysign(inf, b)
