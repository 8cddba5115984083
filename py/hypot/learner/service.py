"""What the worker answers. Requests and replies are JSON: static/js/learner/messages.ts lists them.

Each request holds all that its answer needs. What is kept here only saves doing the work again.
"""

import gc
import json
import sys
from collections.abc import Callable
from typing import Any

from hypot.engine import Message
from hypot.exercise import load
from hypot.learner.checking import examine
from hypot.learner.containing import contained, is_plain
from hypot.learner.livemath import VECTORS, LiveMath
from hypot.learner.running import attempt
from hypot.learner.showing import Showing


class MissingModules:
    """Goes last on `sys.meta_path`, to notice an import of a standard module that the cut-down library lacks."""

    missed = False

    def find_spec(self, name: str, *_: object) -> None:
        self.missed |= name.partition(".")[0] in sys.stdlib_module_names


class Service:
    def __init__(self, library: str = "whole") -> None:
        """With the `cut` library, a request that needs another standard module gets the reply `needsLibrary`."""
        self.math = LiveMath("")
        self.showings: dict[str, tuple[str, Showing]] = {}  # by exercise, with the code that each shows
        self.misses = MissingModules()
        if library == "cut":
            sys.meta_path.append(self.misses)
            gc.enable()

    def run_math(self, request: Message) -> Message:
        self.math = LiveMath(request.get("code", ""), request.get("answers"), request.get("module", VECTORS))
        gc.collect()
        with contained(self.math.code):
            names, problem, printed = attempt(self.math.load, self.math.code)
        return {"names": names or {}, "problem": problem and problem._asdict(), "printed": printed}

    def frame(self, request: Message) -> Message:
        asked = request.get("code", ""), request.get("answers"), request.get("module", VECTORS)
        if request.keys() & {"code", "answers"} and asked != (self.math.code, self.math.answers, self.math.name):
            self.run_math(request)
        return self.math.frame(request["request"])

    def check(self, request: Message) -> Message:
        name, code = request["exercise"], request["code"]
        self.showings.pop(name, None)
        gc.collect()
        task = load(name)
        verdict, answer, case = examine(task, code)
        layout = None
        if answer:
            showing = Showing(task, answer, case)
            self.showings[name], layout = (code, showing), showing.layout()
        return verdict._asdict() | {"problem": verdict.problem and verdict.problem._asdict(), "layout": layout}

    def show(self, request: Message) -> Message:
        name = request["exercise"]
        if name not in self.showings or self.showings[name][0] != request["code"]:
            self.check(request)
        return self.showings[name][1].session.frame(request["request"])

    def answer(self, text: str) -> str:
        request, write = json.loads(text), json.JSONEncoder().encode  # taken now, before any code can replace it
        kinds: dict[str, Callable[[Message], Any]]
        kinds = {"math": self.run_math, "frame": self.frame, "exercise": self.check, "show": self.show}
        spent = not all(map(is_plain, [request.get("code", ""), *request.get("answers", {}).values()]))
        try:
            reply = kinds[request["kind"]](request)
        except ImportError:  # in an author's own figure or exercise
            if not self.misses.missed:
                raise
        return write({"needsLibrary": True} if self.misses.missed else reply | {"spent": spent})
