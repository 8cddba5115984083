"""Whole scenes. A shape that was also in the last frame is not worked out again."""

from collections.abc import Sequence

from hypot.dragging import Placed
from hypot.drawing.labels import Box, place_label, text_box
from hypot.drawing.pen import DRAW, WIDTH, Pen, knob
from hypot.scene import Dot, Grid, Label, Panel, Shape, Text

GRID_NUMBERS = 140
KNOB = 110
BIG_MARKS = {"hero": 100, "sight": 170}  # labels keep this far from them

Drawn = tuple[str, Box | None]


class PanelPainter:
    def __init__(self, panel: Panel) -> None:
        self.pen = Pen(panel.view)
        self.drawn: dict[tuple[type, Shape], Drawn] = {}

    def _draw(self, shape: Shape) -> Drawn:
        try:
            call = DRAW[type(shape)](self.pen, shape)
        except (ValueError, OverflowError):  # NaN or infinity: there is nowhere to draw it
            return "", None
        if type(shape) is Dot and shape.mark in BIG_MARKS:
            return call, (*self.pen.place(shape.at), BIG_MARKS[shape.mark], BIG_MARKS[shape.mark])
        return call, text_box(self.pen, shape) if type(shape) is Text else None

    def calls(self, panel: Panel) -> str:
        before, now = self.drawn, {}
        calls, labels = [], []
        taken: list[Box] = []
        margin = 0
        for shape in panel.shapes:
            if type(shape) is Label:
                labels.append(shape)
                continue
            if type(shape) is Grid and shape.numbered:
                margin = GRID_NUMBERS
            key = (type(shape), shape)
            call, box = now[key] = before.get(key) or self._draw(shape)
            calls.append(call)
            if box:
                taken.append(box)
        self.drawn = now
        for handle in panel.handles:
            x, y = Placed(handle, panel.view, 0).position()
            calls.append(knob(x * WIDTH, y * WIDTH, handle.role))
            taken.append((x * WIDTH, y * WIDTH, KNOB, KNOB))
        for label in labels:
            try:
                calls.append(place_label(self.pen, label, taken, margin))
            except (ValueError, OverflowError):
                continue
        return ",".join(filter(None, calls))


class Painter:
    def __init__(self) -> None:
        self.painters: dict[int, PanelPainter] = {}

    def draw(self, panels: Sequence[Panel]) -> str:
        parts, top = [], 0
        for index, panel in enumerate(panels):
            painter = self.painters.get(index)
            if painter is None or painter.pen.view != panel.view:
                painter = self.painters[index] = PanelPainter(panel)
            parts.append(f"[{top},{painter.pen.height},[{painter.calls(panel)}]]")
            top += painter.pen.height
        return f"[{','.join(parts)}]"
