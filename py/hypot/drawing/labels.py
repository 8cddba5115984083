"""Finding room for labels. Text is measured by estimate, so that poster and canvas agree without a font."""

from math import atan2, cos, pi, sin

from hypot.drawing.pen import FONT_SIZES, WIDTH, Pen, words
from hypot.scene import Label, Text

Box = tuple[float, float, float, float]  # centre x and y, half width, half height

_NARROW = " .,:;|'()il-"
_TRIES = [(turn * pi / 4, gap) for gap in (60, 150, 290, 450) for turn in (0, 1, -1, 2, -2, 3, -3, 4)]


def half_size(text: str, font: str) -> tuple[float, float]:
    size = FONT_SIZES[font]
    narrow = 0 if font == "code" else sum(map(_NARROW.__contains__, text))
    return (len(text) * (0.68 if font == "label" else 0.62) - narrow * 0.27) * size / 2, size * 0.55


def text_box(pen: Pen, shape: Text) -> Box:
    x, y = pen.place(shape.at)
    across, up = half_size(shape.text, shape.font)
    return x + {"start": across, "middle": 0, "end": -across}[shape.align], y, across, up


def place_label(pen: Pen, label: Label, taken: list[Box], margin: float) -> str:
    """The call that draws a label in the first free place around its point, which it adds to `taken`.

    `margin` is kept clear at the left and the bottom, for a grid's numbers.
    """
    px, py = pen.place(label.at)
    across, up = half_size(label.text, "label")
    left, right = across + 20 + margin * 1.6, WIDTH - across - 20
    top, bottom = up + 20, pen.height - up - 20 - margin
    wanted = atan2(-label.toward[1], label.toward[0])
    for turn, gap in _TRIES:
        dx, dy = cos(wanted + turn), sin(wanted + turn)
        to_edge = 1 / max(abs(dx), abs(dy))
        x = min(max(px + dx * (gap + across * to_edge), left), right)
        y = min(max(py + dy * (gap + up * to_edge), top), bottom)
        for ox, oy, other_across, other_up in taken:
            if abs(x - ox) < across + other_across and abs(y - oy) < up + other_up:
                break
        else:
            call = words(label.text, label.role, x, y, "middle", "label")
            taken.append((x, y, across, up))
            return call
    return ""
