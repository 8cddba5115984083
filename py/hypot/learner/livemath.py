"""The figures, running on the learner's `hypot.vectors`, or on their copy of a lesson's own math module.

Their code is laid over the lesson's, so a function that they delete is still the lesson's own.
"""

import ast
import dis
import inspect
import sys
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeVar

import hypot
from hypot import figure as figures
from hypot import vectors
from hypot.engine import Message
from hypot.engine.session import LiveFigure
from hypot.figure import Figure, Input, Values
from hypot.learner.answers import NOTATION, giving_vec, taking_vec
from hypot.learner.contracts import checked, ordinary
from hypot.learner.loops import Stop
from hypot.learner.pasting import tidy
from hypot.learner.playing import stand_ins
from hypot.learner.running import Problem, attempt, execute
from hypot.scene import Scene
from hypot.words import tr

VECTORS = vectors.__name__
Definition = TypeVar("Definition", ast.FunctionDef, ast.ClassDef)


class Original:
    """A math module as the lesson has it."""

    def __init__(self, name: str) -> None:
        self.module = import_module(name)
        self.source = inspect.getsource(self.module)
        self.functions = definitions(self.source, ast.FunctionDef)
        self.classes = definitions(self.source, ast.ClassDef)
        # For each function, the imports and constants that it uses. An edit to one of them changes the function too.
        codes = {name: inspect.unwrap(getattr(self.module, name)).__code__ for name in self.functions}
        self.uses = {name: globals_of(code) - self.functions.keys() for name, code in codes.items()}

    def run(self) -> dict[str, Any]:
        """Runs its source afresh, and returns the names that this defines."""
        namespace = {"__name__": self.module.__name__, "__package__": self.module.__package__}
        exec(compile(self.source, self.module.__name__.replace(".", "/") + ".py", "exec"), namespace)
        return namespace


original = cache(Original)


def definitions(code: str, kind: type[Definition]) -> dict[str, Definition]:
    return {node.name: node for node in ast.parse(code).body if isinstance(node, kind)}


def globals_of(code: CodeType) -> set[str]:
    """The names that a function looks up outside itself. Its own variables are not among them."""
    inner = (globals_of(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return {step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"}.union(*inner)


def without_docstring(node: ast.FunctionDef) -> list[str]:
    """All of a function but its docstring, which a copy saved from another version may word differently."""
    body = node.body[1:] if ast.get_docstring(node) is not None else node.body
    return [ast.dump(part) for part in (*node.decorator_list, node.args, *body)]


def changed_functions(ours: Original, code: str, before: dict[str, Any], after: dict[str, Any]) -> list[str]:
    """The lesson's functions that the code changes, directly or through an import or a constant that they use."""
    functions, classes = definitions(tidy(code), ast.FunctionDef), definitions(tidy(code), ast.ClassDef)

    def differs(name: str) -> bool:
        old: Any = before.get(name)
        new: Any = after.get(name)
        if name in ours.functions and name in functions and isinstance(inspect.unwrap(new), FunctionType):
            node = functions[name]
            first_line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
            is_replaced = inspect.unwrap(new).__code__.co_firstlineno != first_line
            return is_replaced or without_docstring(node) != without_docstring(ours.functions[name])
        if name in ours.classes and name in classes:
            return ast.dump(classes[name]) != ast.dump(ours.classes[name])
        return new is not old and not (type(new) is type(old) and new == old)

    return [name for name in ours.functions if any(map(differs, {name} | ours.uses[name]))]


def take_out_figures() -> dict[str, ModuleType]:
    """Forgets the figures, and a lesson's helpers: the other modules that came in our archive."""
    archive = "".join(hypot.__file__.partition(".zip/")[:2])

    def is_theirs(name: str, module: ModuleType) -> bool:
        helper = name.split(".")[0] != "hypot" and str(getattr(module, "__file__", "")).startswith(archive)
        return helper or f"{name}.".startswith("hypot.figures.")

    return {name: sys.modules.pop(name) for name, module in list(sys.modules.items()) if is_theirs(name, module)}


class GuardedFigure(LiveFigure):
    """A figure that runs the learner's code. Where that fails, the frame is blank but can still be dragged."""

    def __init__(self, ours: Figure, open_theirs: Callable[[], Figure], code: str) -> None:
        super().__init__(ours)
        self.open_theirs, self.code = open_theirs, code
        self.theirs: figures.Session | None = None
        self.problem: Problem | None = None
        self.printed = ""

    def their_scene(self, values: Values, pressed: Input, dt: float) -> Scene:
        self.theirs = self.theirs or figures.Session(self.open_theirs())
        scene = self.theirs.frame(values, pressed, dt)
        if not all(ordinary(panel.view) for panel in scene.panels):
            raise Stop(tr("The figure cannot fit that into a picture."))
        return scene

    def make_scene(self, values: Values, pressed: Input, dt: float) -> Scene:
        scene, self.problem, self.printed = attempt(lambda: self.their_scene(values, pressed, dt), self.code, cut=True)
        return scene or self.figure.blank(values)


def put_in_place(name: str, module: ModuleType) -> None:
    """Makes every way to import that name give this module."""
    sys.modules[name] = module
    package, _, child = name.rpartition(".")
    if package:
        setattr(import_module(package), child, module)


class LiveMath:
    """The math module `name` under an edited copy of its file, or under the learner's answers to exercises."""

    def __init__(self, code: str, answers: Mapping[str, str] | None = None, name: str = VECTORS) -> None:
        self.code, self.answers, self.name = code, answers, name
        self.ours = original(name)
        self.module = ModuleType(name)
        self.sessions: dict[str, GuardedFigure] = {}
        self.oddities: list[str] = []  # a sentence on the first NaN or huge result in a frame

    def load(self) -> dict[str, str]:
        """Runs the code. Returns the functions that it changes, each with the name that the learner knows it by."""
        namespace = self.ours.run()
        unedited = {name: namespace[name] for name in self.ours.functions}
        namespace |= {name: value for name, value in NOTATION.items() if name not in namespace}
        namespace |= {name: giving_vec(function) for name, function in unedited.items()}
        before = dict(namespace)
        execute(self.code, namespace)
        changed = {name: name for name in changed_functions(self.ours, self.code, before, namespace)}
        for name, (theirs, stand_in) in stand_ins(self.answers or {}, self.ours.module).items():
            changed[name], namespace[name] = theirs, stand_in
        for name in changed:
            ours = getattr(self.ours.module, name)
            namespace[name] = checked(name, taking_vec(namespace.get(name)), ours, self.oddities)
        plain = {name: namespace.get(name, function) for name, function in unedited.items()}
        namespace |= {name: giving_vec(function) for name, function in plain.items()}
        vars(self.module).update(namespace | {name: giving_vec(function, tuple) for name, function in plain.items()})
        return changed

    def figure(self, name: str) -> Figure:
        """Imported afresh, its helpers too, with the learner's module in the place of ours."""
        before = take_out_figures()
        try:
            put_in_place(self.name, self.module)
            return figures.load(name)
        finally:
            take_out_figures()
            sys.modules.update(before)
            put_in_place(self.name, self.ours.module)
            vars(hypot)["figures"] = import_module("hypot.figures")

    def frame(self, request: Message) -> dict[str, Any]:
        name = request["figure"]
        if name not in self.sessions:
            self.sessions[name] = GuardedFigure(figures.load(name), lambda: self.figure(name), self.code)
        session = self.sessions[name]
        self.oddities.clear()
        frame = session.frame(request)
        problem, oddity = session.problem, "".join(self.oddities)
        if problem and problem.line is None:  # it failed in the figure, on something that their code handed over
            problem = problem._replace(message=f"{oddity} {problem.message}".strip())
        return {
            "frame": frame,
            "problem": problem and problem._asdict(),
            "endless": bool(problem and problem.endless),
            "oddity": oddity,
            "printed": session.printed,
        }
