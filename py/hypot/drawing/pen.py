"""One panel's transform, and the drawing calls for each shape.

Coordinates are written as whole numbers, which is several times quicker than formatting floats. That also makes
NaN and infinity raise, so a shape with one in it is left out.
"""

from collections.abc import Callable, Sequence
from json import dumps
from math import ceil, floor, hypot
from typing import Any

from hypot import shapes as s
from hypot.formats import short, typeset

WIDTH = 3600
FAR = 20 * WIDTH  # canvases misdraw far larger coordinates, and dash them for ever
CLOSEST_LINES, CLOSEST_NUMBERS = 60, 200  # a grid that would be closer shows every fifth
PER_DIGIT = 93  # the room that each sign of a grid's number needs
CAPTION_AT = (70, 130)
PAPER = "stage"
LINE_WIDTHS = {"none": 0, "hair": 6, "thin": 12, "dashed": 12, "bold": 23, "heavy": 40}
FONT_SIZES = {"small": 122, "label": 135, "code": 122}  # 12 pixels or more on a phone


def _round(radius: int) -> str:
    """A circle about the pen's position, to which it returns."""
    arc = f"a{radius} {radius} 0 1 0"
    return f"m{-radius} 0{arc} {2 * radius} 0{arc} {-2 * radius} 0zm{radius} 0"


_EYES = f"m-30 -22{_round(17)}m60 0{_round(17)}"
_SPIKES = "m-85 75v-95l-5-85 55 45h70l55-45-5 85v95z"
# Each mark: its outline from its centre, its stroke, whether it is filled, and its face.
MARKS: dict[str, tuple[str, s.Stroke, bool, str]] = {
    "disc": (_round(34), "none", True, ""),
    "ring": (_round(42), "thin", False, ""),
    "square": ("m-30 -30h60v60h-60z", "none", True, ""),
    "diamond": ("m0 -85l62 85-62 85-62-85z", "thin", True, ""),
    "cross": ("m-50 -50l100 100m0-100l-100 100", "bold", False, ""),
    "hero": (_round(95), "thin", True, _EYES),
    "ghost": ("m-85 95v-105a85 85 0 0 1 170 0v105l-42-35-43 35-43-35z", "thin", True, _EYES),
    "enemy": (_SPIKES, "thin", True, "m-58 -18l44 20-34 22zm116 0l-44 20 34 22z"),
    "sleeper": (_SPIKES, "thin", True, "m-58 0h42v13h-42zm74 0h42v13h-42z"),
    "sight": (f"{_round(150)}m-195 0h70m250 0h70m-195-195v70m0 250v70", "thin", False, ""),
}


def path(outline: str, role: str, stroke: s.Stroke, fill: float = 0) -> str:
    return f'["path","{outline}","{role}",{LINE_WIDTHS[stroke]},{int(stroke == "dashed")},{fill}]'


def words(text: str, role: str, x: float, y: float, align: str, font: str) -> str:
    text = text if font == "code" else typeset(text)
    return f'["text",{dumps(text)},"{role}",{int(x)},{int(y)},"{align}","{font}"]'


def knob(x: float, y: float, role: str) -> str:
    """A handle: a dot in a halo."""
    at = f"M{int(x)} {int(y)}"
    return f"{path(at + _HALO, role, 'hair', 0.16)},{path(at + _KNOB, role, 'none', 1)}"


_HALO, _KNOB = _round(115), _round(42)


class Pen:
    def __init__(self, view: s.View) -> None:
        self.view = view
        self.height = round(WIDTH * view.aspect)
        self.across = WIDTH / (view.right - view.left)
        self.up = self.height / (view.top - view.bottom)

    def place(self, point: s.Point) -> tuple[float, float]:
        """A world point in stage units. One far outside is drawn in along its line to the panel."""
        x, y = (point[0] - self.view.left) * self.across, (self.view.top - point[1]) * self.up
        if -FAR < x < FAR and -FAR < y < FAR:
            return x, y
        shrink = FAR / max(abs(x), abs(y))
        return x * shrink, y * shrink

    def trail(self, points: Sequence[s.Point]) -> str:
        return "M" + " ".join([f"{int(x)} {int(y)}" for x, y in map(self.place, points)])

    def grid(self, shape: s.Grid) -> str:
        view = self.view

        def marks(step: float, closest: float) -> tuple[list[tuple[float, float]], list[tuple[float, float]]]:
            while 0 < step * abs(self.across) < closest:
                step *= 5
            low, high = min(view.bottom, view.top), max(view.bottom, view.top)
            xs = [n * step for n in range(ceil(view.left / step), floor(view.right / step) + 1)]
            ys = [n * step for n in range(ceil(low / step), floor(high / step) + 1)]
            return [(x, (x - view.left) * self.across) for x in xs], [(y, (view.top - y) * self.up) for y in ys]

        columns, rows = marks(shape.step, CLOSEST_LINES)
        lines = [f"M{int(x)} 0V{self.height}" for _, x in columns] + [f"M0 {int(y)}H{WIDTH}" for _, y in rows]
        x0, y0 = self.place((0, 0))
        calls = [path("".join(lines), s.FAINT, "hair")]
        if shape.axes:
            calls.append(path(f"M{int(x0)} 0V{self.height}M0 {int(y0)}H{WIDTH}", s.MUTED, "hair"))
        if shape.numbered:
            widest = max([len(short(int(end))) for end in (view.left, view.right)])
            columns, rows = marks(shape.numbered, max(CLOSEST_NUMBERS, PER_DIGIT * widest))
            low = self.height - 80
            calls += [words(short(n), s.MUTED, x, low, "middle", "small") for n, x in columns if 300 < x < 3480]
            rows = [(n, y) for n, y in rows if n and 80 < y < low - 120]  # on its axis, 0 would read as -0
            calls += [words(short(n), s.MUTED, 40, y, "start", "small") for n, y in rows]
        return ",".join(calls)

    def line(self, shape: s.Line) -> str:
        return path(self.trail(shape.points), shape.role, shape.stroke)

    def polygon(self, shape: s.Polygon) -> str:
        return path(self.trail(shape.points) + "z", shape.role, shape.stroke, shape.fill)

    def boxes(self, shape: s.Boxes) -> str:
        outlines = []
        for box in shape.boxes:
            (left, bottom), (right, top) = self.place(box[:2]), self.place(box[2:])
            outlines.append(f"M{int(left)} {int(bottom)}H{int(right)}V{int(top)}H{int(left)}z")
        return path("".join(outlines), shape.role, shape.stroke, shape.fill)

    def circle(self, shape: s.Circle) -> str:
        x, y = self.place(shape.center)
        radius = int(min(abs(shape.radius) * self.across, FAR))
        return path(f"M{int(x)} {int(y)}{_round(radius)}", shape.role, shape.stroke, shape.fill)

    def arrow(self, shape: s.Arrow) -> str:
        (x0, y0), (x, y) = self.place(shape.tail), self.place(shape.tip)
        size = hypot(x - x0, y - y0)
        if size < 1:
            return ""
        head = min(70 + 2 * LINE_WIDTHS[shape.stroke], size * 0.6) / size
        dx, dy = (x - x0) * head, (y - y0) * head
        nx, ny, wx, wy = x - dx, y - dy, dy * 0.42, -dx * 0.42
        shaft = f"M{int(x0)} {int(y0)} {int(nx)} {int(ny)}"
        point = f"M{int(x)} {int(y)} {int(nx + wx)} {int(ny + wy)} {int(nx - wx)} {int(ny - wy)}z"
        return f"{path(shaft, shape.role, shape.stroke)},{path(point, shape.role, 'none', 1)}"

    def dot(self, shape: s.Dot) -> str:
        x, y = self.place(shape.at)
        at = f"M{int(x)} {int(y)}"
        outline, stroke, filled, face = MARKS[shape.mark]
        call = path(at + outline, shape.role, stroke, shape.fill if filled else 0)
        if face:
            call += "," + path(at + face, PAPER if shape.fill > 0.5 else shape.role, "none", 1)
        return call


DRAW: dict[type, Callable[[Pen, Any], str]] = {
    s.Grid: Pen.grid,
    s.Line: Pen.line,
    s.Polygon: Pen.polygon,
    s.Boxes: Pen.boxes,
    s.Circle: Pen.circle,
    s.Arrow: Pen.arrow,
    s.Dot: Pen.dot,
}
