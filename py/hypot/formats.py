"""Numbers as the lesson prints them."""

from collections.abc import Callable, Sequence

from hypot.words import tr

_BEFORE_A_SIGN = " ([=,\u2068"  # the last is the invisible mark before math, among words that run right to left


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


def grouped(count: int) -> str:
    """A whole number, with its thousands parted."""
    # Translators: it parts the thousands of 90,601. Where a comma reads as a decimal point, give a narrow space.
    return f"{count:,d}".replace(",", tr(","))


def vector(v: Sequence[float], places: int | None = None) -> str:
    """A vector in brackets: short numbers, or all with the same number of places."""
    parts = [short(part) for part in v] if places is None else [number(part, places) for part in v]
    return f"({', '.join(parts)})"


def typeset(text: str) -> str:
    """With a real minus sign before each negative number. A hyphen in a word or in 1e-9 stays."""
    pieces = text.split("-")
    result = pieces[0]
    for piece in pieces[1:]:
        negative = (piece[:1].isdigit() or piece.startswith("inf")) and result[-1:] in _BEFORE_A_SIGN
        result += ("−" if negative else "-") + piece
    return result


def exact(value: float) -> str:
    """Every digit that Python would print, without the ".0" of a whole number."""
    text = repr(value + 0.0)
    return text[:-2] if text.endswith(".0") else text


def compared(a: float, b: float, places: int = 2, write: Callable[[float, int], str] = short) -> tuple[str, str]:
    """Two numbers that stand beside a verdict on which is less, with digits enough to show it."""
    for shown in range(places, 9):
        left, right = write(a, shown), write(b, shown)
        if (float(left) < float(right), float(left) > float(right)) == (a < b, a > b):
            return left, right
    return exact(a), exact(b)
