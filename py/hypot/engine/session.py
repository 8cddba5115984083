"""The figures' one call: a request goes in, and a frame comes out."""

import json
from importlib import import_module
from math import hypot

from hypot import figure as figures
from hypot.controls import Slider, Value, from_text, to_text
from hypot.drawing.layout import Placed, place_handles
from hypot.drawing.painter import Painter
from hypot.engine import Message
from hypot.engine.dragging import Grab, nudged, pick_up, sliders, unpacked
from hypot.engine.steering import NO_PLAY, Steering, at_rest
from hypot.figure import IDLE, Figure, Input, Values, with_ints
from hypot.formats import short, vector
from hypot.scene import ORIGIN, Scene

LONGEST_STEP = 0.25  # seconds: after a stall, a game goes on from where it was
FIRST_STEP = 1 / 60


def _rounded(place: tuple[float, float]) -> list[float]:
    return [round(place[0] * 10_000) / 10_000, round(place[1] * 10_000) / 10_000]


class LiveFigure:
    """One figure in use. All that it must remember is the state of a game or a sweep."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self.controls = figure.controls()
        self.timeline = figures.Session(figure)
        self.painter = Painter()
        process = figure.process
        self.steering = Steering(process.fire) if process and process.kind == "game" else None
        self.scene = Scene((), {}, "")  # the last one made
        self.scene_values: Values | None = None

    def make_scene(self, values: Values, pressed: Input, dt: float) -> Scene:
        """All calls of the figure's own code go through here, so that a subclass can guard them."""
        return self.timeline.frame(values, pressed, dt)

    def _handles(self, values: Values) -> list[Placed]:
        return place_handles((self.scene if values == self.scene_values else self.make_scene(values, IDLE, 0)).panels)

    def _read(self, texts: dict[str, str]) -> dict[str, Value]:
        values = self.figure.defaults()
        for name, text in texts.items():
            control = self.controls[name]
            values[name] = from_text(control, text)
            if isinstance(control, Slider) and not control.low <= float(text) <= control.high:
                values[name] = control.fit(float(text))
        return with_ints(values, self.timeline.whole_steps)

    def _gesture(self, request: Message, values: dict[str, Value]) -> tuple[Grab | None, int]:
        """Changes the values as the gestures say. Returns what is still held, and the handle last picked up."""
        packed = request.get("grab")
        grab, picked = unpacked(packed) if packed else None, -1
        for gesture in request.get("gestures", ()):
            if gesture["kind"] == "key":
                placed = self._handles(values)[gesture["handle"]]
                values.update(nudged(placed, gesture["key"], gesture["shift"], values, self.controls))
                continue
            if grab is None or grab.id != gesture["id"]:
                grab = pick_up(self._handles(values), gesture, values)
                picked = grab.number if grab else picked
            if grab is not None:
                moved = grab.follow(gesture["to"])
                jumps = not (gesture["knob"] or any(grab.offset))
                if jumps or hypot(moved.to[0] - grab.to[0], moved.to[1] - grab.to[1]) > 1e-9:
                    values.update(moved.values(self.controls))
                grab = None if gesture["done"] else moved
        return grab, picked

    def _advance(self, request: Message, values: Values, grab: Grab | None) -> Scene:
        running = request.get("running", False)
        dt = min(request.get("dt") or FIRST_STEP, LONGEST_STEP) if running else 0
        pressed, play = IDLE, request.get("play", NO_PLAY)
        if self.steering:
            pressed = self.steering.read(play, grab.tilt() if grab and grab.placed.handle.kind == "stick" else ORIGIN)
            if play["calm"] and at_rest(pressed):  # with reduced motion, time passes only while the player steers
                dt = 0
        scene = self.make_scene(values, pressed._replace(action=request.get("action") or pressed.action), dt)
        if self.steering:
            return scene._replace(moving=self.steering.polling or (scene.moving and not play["calm"]))
        while scene.moving and request.get("whole"):
            scene = self.make_scene(values, IDLE, FIRST_STEP)
        return scene

    def _handle(self, placed: Placed, at: tuple[float, float], values: Values) -> Message:
        named = sliders(placed.handle, self.controls)
        texts = [f"{slider.label}: {short(float(values[name]))}{slider.unit}" for name, slider in named]
        now, low, high = (float(values[named[0][0]]), named[0][1].low, named[0][1].high) if named else (0, -1, 1)
        return {
            "at": _rounded(at),
            "zone": [_rounded(corner) for corner in placed.zone()],
            "text": "; ".join(texts) or vector(placed.handle.at, 1),
            "now": now,
            "low": low,
            "high": high,
        }

    def frame(self, request: Message) -> Message:
        texts = request.get("values", {})
        values = self._read(texts)
        grab, picked = self._gesture(request, values)
        scene = self._advance(request, values, grab)
        self.scene, self.scene_values = scene, values

        panels = grab.hold(scene.panels) if grab else scene.panels
        handles = place_handles(panels)
        knobs = [grab.knob(h) if grab and n == grab.number else h.position() for n, h in enumerate(handles)]
        drawing = self.painter.draw(panels, knobs)
        shown = {name: to_text(value) for name, value in values.items()}
        for name, text in texts.items():  # what is unchanged comes back as it was written
            if to_text(from_text(self.controls[name], text)) == shown[name]:
                shown[name] = text
        return {
            "values": shown,
            "grab": grab.packed() if grab else None,
            "picked": picked,
            "drawing": drawing,
            "handles": [self._handle(placed, knobs[n], values) for n, placed in enumerate(handles)],
            "readouts": {name: [readout.text, readout.label] for name, readout in scene.readouts.items()},
            "cells": [cell for table in scene.tables for row in table.rows for cell in row],
            "description": scene.description,
            "moving": scene.moving,
        }


def _load(name: str) -> Figure:
    """A figure, or "practice/NAME". The code for practice is imported only now, so that no figure waits for it."""
    kind, _, short_name = name.rpartition("/")
    loader = import_module("hypot.engine.asking") if kind == "practice" else figures
    figure: Figure = loader.load(short_name)
    return figure


class Engine:
    """The figures of a page, each opened when it is first asked for."""

    def __init__(self) -> None:
        self.sessions: dict[str, LiveFigure] = {}

    def frame(self, request: Message) -> Message:
        name = request["figure"]
        if name not in self.sessions:
            self.sessions[name] = LiveFigure(_load(name))
        return self.sessions[name].frame(request)

    def answer(self, request: str) -> str:
        return json.dumps(self.frame(json.loads(request)))
