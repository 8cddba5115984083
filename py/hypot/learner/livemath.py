"""The figures, running on the learner's `hypot.vectors`.

Their code is laid over the lesson's, so a function that they delete is still the lesson's own.
"""

import ast
import inspect
import json
import sys
from importlib.util import find_spec, module_from_spec
from types import FunctionType, ModuleType
from typing import Any

from hypot import vectors, wire
from hypot.figure import Input, Session
from hypot.learner.contracts import checked, ordinary
from hypot.learner.running import Stop, attempt, execute

SOURCE = inspect.getsource(vectors)
OURS = {node.name: node for node in ast.parse(SOURCE).body if isinstance(node, ast.FunctionDef)}


def changed_functions(code: str, before: dict[str, Any], after: dict[str, Any]) -> list[str]:
    """Ours that the code has replaced with something different, or whose imports it has."""
    theirs = {node.name: node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef)}

    def differs(name: str) -> bool:
        value = after.get(name)
        if name in OURS and name in theirs and isinstance(value, FunctionType):
            node = theirs[name]
            return value.__code__.co_firstlineno != node.lineno or ast.dump(node) != ast.dump(OURS[name])
        return value is not before.get(name) and name not in ("Vector", "Result")

    return [
        name
        for name, node in OURS.items()
        if differs(name)
        or any(differs(used.id) for used in ast.walk(node) if isinstance(used, ast.Name) and used.id not in OURS)
    ]


class LiveMath:
    def __init__(self, code: str) -> None:
        self.code = code
        self.module = ModuleType("hypot.vectors")
        self.sessions: dict[str, Session] = {}
        self.oddities: list[str] = []

    def load(self) -> list[str]:
        """Runs the code, and returns the names of the functions that it changes."""
        namespace: dict[str, Any] = {"__name__": "hypot.vectors"}
        exec(compile(SOURCE, "hypot/vectors.py", "exec"), namespace)
        before = dict(namespace)
        execute(self.code, namespace)
        changed = changed_functions(self.code, before, namespace)
        for name in changed:
            namespace[name] = checked(name, namespace.get(name), getattr(vectors, name), self.oddities)
        vars(self.module).update(namespace)
        return changed

    def session(self, name: str) -> Session:
        """A figure imported afresh, with the learner's module in the place of ours."""
        if name not in self.sessions:
            spec = find_spec(f"hypot.figures.{name}")
            assert spec is not None
            assert spec.loader is not None
            figure = module_from_spec(spec)
            sys.modules["hypot.vectors"] = self.module
            try:
                spec.loader.exec_module(figure)
            finally:
                sys.modules["hypot.vectors"] = vectors
            self.sessions[name] = Session(figure.FIGURE)
        return self.sessions[name]

    def scene(self, name: str, request: str) -> str:
        values, (keys, stick, action), dt = json.loads(request)
        scene = self.session(name).frame(values, Input(tuple(keys), tuple(stick), action), dt)
        if not all(ordinary(panel.view) for panel in scene.panels):
            raise Stop("The figure cannot fit that into a picture.")
        return wire.dumps(scene)

    def frame(self, name: str, request: str) -> dict[str, Any]:
        self.oddities.clear()
        scene, problem, printed = attempt(lambda: self.scene(name, request), self.code)
        oddity = "".join(self.oddities)
        if problem and problem.line is None:  # it failed in the figure, on something that their code handed over
            problem = problem._replace(message=f"{oddity} {problem.message}".strip())
        return {"scene": scene or "", "problem": problem and problem._asdict(), "oddity": oddity, "printed": printed}
