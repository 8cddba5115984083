"""From a pointer or a key to new parameter values, for every kind of handle."""

from collections.abc import Mapping, Sequence
from math import atan2, degrees, hypot, isfinite
from typing import Any, NamedTuple, cast

from hypot.controls import Control, Slider
from hypot.drawing.layout import Placed
from hypot.engine import Message
from hypot.figure import Values
from hypot.scene import Handle, Panel, Point, View

TURN_PER_WIDTH = 300  # degrees
KEY_DEGREES = 5
SNAP_STEPS = 0.75  # how near a round value must be to attract a drag: under 1, so the next step can be reached
BIG_STEP = 10
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
PAGES = {"PageUp": (0, BIG_STEP), "PageDown": (0, -BIG_STEP)}

Controls = Mapping[str, Control]


def sliders(handle: Handle, controls: Controls) -> list[tuple[str, Slider]]:
    return [(name, cast(Slider, controls[name])) for name in handle.sets]


def attracted(slider: Slider, value: float, snap: float) -> float:
    if snap and abs(value - round(value / snap) * snap) < SNAP_STEPS * slider.step:
        return slider.snap(value, snap)
    return slider.snap(value)


class Grab(NamedTuple):
    """A handle that is held. Its panel keeps the view that it had when it was picked up."""

    id: int
    number: int  # among the scene's handles
    placed: Placed
    start: Sequence[float]  # the values of its parameters then
    to: Sequence[float]  # where it is being pulled
    offset: Sequence[float]  # from the pointer to there, so that picking it up does not move it

    def packed(self) -> list[Any]:
        """As JSON. The page hands it back with its next request, and never looks inside."""
        handle, view, top = self.placed
        return [list(handle), list(view), top, self.id, self.number, self.start, self.to, self.offset]

    def follow(self, pointer: Sequence[float]) -> "Grab":
        return self._replace(to=(pointer[0] + self.offset[0], pointer[1] + self.offset[1]))

    def tilt(self) -> Point:
        return self.placed.world(self.to[0], self.to[1])

    def values(self, controls: Controls) -> Values:
        handle = self.placed.handle
        wx, wy = self.placed.world(self.to[0], self.to[1])
        wx, wy = wx - handle.origin[0], wy - handle.origin[1]
        named = sliders(handle, controls)
        if handle.kind == "angle":
            least = (named[0][1].low + named[0][1].high) / 2 - 180  # so that the slider's range is in the middle
            wanted = [(degrees(atan2(wy, wx)) - least) % 360 + least]
        elif handle.kind == "radius":
            wanted = [hypot(wx, wy)]
        elif handle.kind == "segment":
            share = self.placed.along(self.to[0], self.to[1])
            wanted = [share / handle.gain if isfinite(share) else self.start[0]]  # a segment may have no length
        elif handle.kind == "turn":
            home = self.placed.position()
            wanted = [self.start[n] + (self.to[n] - home[n]) * TURN_PER_WIDTH for n in range(len(named))]
        else:
            wanted = [wx / handle.gain, wy / handle.gain]
        return {name: attracted(slider, wanted[n], handle.snap) for n, (name, slider) in enumerate(named)}

    def hold(self, panels: Sequence[Panel]) -> list[Panel]:
        """The panels, with the view that was picked up."""
        held, first = [], 0
        for panel in panels:
            mine = first <= self.number < first + len(panel.handles)
            held.append(panel._replace(view=self.placed.view) if mine else panel)
            first += len(panel.handles)
        return held

    def knob(self, now: Placed) -> tuple[float, float]:
        """Where to draw the knob. A radius or a turn says nothing of where it is, so its knob follows the pointer."""
        if now.handle.kind == "radius":
            return now.inside(now.on_circle(self.to[0], self.to[1]))
        return now.inside(self.to) if now.handle.kind == "turn" else now.position(margin=0)


def unpacked(packed: list[Any]) -> Grab:
    handle, view, top, id, number, start, to, offset = packed
    return Grab(id, number, Placed(Handle(*handle), View(*view), top), start, to, offset)


def _choose(handles: Sequence[Placed], drag: Message) -> int | None:
    """The nearest knob. Off the knobs, it is the zone's handle, or else the nearest that can jump to the pointer."""
    x, y = drag["start"]
    if not drag["knob"] and 0 <= drag["zone"] < len(handles):
        return int(drag["zone"])
    choices = []
    for number, placed in enumerate(handles):
        if drag["knob"] or (placed.covers(y) and placed.handle.kind != "stick"):
            hx, hy = placed.position()
            last_resort = placed.handle.kind == "radius" and not drag["knob"]
            choices.append((last_resort, hypot(hx - x, hy - y), number))
    return min(choices)[2] if choices else None


def pick_up(handles: Sequence[Placed], drag: Message, values: Values) -> Grab | None:
    number = _choose(handles, drag)
    if number is None:
        return None
    placed, (x, y) = handles[number], drag["start"]
    handle = placed.handle
    if not (handle.gain and isfinite(handle.gain + handle.origin[0] + handle.origin[1])):
        return None  # a learner's edited math has made the gain or the origin useless
    to = placed.position()
    if not isfinite(placed.radius()):
        placed = placed._replace(handle=handle._replace(at=placed.world(to[0], to[1])))
    if handle.kind == "radius" and number == drag["zone"] and not drag["knob"]:
        to = placed.on_circle(x, y)
    elif handle.kind == "stick" or (handle.kind != "turn" and not drag["knob"]):
        to = (x, y)
    start = [float(values[name]) for name in handle.sets]
    return Grab(drag["id"], number, placed, start, to, (to[0] - x, to[1] - y))


def nudged(placed: Placed, key: str, shift: bool, values: Values, controls: Controls) -> Values:
    """The values after a key. A handle with one parameter takes all four arrows."""
    handle, named = placed.handle, sliders(placed.handle, controls)
    if key in ("Home", "End"):
        return {name: slider.low if key == "Home" else slider.high for name, slider in named[:1]}
    dx, dy = ARROWS.get(key) or PAGES.get(key) or (0, 0)
    if handle.kind == "turn":
        steps = [dx * KEY_DEGREES, -dy * KEY_DEGREES]
    elif len(named) == 1:
        steps = [dx + dy]
    else:
        sign = 1 if handle.gain > 0 else -1
        steps = [dx * sign, dy * (sign if placed.view.top > placed.view.bottom else -sign)]
    return {
        name: slider.nudge(float(values[name]), steps[n] * (BIG_STEP if shift else 1))
        for n, (name, slider) in enumerate(named)
        if steps[n]
    }
