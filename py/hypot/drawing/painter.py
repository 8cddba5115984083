"""Whole scenes. A shape that was also in the last frame is not worked out again."""

from collections.abc import Sequence

from hypot.drawing.labels import place_label, place_text
from hypot.drawing.layout import place_handles
from hypot.drawing.obstacles import Box, Trail, trail_of
from hypot.drawing.pen import CAPTION_AT, DRAW, WIDTH, Pen, knob
from hypot.shapes import Caption, Dot, Grid, Label, Panel, Shape, Text

GRID_NUMBERS = 140
KNOB = 110
MARK = 45  # labels keep this far from a mark, and further from these
BIG_MARKS = {"diamond": 85, "hero": 100, "ghost": 100, "enemy": 100, "sleeper": 100, "sight": 170}

Painted = tuple[str, Box | None, Trail | None]  # a shape's call, and what labels keep clear of
Places = Sequence[tuple[float, float]]


class PanelPainter:
    def __init__(self, panel: Panel) -> None:
        self.pen = Pen(panel.view)
        self.drawn: dict[tuple[type, Shape], Painted] = {}

    def _box(self, shape: Shape) -> Box | None:
        if type(shape) is Dot:
            (x, y), size = self.pen.place(shape.at), BIG_MARKS.get(shape.mark, MARK)
            return x, y, size, size
        return None

    def _draw(self, shape: Shape) -> Painted:
        try:
            if type(shape) is Caption:
                return *place_text(shape.text, shape.role, CAPTION_AT[0], CAPTION_AT[1], "start", "small"), None
            if type(shape) is Text:
                x, y = self.pen.place(shape.at)
                return *place_text(shape.text, shape.role, x, y, shape.align, shape.font), None
            return DRAW[type(shape)](self.pen, shape), self._box(shape), trail_of(self.pen, shape)
        except (ValueError, OverflowError):  # NaN or infinity: there is nowhere to draw it
            return "", None, None

    def calls(self, panel: Panel, knobs: Places) -> str:
        before, now = self.drawn, {}
        calls, labels = [], []
        taken: list[Box] = []
        trails: list[Trail] = []
        margin = 0
        for shape in panel.shapes:
            if type(shape) is Label:
                labels.append(shape)
                continue
            if type(shape) is Grid and shape.numbered:
                margin = GRID_NUMBERS
            key = (type(shape), shape)
            try:
                call, box, trail = now[key] = before.get(key) or self._draw(shape)
            except TypeError:  # a shape that holds a list cannot be a key, so it is worked out each time
                call, box, trail = self._draw(shape)
            calls.append(call)
            if box:
                taken.append(box)
            if trail:
                trails.append(trail)
        self.drawn = now
        for n, (x, y) in enumerate(knobs):
            calls.append(knob(x, y, panel.handles[n].role))
            taken.append((x, y, KNOB, KNOB))
        for label in labels:
            try:
                calls.append(place_label(self.pen, label, taken, trails, margin))
            except (ValueError, OverflowError):
                continue
        return ",".join(filter(None, calls))


class Painter:
    def __init__(self) -> None:
        self.painters: dict[int, PanelPainter] = {}

    def draw(self, panels: Sequence[Panel], knobs: Places = ()) -> str:
        """`knobs` are the places of all the handles on the stage, if they are not at rest."""
        knobs = knobs or [placed.position() for placed in place_handles(panels)]
        parts, top = [], 0
        for index, panel in enumerate(panels):
            painter = self.painters.get(index)
            if painter is None or painter.pen.view != panel.view:
                painter = self.painters[index] = PanelPainter(panel)
            own, knobs = knobs[: len(panel.handles)], knobs[len(panel.handles) :]
            calls = painter.calls(panel, [(x * WIDTH, y * WIDTH - top) for x, y in own])
            parts.append(f"[{top},{painter.pen.height},[{calls}]]")
            top += painter.pen.height
        return f"[{','.join(parts)}]"
