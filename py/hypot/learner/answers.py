"""A learner's answer as a function to call: what its code finds ready, and how its arguments arrive."""

import sys
from collections import UserDict
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from inspect import unwrap
from types import FrameType, FunctionType, ModuleType
from typing import Any

from hypot.exercise import Case, Exercise
from hypot.learner.loops import Stop
from hypot.learner.running import Outcome, attempt, execute
from hypot.learner.tracing import Step, Tracer
from hypot.vec import Vec, Vector2, Vector3
from hypot.words import tr

LONGEST = 1000  # items of a result that are kept: it is wrong long before that
NOTATION = {"Vec": Vec, "Vector2": Vector2, "Vector3": Vector3}
MODULE = "answer"  # not "__main__", so a block that is guarded by that name stays out of the checks


def rebuilt(value: Any, vector: Callable[[Any], Any] = Vec) -> Any:
    """A fresh copy, in which each tuple is made by `vector`."""
    if isinstance(value, list):
        return [rebuilt(item, vector) for item in value]
    if type(value) in (tuple, Vec):
        numbers = all(isinstance(part, (int, float)) for part in value)
        return vector(value) if numbers else tuple(rebuilt(item, vector) for item in value)
    return value


def giving_vec(function: Callable[..., Any], vector: Callable[[Any], Any] = Vec) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        return rebuilt(function(*arguments, **keywords), vector)

    return call


def taking_vec(function: Any) -> Any:
    """Its vectors arrive as `Vec`s. Code that counts on plain tuples, where `+` joins, gets those when that fails."""

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        try:
            return function(*rebuilt(list(arguments)), **keywords)
        except (TypeError, ValueError):
            with suppress(Exception):
                return function(*rebuilt(list(arguments), tuple), **keywords)
            raise

    return call if callable(function) else function


def at_hand(task: Exercise) -> dict[str, Any]:
    """The names that an answer can use with no import."""
    return NOTATION | {name: giving_vec(task.math(name)) for name in task.given}


class OwnNames(UserDict[str, Any]):
    """The answer's global names while its code runs. It wraps their function, so that their own calls pass `Vec`s.

    That is needed because a verdict writes its call with plain tuples, and learners copy that line into a `print`.
    """

    def __init__(self, names: dict[str, Any], function: str) -> None:
        self.data, self.function = names, function
        self.wrapper: object = None
        self.theirs: object = None

    def __setitem__(self, name: str, value: Any) -> None:
        self.data[name] = value
        if name == self.function and isinstance(value, FunctionType):

            @wraps(value)
            def call(*arguments: Any, **keywords: Any) -> Any:
                return value(*map(as_argument, arguments), **{key: as_argument(item) for key, item in keywords.items()})

            self.data[name], self.wrapper, self.theirs = call, call, value

    def finish(self) -> None:
        if self.wrapper and self.data.get(self.function) is self.wrapper:
            self.data[self.function] = self.theirs


def as_argument(value: Any) -> Any:
    """In a learner's own call, a list of numbers is a vector too."""
    numbers = type(value) is list and value and all(isinstance(part, (int, float)) for part in value)
    return Vec(value) if numbers else rebuilt(value)


def define(task: Exercise, code: str, *, plain: bool = False) -> Callable[..., Any]:
    """With `plain`, the code's own calls of its function keep their tuples."""
    module = sys.modules[MODULE] = ModuleType(MODULE)
    vars(module).update(at_hand(task))
    names = OwnNames(vars(module), "" if plain else task.function)
    execute(code, vars(module), names)
    names.finish()
    function: Callable[..., Any] | None = vars(module).get(task.function)
    if not callable(function):
        raise Stop(tr(f"The checks call a function named {task.function}, and your code does not define one."))
    return function


class Answer:
    """Code that defines an exercise's function."""

    def __init__(self, function: Callable[..., Any], code: str, vector: Callable[[Any], Any] = Vec) -> None:
        self.function, self.code, self.vector = function, code, vector

    def plain(self) -> "Answer":
        """The same, for code that counts on plain tuples, where `+` joins."""
        return Answer(self.function, self.code, tuple)

    def call(self, *case: Any) -> Any:
        value = self.function(*rebuilt(list(case), self.vector))
        return value[:LONGEST] if type(value) in (list, tuple, str) else value

    def run(self, case: Case) -> Outcome:
        return attempt(lambda: self.call(*case), self.code)

    def trace(self, case: Case, endless: bool = False) -> tuple[Outcome, list[Step]]:
        """Runs the case again, and also gives each line that ran."""
        tracer = Tracer(self.code, endless)
        return attempt(lambda: tracer.watch(lambda: self.call(*case)), self.code), tracer.folded()

    def changes(self, case: Case) -> list[Any] | None:
        """The arguments afterwards, if it changes a list among them."""
        if not any(isinstance(argument, list) for argument in case):
            return None
        arguments = rebuilt(list(case), self.vector)
        attempt(lambda: self.function(*arguments), self.code)
        return arguments if arguments != list(case) else None

    def borrows(self, task: Exercise) -> str:
        """The lesson's function or the Vec's method for this very job, if it calls one, as `name` or `Vec.name`."""
        ours = [unwrap(task.right), *map(task.math, (task.function, *task.also_called))]
        ours += [getattr(Vec, name) for name in task.engine_calls()]
        ours += [Vec.normalize] if Vec.normalized in ours else []
        codes = {getattr(function, "__code__", None) for function in ours}
        called = []

        def note(frame: FrameType, event: str, _: Any) -> None:
            if event == "call" and frame.f_code in codes:
                called.append(frame.f_code.co_qualname)

        before = sys.getprofile()
        sys.setprofile(note)
        try:
            for case in task.edge_cases:
                self.run(case)
        finally:
            sys.setprofile(before)
        return called[0] if called else ""
