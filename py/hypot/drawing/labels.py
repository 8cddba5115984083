"""Finding room for labels. Text is measured by estimate, so that poster and canvas agree without a font."""

from math import atan2, cos, pi, sin

from hypot.drawing.obstacles import Box, Trail, crossings, overlaps
from hypot.drawing.pen import FONT_SIZES, WIDTH, Pen, words
from hypot.formats import INVISIBLE, typeset
from hypot.shapes import Label

# Widths in ems, as in the widest face that a system is likely to use. Every other character is 0.7.
_GROUPS = ((" .,:;|'iljI", 0.39), ("()-frt°²!/", 0.5), ("=+−<>×ΔwGHNOQUDA", 0.9), ("mMW%…→", 1.05))
_WIDTHS = {character: width for group, width in (*_GROUPS, (INVISIBLE, 0.0)) for character in group}
_TRIES = [(turn * pi / 4, gap) for gap in (60, 150, 290, 450) for turn in (0, 1, -1, 2, -2, 3, -3, 4)]
_TRIES += [(turn * pi / 4, gap) for gap in (650, 900) for turn in range(8)]
_NEAR = 24  # the tries that are close enough to be worth taking just to clear a line
_ON_WORDS = 100  # lying on other words is as bad as lying on this many lines


def half_size(text: str, font: str) -> tuple[float, float]:
    size = FONT_SIZES[font]
    ems = 0.61 * len(text) if font == "code" else sum([_WIDTHS.get(character, 0.7) for character in typeset(text)])
    return ems * (0.92 if font == "small" else 1) * size / 2, size * 0.55


def text_box(text: str, x: float, y: float, align: str, font: str) -> Box:
    across, up = half_size(text, font)
    return x + {"start": across, "middle": 0, "end": -across}[align], y, across, up


def place_label(pen: Pen, label: Label, taken: list[Box], trails: list[Trail], margin: float) -> str:
    """The call that draws a label in the first free place around its point, or else the least crowded.

    The place is added to `taken`. `margin` is kept clear at the left and the bottom, for a grid's numbers.
    """
    px, py = pen.place(label.at)
    across, up = half_size(label.text, "label")
    left, right = across + 20 + margin * 2, WIDTH - across - 20
    top, bottom = up + 20, pen.height - up - 20 - margin
    wanted = atan2(-label.toward[1] if pen.up > 0 else label.toward[1], label.toward[0])
    best, least = (px, py, across, up), 10**9
    for tried, (turn, gap) in enumerate(_TRIES):
        if least == 0 or (tried >= _NEAR and least < _ON_WORDS):
            break
        dx, dy = cos(wanted + turn), sin(wanted + turn)
        to_edge = 1 / max(abs(dx), abs(dy))
        x = min(max(px + dx * (gap + across * to_edge), left), right)
        y = min(max(py + dy * (gap + up * to_edge), top), bottom)
        box = (x, y, across, up)
        cost = _ON_WORDS * overlaps(box, taken)
        if cost < least:
            cost += crossings(box, trails)
        if cost < least:
            best, least = box, cost
    call = words(label.text, label.role, best[0], best[1], "middle", "label")
    taken.append(best)
    return call
