"""Pointer, touch and keys on a figure's handles, for every figure.

A handle is a small element over the canvas that alone refuses touch scrolling, so empty space still scrolls.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from hypot.browser.bridge import Bridge
from hypot.browser.controller import Controller
from hypot.controls import Control
from hypot.dragging import Placed, closest, moved_to, nudged, turned
from hypot.figure import Values
from hypot.scene import ORIGIN

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
SHIFT_STEPS = 10


class Grab(NamedTuple):
    pointer: int
    handle: int
    offset: tuple[float, float]  # from the pointer to the handle, so that grabbing it does not move it
    values: Values


class Handles:
    def __init__(
        self,
        bridge: Bridge,
        controls: Mapping[str, Control],
        values: Values,
        set_values: Callable[[Values], None],
        controller: Controller | None,
    ) -> None:
        self.surface, self.stage = bridge.surface, bridge.surface.stage
        self.controls, self.values, self.set_values = controls, values, set_values
        self.controller = controller
        self.placed: list[Placed] = []
        self.grab: Grab | None = None
        self.tap: int | None = None
        bridge.listen(
            self.stage,
            pointerdown=self.press,
            pointermove=self.move,
            pointerup=self.release,
            pointercancel=self.let_go,
            lostpointercapture=self.let_go,
            keydown=self.key,
        )

    def locate(self, event: Any) -> tuple[float, float]:
        """The pointer on the stage. The box is measured each time, so scaled parents and scrolling do no harm."""
        box = self.stage.getBoundingClientRect()
        return (event.clientX - box.left) / box.width, (event.clientY - box.top) / box.width

    def press(self, event: Any) -> None:
        if event.button != 0 or self.grab:
            return
        x, y = self.locate(event)
        on_handle = event.target.hasAttribute("data-handle")
        index = closest(self.placed, x, y)
        if not on_handle and event.pointerType == "touch":
            self.tap = event.pointerId  # a scroll or a tap: we know when the finger lifts
            return
        if index is not None or self.controller:
            event.preventDefault()
            self.surface.focusHandle(index or 0)
        if index is None:
            return
        placed = self.placed[index]
        if placed.handle.kind == "stick" and not on_handle:
            return
        hx, hy = placed.position()
        jumps = not on_handle and placed.handle.kind != "turn"
        self.grab = Grab(event.pointerId, index, (0, 0) if jumps else (hx - x, hy - y), dict(self.values))
        self.stage.setPointerCapture(event.pointerId)
        self.surface.setDragging(True)
        if jumps:
            self.move(event)

    def move(self, event: Any) -> None:
        grab = self.grab
        if grab is None or event.pointerId != grab.pointer:
            return
        placed = self.placed[grab.handle]
        x, y = self.locate(event)
        x, y = x + grab.offset[0], y + grab.offset[1]
        if placed.handle.kind == "stick" and self.controller:
            self.controller.tilt(placed.world(x, y))
        elif placed.handle.kind == "turn":
            hx, hy = placed.position()
            self.set_values(turned(placed.handle, x - hx, y - hy, grab.values, self.controls))
        else:
            self.set_values(moved_to(placed, x, y, self.controls))

    def release(self, event: Any) -> None:
        if event.pointerId == self.tap:
            x, y = self.locate(event)
            index = closest(self.placed, x, y)
            if index is not None and self.placed[index].handle.kind not in ("turn", "stick"):
                self.set_values(moved_to(self.placed[index], x, y, self.controls))
        self.let_go(event)

    def let_go(self, event: Any) -> None:
        self.tap = None
        if self.grab and event.pointerId == self.grab.pointer:
            if event.type == "lostpointercapture" and event.target != self.stage:
                return  # a touch's own capture passing from the handle to the stage
            self.grab = None
            self.surface.setDragging(False)
            if self.controller:
                self.controller.tilt(ORIGIN)

    def key(self, event: Any) -> None:
        arrow = ARROWS.get(event.key)
        if self.controller or arrow is None or event.altKey or event.ctrlKey or event.metaKey:
            return
        event.preventDefault()
        handle = self.placed[int(event.target.dataset.handle)].handle
        steps = SHIFT_STEPS if event.shiftKey else 1
        self.set_values(nudged(handle, arrow[0] * steps, arrow[1] * steps, self.values, self.controls))
