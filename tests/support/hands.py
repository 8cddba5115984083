"""Driving the engine natively, as the page does: every request and frame goes through strict JSON."""

import json
import pkgutil
from itertools import count

from hypot import figures
from hypot.controls import to_text
from hypot.engine.session import LiveFigure
from hypot.figure import load

EVERY_FIGURE = [module.name for module in pkgutil.iter_modules(figures.__path__) if not module.name.startswith("_")]


class Hand:
    def __init__(self, figure, **values):
        self.figure = load(figure) if isinstance(figure, str) else figure
        self.session = LiveFigure(self.figure)
        self.ids = count(1)
        self.frame = {"values": {name: to_text(value) for name, value in values.items()}, "grab": None}
        self.ask()

    def ask(self, **more):
        request = {"values": self.frame["values"], "grab": self.frame["grab"], **more}
        self.frame = json.loads(json.dumps(self.session.frame(json.loads(json.dumps(request))), allow_nan=False))
        return self.frame

    def knob(self, handle=0):
        return self.frame["handles"][handle]["at"]

    def value(self, name):
        return float(self.frame["values"][name])

    def readout(self, name):
        return self.frame["readouts"][name][0]

    def press(self, at, knob=True, zone=-1):
        self.drag = {"kind": "drag", "id": next(self.ids), "start": at, "to": at, "knob": knob, "zone": zone}
        return self.move(at)

    def move(self, to, done=False):
        self.drag |= {"to": to, "done": done}
        return self.ask(gestures=[self.drag])

    def slide(self, dx, dy, steps=12):
        x, y = self.drag["to"]
        for step in range(1, steps + 1):
            self.move([x + dx * step / steps, y + dy * step / steps])

    def release(self):
        return self.move(self.drag["to"], done=True)

    def key(self, key, handle=0, shift=False):
        return self.ask(gestures=[{"kind": "key", "handle": handle, "key": key, "shift": shift}])

    def play(self, held=(), tapped=(), pads=(), calm=False, **more):
        play = {"held": held, "tapped": tapped, "pads": pads, "calm": calm}
        return self.ask(running=True, dt=1 / 60, play=play, **more)
