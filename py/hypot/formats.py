"""Numbers as the lesson prints them."""

from collections.abc import Sequence


def number(value: float, places: int = 2) -> str:
    """Fixed places, with no "-0.00". Huge values get an exponent, and NaN and infinity their Python names."""
    if not -1e7 < value < 1e7:
        return f"{value:.3g}"
    return f"{value:z.{places}f}"


def short(value: float, places: int = 2) -> str:
    """Like `number`, without trailing zeros. A tiny value gets an exponent, so that only zero reads "0"."""
    if 0 < abs(value) < 10**-places:
        return f"{value:.3g}"
    text = number(value, places)
    return text.rstrip("0").rstrip(".") if "." in text and "e" not in text else text


def vector(v: Sequence[float], places: int | None = None) -> str:
    """A vector in brackets: short numbers, or all with the same number of places."""
    parts = [short(part) for part in v] if places is None else [number(part, places) for part in v]
    return f"({', '.join(parts)})"
