"""The size of words. It is an estimate, so that poster and canvas agree without a font."""

from hypot.drawing.pen import FONT_SIZES, WIDTH
from hypot.formats import typeset

EDGE = 20  # words keep this far inside their panel
WIDEST = WIDTH - 2 * EDGE  # longer ones are squeezed to fit, here and in static/js/canvas.js

# Widths in ems, as in the widest face that a system is likely to use.
_GROUPS: tuple[tuple[str, float], ...]
_GROUPS = ((" .,:;|'iíljI¡", 0.39), ("()-frt°²!/", 0.5), ("=+−<>×ΔwGHNOQUDA", 0.9), ("mMW%…→", 1.05))
_GROUPS += (("بتثطظفقكةئ", 1.05), ("سشصضжшщюфЖШЩЮФЫМ", 1.3))
_WIDTHS = {character: width for group, width in _GROUPS for character in group}
# Any other character goes by its script: each width holds up to that code point.
_SCRIPTS = (
    (0x02FF, 0.7),  # Latin
    (0x036F, 0.0),  # accents, which go over the letter before
    (0x058F, 0.85),  # Greek, Cyrillic and Armenian
    (0x08FF, 0.75),  # Hebrew and Arabic
    (0x200A, 0.9),  # the scripts of India and South East Asia
    (0x205F, 0.7),  # punctuation
    (0x206F, 0.0),  # invisible marks
    (0x2E7F, 0.7),  # symbols
)
_FULL_WIDTH = 1.1  # Chinese, Japanese, Korean and emoji


def _width(character: str) -> float:
    if character not in _WIDTHS:
        widths = [width for last, width in _SCRIPTS if ord(character) <= last]
        _WIDTHS[character] = widths[0] if widths else _FULL_WIDTH
    return _WIDTHS[character]


def full_width(text: str, font: str) -> float:
    if font == "code":
        return sum([0.61 if character < "\u2000" else _width(character) for character in text]) * FONT_SIZES[font]
    ems = sum([_WIDTHS.get(character) or _width(character) for character in typeset(text)])
    return ems * (0.92 if font == "small" else 1) * FONT_SIZES[font]


def half_size(text: str, font: str) -> tuple[float, float]:
    return min(full_width(text, font), WIDEST) / 2, FONT_SIZES[font] * 0.55
