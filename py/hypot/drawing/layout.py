"""Where panels and handles are on the stage, in stage widths from its top left corner, with y pointing down."""

from collections.abc import Sequence
from math import cos, hypot, isfinite, nan, pi, sin
from typing import NamedTuple

from hypot.shapes import Handle, Panel, Point, View

MARGIN = 0.02  # a knob at rest stays this far inside its panel
EDGE = 0.028  # how near to a circle counts as on it
PAD = 1.4  # a stick's zone reaches this far from its centre, where full tilt is 1
CORNERS = 24


class Placed(NamedTuple):
    """A handle and the panel that it is in."""

    handle: Handle
    view: View
    top: float

    def on_stage(self, point: Point) -> tuple[float, float]:
        view = self.view
        x = (point[0] - view.left) / (view.right - view.left)
        return x, self.top + (view.top - point[1]) / (view.top - view.bottom) * view.aspect

    def world(self, x: float, y: float) -> Point:
        view = self.view
        return (
            view.left + x * (view.right - view.left),
            view.top - (y - self.top) / view.aspect * (view.top - view.bottom),
        )

    def inside(self, place: Sequence[float], margin: float = 0) -> tuple[float, float]:
        """The nearest place in the panel. One that the math sent astray goes to the middle, in reach."""
        x, y, height = place[0], place[1], self.view.aspect
        if not (isfinite(x) and isfinite(y)):
            return 0.5, self.top + height / 2
        return min(max(x, margin), 1 - margin), min(max(y, self.top + margin), self.top + height - margin)

    def position(self, margin: float = MARGIN) -> tuple[float, float]:
        return self.inside(self.on_stage(self.handle.at), margin)

    def covers(self, y: float) -> bool:
        return self.top <= y <= self.top + self.view.aspect

    def radius(self) -> float:
        at, origin = self.handle.at, self.handle.origin
        return hypot(at[0] - origin[0], at[1] - origin[1])

    def on_circle(self, x: float, y: float) -> tuple[float, float]:
        """The place on a radius handle's circle that is nearest to this one."""
        (wx, wy), origin = self.world(x, y), self.handle.origin
        gap = hypot(wx - origin[0], wy - origin[1])
        if not gap:
            return self.position()
        share = self.radius() / gap
        return self.on_stage((origin[0] + (wx - origin[0]) * share, origin[1] + (wy - origin[1]) * share))

    def along(self, x: float, y: float) -> float:
        """How far along a segment handle's line is the place nearest to this one: 0 at its origin, and 1 at its end."""
        (x0, y0), (x1, y1) = self.on_stage(self.handle.origin), self.on_stage(self.handle.end)
        dx, dy = x1 - x0, y1 - y0
        size = dx * dx + dy * dy
        return ((x - x0) * dx + (y - y0) * dy) / size if size else nan

    def zone(self) -> list[tuple[float, float]]:
        """Where it can be grabbed besides its knob: a stick's pad, or a ring along a circle."""
        outline: list[Point] = []
        if self.handle.kind == "stick":
            outline = [(-PAD, -PAD), (PAD, -PAD), (PAD, PAD), (-PAD, PAD)]
        elif self.handle.kind == "radius":
            (x, y), width = self.handle.origin, EDGE * abs(self.view.right - self.view.left)
            for radius in (self.radius() + width, max(self.radius() - width, 0)):
                turns = [2 * pi * n / CORNERS for n in range(CORNERS + 1)]
                outline += [(x + radius * cos(turn), y + radius * sin(turn)) for turn in turns]
        return [self.inside(self.on_stage(point)) for point in outline]


def place_handles(panels: Sequence[Panel]) -> list[Placed]:
    placed, top = [], 0.0
    for panel in panels:
        placed += [Placed(handle, panel.view, top) for handle in panel.handles]
        top += panel.view.aspect
    return placed
