"""What an exercise is. In its texts, `this` is code."""

import ast
import re
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from hypot import vectors
from hypot.controls import Slider
from hypot.scene import Panel, Point

Case = tuple[Any, ...]  # the arguments of one call
# The method of a Vec that does the job of each of the lesson's functions.
ENGINE_NAMES = {"length": "length", "distance": "distance_to", "normalize": "normalized", "move_toward": "move_toward"}
ENGINE_NAMES |= {"clamp_length": "limit_length", "distance_squared": "distance_squared_to"}
ENGINE_NAMES |= {name: name for name in ("length_squared", "dot", "cross", "lerp")}


class Mistake(NamedTuple):
    """A wrong answer. Code that behaves as this does on every case gets its advice.

    So the advice should describe what such code does: it may be written in quite another way.
    """

    advice: str
    code: str


class Attempt(NamedTuple):
    """A failing answer, as an exercise's own rules see it."""

    tree: ast.Module
    case: Case  # the one that the verdict shows
    got: Any
    error: str  # Python's, on that case
    quote: Callable[[ast.AST], str]  # a node's code, as the learner wrote it
    passes_with: Callable[[ast.AST, str], bool]  # would every case pass, with this code in the node's place?


class Run(NamedTuple):
    """One call of the learner's function, as a picture needs it. A result that cannot be drawn is None."""

    case: Case
    expected: Any
    got: Any
    role: str  # the colour for `got`, which shows whether it is right
    theirs: Callable[..., Any]  # their function, for other inputs


class Stage(NamedTuple):
    """The live figure that shows an answer at work, set up to open on one case."""

    sliders: Mapping[str, tuple[Slider, float]]  # each with its opening value
    case: Callable[[Mapping[str, float]], Case]
    panel: Callable[[Mapping[str, float], Run], Panel]
    hint: str


class Exercise(NamedTuple):
    name: str
    title: str
    task: str
    function: str
    starter: str
    hints: Sequence[str]
    solution: str
    moral: str  # said when it is passed
    right: Callable[..., Any]  # gets each vector as a Vec, as an answer does
    edge_cases: Sequence[Case]
    random_case: Callable[[Random], Case]
    mistakes: Sequence[Mistake]
    allows: Callable[..., bool] = lambda *case: True  # is this input within the task?
    objection: Callable[[ast.AST], str] = lambda tree: ""  # to code that gives the right answers
    picture: Callable[[Case, Any, Point | None], Panel | None] | None = None  # (case, expected, the learner's vector)
    given: Sequence[str] = ()  # functions of its `module`, or of hypot.vectors, that need no import
    also_called: Sequence[str] = ()  # functions of that module that do this same job, which an answer may not call
    situations: Mapping[str, Callable[..., bool]] = {}  # a sentence, said if just these inputs fail
    stage: Callable[["Exercise", Case], Stage] | None = None  # by default, every vector is a point to drag
    plays: Mapping[str, Callable[..., Any]] = {}  # in a game: a function of hypot.vectors, made of (theirs, *arguments)
    rules: Sequence[Callable[[Attempt], str]] = ()  # each gives advice of the exercise's own, or ""
    module: str = "hypot.vectors"  # a lesson's own math

    def math(self, name: str) -> Any:
        """The function of that name in its module, or else in hypot.vectors, or else None."""
        return getattr(import_module(self.module), name, getattr(vectors, name, None))

    def takes_vectors(self) -> bool:
        return any(isinstance(argument, (tuple, list)) for case in self.edge_cases for argument in case)

    def offered(self) -> list[str]:
        """The given functions that an answer may use."""
        return [name for name in self.given if not self.objection(ast.parse(f"{name}()"))]

    def engine_calls(self) -> list[str]:
        """The methods of a Vec that would do the very job that is asked for, and so are refused."""
        return [ENGINE_NAMES[name] for name in (self.function, *self.also_called) if name in ENGINE_NAMES]

    def parameters(self) -> list[str]:
        """Their names, as the starter has them."""
        defined = re.search(rf"def {self.function}\((.*?)\)", self.starter)
        names = re.findall(r"(?:^|,)\s*(\w+)", defined[1]) if defined else []
        count = len(self.edge_cases[0]) if self.edge_cases else len(names)
        return names if len(names) == count else [f"argument_{n + 1}" for n in range(count)]


def random_vector(random: Random, axes: int = 0, reach: float = 20) -> Point:
    return tuple(round(random.uniform(-reach, reach), 2) for _ in range(axes or random.choice((2, 2, 3, 4))))


def load(name: str) -> Exercise:
    exercise: Exercise = import_module(f"hypot.exercises.{name}").EXERCISE
    return exercise
