"""Floats to digits and back, exactly as CPython does it.

MicroPython rounds a tie upward, and can be wrong in the last digit. Big integers cannot, so they decide every case
that plain float arithmetic leaves in doubt.
"""

from math import floor, frexp, isfinite, ldexp, log10

WHOLE = 2**53  # floats hold every integer up to here
TENS = [float(10**power) for power in range(23)]  # and these powers of ten


def _divided(top: int, bottom: int) -> int:
    """To the nearest integer, and a tie to the even one."""
    whole, rest = divmod(top, bottom)
    return whole + (2 * rest + whole % 2 > bottom)


def _plainly(size: float, places: int) -> float | None:
    """The whole number nearest to size * 10**places, unless that is within rounding of a tie."""
    if 0 <= places < 23:
        near = size * TENS[places]
        if abs(near % 1 - 0.5) > near * 3e-16:
            return near // 1 + (near % 1 > 0.5)
    return None


def scaled(size: float, places: int) -> int:
    """The nearest integer to size * 10**places, for a size that is not negative."""
    whole = _plainly(size, places)
    if whole is not None:
        return int(whole)
    fraction, twos = frexp(size)
    twos -= 53
    top = int(ldexp(fraction, 53)) * 10 ** max(places, 0) << max(twos, 0)
    return _divided(top, 10 ** max(-places, 0) << max(-twos, 0))


def unscaled(digits: int, places: int) -> float:
    """The nearest float to digits / 10**places."""
    if digits < WHOLE and 0 <= places < 23:
        return digits / TENS[places]
    if not digits or places > len(str(digits)) + 330:
        return 0.0
    top, bottom = digits * 10 ** min(max(-places, 0), 310), 10 ** max(places, 0)
    twos = max(4 * (len(hex(top)) - len(hex(bottom))) - 57, -1074)
    top, bottom = top << max(-twos, 0), bottom << max(twos, 0)
    while top >= bottom * WHOLE:
        bottom, twos = bottom * 2, twos + 1
    return ldexp(_divided(top, bottom), twos) if twos < 972 else float("inf")


def significant(size: float, count: int) -> tuple[int, int]:
    """The first digits of a size, and the power of ten that the first stands for."""
    if not size:
        return 0, 0
    power = floor(log10(size) - 1e-9)
    digits = scaled(size, count - 1 - power)
    while digits >= 10**count:
        power += 1
        digits = scaled(size, count - 1 - power)
    return digits, power


def shortest(size: float) -> tuple[str, int]:
    """Like `significant`, with the fewest digits that read back as the same float."""
    if 0.001 < size < 100_000:
        for places in range(5):
            digits = int(size * TENS[places] + 0.5)
            if digits / TENS[places] == size:
                return str(digits), len(str(digits)) - 1 - places
    for count in range(15 if size > 1e-307 else 1, 17):
        digits, power = significant(size, count)
        for near in (digits, digits + 1):  # below a power of two, floats are closer together
            if unscaled(near, count - 1 - power) == size:
                return str(near), power + (near == 10**count)
    digits, power = significant(size, 17)
    return str(digits), power


def parsed(text: str) -> float:
    near = float(text)
    text = text.strip().lower().replace("_", "")
    if "n" in text:  # nan or inf
        return near
    number, _, power = text.lstrip("+-").partition("e")
    whole, _, fraction = number.partition(".")
    size = unscaled(int(whole + fraction), len(fraction) - int(power or "0"))
    return -size if text[0] == "-" else size


def rounded(value: float, places: int) -> float:
    if not (value and isfinite(value)):
        return value
    whole = _plainly(abs(value), places)
    size = unscaled(scaled(abs(value), places), places) if whole is None else whole / TENS[places]
    return -size if value < 0 else size
