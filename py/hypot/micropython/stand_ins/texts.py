"""`str`, `repr` and `format`, with floats written as CPython writes them.

What they cannot write as CPython does, they refuse. The page then hands the figure over to Pyodide.
"""

from math import copysign, isfinite
from typing import Any

from .digits import scaled, shortest, significant


def _pointed(digits: str, places: int) -> str:
    if places <= 0:
        return digits + "0" * -places
    digits = "0" * (places + 1 - len(digits)) + digits
    return digits[:-places] + "." + digits[-places:]


def _with_exponent(digits: str, power: int) -> str:
    exponent = ("e-" if power < 0 else "e+") + "0" * (-10 < power < 10) + str(abs(power))
    return _pointed(digits, len(digits) - 1) + exponent


def _general(digits: str, power: int, limit: int) -> str:
    digits = digits.rstrip("0") or "0"
    return _pointed(digits, len(digits) - 1 - power) if -4 <= power < limit else _with_exponent(digits, power)


def _size(size: float, kind: str, places: int) -> str:
    if not isfinite(size):
        return "inf" if size > 0 else "nan"
    if kind in "f%":
        return _pointed(str(scaled(size, places)), places)
    if kind == "r":
        written, power = shortest(size)
        text = _general(written, power, 16)
        return text if "." in text or "e" in text else text + ".0"
    digits, power = significant(size, places + 1 if kind == "e" else places or 1)
    if kind == "e":
        return _with_exponent(str(digits) if digits else "0" * (places + 1), power)
    return _general(str(digits), power, places or 1)


def _signed(value: float, kind: str, places: int = 0, flags: str = "") -> str:
    text = _size(abs(value), kind, places)
    negative = value < 0 or (value == 0 and copysign(1, value) < 0)
    if negative and ("z" not in flags or text.partition("e")[0].strip("0.")):
        return "-" + text
    return "+" + text if "+" in flags else text


def represented(value: Any) -> str:
    kind = type(value)
    if kind is float:
        return _signed(value, "r")
    if kind is list or kind is tuple:
        parts = ", ".join([represented(part) for part in value])
        return "[" + parts + "]" if kind is list else "(" + parts + ("," if len(value) == 1 else "") + ")"
    if kind is int or kind is bool or value is None or hasattr(value, "_values"):
        return repr(value)
    if kind is str and all([" " <= letter <= "~" for letter in value]):  # noqa: C419 (a generator is slower there)
        return repr(value)
    raise ValueError("a " + kind.__name__ + " that it does not write as CPython does")


def text_of(value: Any = "") -> str:
    kind = type(value)
    if kind is str:
        return value  # type: ignore[no-any-return]
    return str(value) if kind is int else represented(value)


def formatted(value: Any, spec: str = "") -> str:
    if not spec:
        return text_of(value)
    kind = spec[-1]
    if kind == "d" and type(value) is int:
        return ("{:" + spec + "}").format(value)
    flags, _, places = spec[:-1].partition(".")
    if kind not in "efg%" or flags not in "+z" or type(value) is str:
        raise ValueError("the format " + repr(spec) + " is not among those that it writes as CPython does")
    if kind == "%":
        return _signed(value * 100.0, kind, int(places or "6"), flags) + "%"
    return _signed(float(value), kind, int(places or "6"), flags)
