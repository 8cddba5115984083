"""Finding room for words."""

from math import atan2, cos, pi, sin

from hypot.drawing.measuring import EDGE, half_size
from hypot.drawing.obstacles import Box, Trail, crossings, overlaps
from hypot.drawing.pen import WIDTH, Pen, words
from hypot.shapes import Label

_TRIES = [(turn * pi / 4, gap) for gap in (60, 150, 290, 450) for turn in (0, 1, -1, 2, -2, 3, -3, 4)]
_TRIES += [(turn * pi / 4, gap) for gap in (650, 900, 1200) for turn in range(8)]
_NEAR = 24  # tries after this many are far off, so they are used to avoid words but not lines
_ON_WORDS = 100  # lying on other words is as bad as lying on this many lines


def place_text(text: str, role: str, x: float, y: float, align: str, font: str) -> tuple[str, Box]:
    """The call that draws words, and their box. Those that would run off the side, as a translation may, move in."""
    across, up = half_size(text, font)
    middle = x + {"start": across, "middle": 0, "end": -across}[align]
    shift = min(max(middle, across + EDGE), WIDTH - across - EDGE) - middle if 0 <= x <= WIDTH else 0
    return words(text, role, x + shift, y, align, font), (middle + shift, y, across, up)


def place_label(pen: Pen, label: Label, taken: list[Box], trails: list[Trail], margin: float) -> str:
    """The call that draws a label in the first free place around its point, or else the least crowded.

    The place is added to `taken`. `margin` is kept clear at the left and the bottom, for a grid's numbers.
    """
    px, py = pen.place(label.at)
    across, up = half_size(label.text, "label")
    left, right = across + EDGE + margin * 2, WIDTH - across - EDGE
    top, bottom = up + EDGE, pen.height - up - EDGE - margin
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
