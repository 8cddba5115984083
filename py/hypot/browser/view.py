"""One live figure: its values, its frames, and where its scenes come from."""

import json

from pyscript import window
from pyscript.ffi import to_js

from hypot import wire
from hypot.browser.bridge import Bridge
from hypot.browser.controller import Controller
from hypot.browser.handles import Handles
from hypot.controls import from_text, to_text
from hypot.dragging import place_handles
from hypot.drawing.painter import Painter
from hypot.drawing.svg import to_svg
from hypot.figure import IDLE, Session, Values, load
from hypot.scene import Scene

LONGEST_STEP = 0.25  # seconds: after a stall, a game goes on from where it was
FIRST_STEP = 1 / 60


class View:
    def __init__(self, bridge: Bridge) -> None:
        self.surface = bridge.surface
        self.figure = load(self.surface.name)
        self.controls = self.figure.controls()
        self.values = {name: from_text(c, self.surface.value(name)) for name, c in self.controls.items()}
        self.session = Session(self.figure)
        self.painter = Painter()
        self.drawing = ""
        self.action = ""
        self.visible = False
        self.last_time: float | None = None
        self.frame_asked = False
        # With the learner's math, scenes come from a worker: one request at a time, the latest values winning.
        self.edited = self.waiting = self.outdated = False

        process = self.figure.process
        self.controller = Controller(bridge, self.redraw) if process and process.kind == "game" else None
        self.handles = Handles(bridge, self.controls, self.values, self.drag, self.controller)
        self.on_frame = bridge.callback(self.frame)
        callbacks = (self.change, self.act, self.see, self.edit, self.deliver, self.draw_poster)
        self.surface.connect(to_js({callback.__name__: bridge.callback(callback) for callback in callbacks}))
        self.show(self.session.frame(self.values))

    # What the page tells us.

    def change(self, name: str, text: str) -> None:
        self.values[name] = from_text(self.controls[name], text)
        if self.controller is None:
            self.last_time = None
        self.redraw()

    def act(self, action: str) -> None:
        self.action = action
        self.redraw()

    def see(self, visible: bool) -> None:
        self.visible = visible
        if self.figure.process:
            self.redraw()

    def edit(self, edited: bool) -> None:
        self.edited, self.waiting = edited, False
        self.redraw()

    def deliver(self, text: str) -> None:
        """A scene from the worker, or nothing if the learner's code failed."""
        self.waiting = False
        self.show(wire.loads(text) if text else self.figure.blank(self.values))
        if self.outdated:
            self.redraw()

    def draw_poster(self) -> None:
        """For print, where a sweep that was never scrolled to has to be whole."""
        if self.figure.process and not (self.controller or self.edited):
            while (scene := self.session.frame(self.values, dt=FIRST_STEP)).moving:
                pass
            self.show(scene)
        self.surface.setPoster(to_svg(self.drawing))

    def drag(self, values: Values) -> None:
        for name, value in values.items():
            self.surface.set(name, to_text(value))  # which calls `change`, if it is one

    # Frames.

    def redraw(self) -> None:
        if not self.frame_asked:
            self.frame_asked = True
            window.requestAnimationFrame(self.on_frame)

    def running(self) -> bool:
        return self.visible and (self.controller is None or self.controller.focused)

    def frame(self, now: float) -> None:
        self.frame_asked = False
        self.outdated = self.waiting
        if self.waiting:
            return
        pressed, dt = IDLE, 0.0
        if self.figure.process and self.running():
            if self.last_time is not None:
                dt = min((now - self.last_time) / 1000, LONGEST_STEP)
            self.last_time = now
            if self.controller:
                pressed = self.controller.read()
                dt = 0 if self.controller.holds_still(pressed) else dt or FIRST_STEP
        if self.action:
            pressed, self.action = pressed._replace(action=self.action), ""
        if self.edited:
            self.waiting = True
            self.surface.ask(json.dumps([self.values, pressed, dt]))
        else:
            self.show(self.session.frame(self.values, pressed, dt))

    def show(self, scene: Scene) -> None:
        """One call into JavaScript, however many shapes there are."""
        self.handles.placed = place_handles(scene)
        self.drawing = self.painter.draw(scene.panels)
        more = self.controller.wants_frame(scene.moving) if self.controller else scene.moving
        rest = {
            "playing": bool(self.controller and more and self.last_time),
            "readouts": scene.readouts,
            "description": scene.description,
            "cells": [table.rows for table in scene.tables],
            "handles": [placed.position() for placed in self.handles.placed],
        }
        self.surface.show(self.drawing, json.dumps(rest))
        if more and self.running():
            self.redraw()
        else:
            self.last_time = None
