"""From a pointer or an arrow key to new parameter values, for every kind of handle.

Positions on the stage are in stage widths from its top left corner, with y pointing down.
"""

from collections.abc import Mapping
from math import atan2, degrees, hypot, isfinite
from typing import NamedTuple, cast

from hypot.controls import Control, Slider
from hypot.figure import Values
from hypot.scene import REACHABLE, Handle, Point, Scene, View

TURN_PER_WIDTH = 300  # degrees
KEY_DEGREES = 5


class Placed(NamedTuple):
    """A handle and the panel that it is in."""

    handle: Handle
    view: View
    top: float

    def position(self) -> tuple[float, float]:
        """Where the handle is on the stage. One that the math sent astray stays in its panel, in reach."""
        view = self.view
        x = (self.handle.at[0] - view.left) / (view.right - view.left)
        y = (view.top - self.handle.at[1]) / (view.top - view.bottom)
        if not (isfinite(x) and isfinite(y)):
            x = y = 0.5
        return min(max(x, 0.02), 0.98), self.top + min(max(y, 0.02), 0.98) * view.aspect

    def world(self, x: float, y: float) -> Point:
        view = self.view
        return (
            view.left + x * (view.right - view.left),
            view.top - (y - self.top) / view.aspect * (view.top - view.bottom),
        )

    def covers(self, y: float) -> bool:
        return self.top <= y <= self.top + self.view.aspect


def place_handles(scene: Scene) -> list[Placed]:
    placed, top = [], 0.0
    for panel in scene.panels:
        placed += [Placed(handle, panel.view, top) for handle in panel.handles]
        top += panel.view.aspect
    return placed


def closest(handles: list[Placed], x: float, y: float) -> int | None:
    """The handle nearest to a point of the stage, among those in the panel there."""
    gaps = [
        (hypot(placed.position()[0] - x, placed.position()[1] - y), index)
        for index, placed in enumerate(handles)
        if placed.covers(y)
    ]
    return min(gaps)[1] if gaps else None


def _sliders(handle: Handle, controls: Mapping[str, Control]) -> dict[str, Slider]:
    return {name: cast(Slider, controls[name]) for name in handle.sets}


def moved_to(placed: Placed, x: float, y: float, controls: Mapping[str, Control]) -> Values:
    """The values that put a point, angle or radius handle at this point of the stage."""
    handle, view = placed.handle, placed.view
    wx, wy = placed.world(x, y)
    # Views grow to fit their points. Keeping a drag inside the present one stops it running away.
    across, up = (view.right - view.left) / 2 * REACHABLE, (view.top - view.bottom) / 2 * REACHABLE
    if handle.kind == "angle":
        wanted = [degrees(atan2(wy, wx)) % 360]
    elif handle.kind == "radius":
        wanted = [min(hypot(wx, wy), up)]
    else:
        across = across if len(handle.sets) == 2 else abs(wx)
        wanted = [min(max(wx, -across), across) / handle.gain, min(max(wy, -up), up) / handle.gain]
    sliders = _sliders(handle, controls).items()
    return {name: s.snap(value, handle.snap) for (name, s), value in zip(sliders, wanted, strict=False)}


def turned(handle: Handle, dx: float, dy: float, start: Values, controls: Mapping[str, Control]) -> Values:
    """The values after a turn handle has travelled this far from where it had the values `start`."""
    return {
        name: slider.snap(float(start[name]) + travel * TURN_PER_WIDTH)
        for (name, slider), travel in zip(_sliders(handle, controls).items(), (dx, dy), strict=True)
    }


def nudged(handle: Handle, dx: int, dy: int, values: Values, controls: Mapping[str, Control]) -> Values:
    """The values after an arrow key, with dy up. A handle with one parameter takes all four arrows."""
    if handle.kind == "turn":
        steps = [dx * KEY_DEGREES, -dy * KEY_DEGREES]
    elif len(handle.sets) == 1:
        steps = [dx + dy]
    else:
        steps = [dx, dy] if handle.gain > 0 else [-dx, -dy]
    return {
        name: slider.nudge(float(values[name]), count)
        for (name, slider), count in zip(_sliders(handle, controls).items(), steps, strict=True)
        if count
    }
