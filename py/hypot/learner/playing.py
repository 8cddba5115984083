"""The learner's passed answers, as stand-ins for the lesson's functions in a game."""

from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any

from hypot.exercise import load
from hypot.learner.answers import Answer, rebuilt
from hypot.learner.checking import examine
from hypot.learner.contracts import ordinary


def stand_in(answer: Answer, adapt: Callable[..., Any], ours: Callable[..., Any], count: int) -> Callable[..., Any]:
    """Calls the learner's function where their exercise covers the call, and ours for options, NaN and the like."""

    def call(*arguments: Any, **options: Any) -> Any:
        covered = not options and len(arguments) == count and ordinary(arguments)
        result = adapt(answer.call, *rebuilt(list(arguments), tuple)) if covered else NotImplemented
        return ours(*arguments, **options) if result is NotImplemented else result

    return call


def stand_ins(codes: Mapping[str, str], module: ModuleType) -> dict[str, tuple[str, Callable[..., Any]]]:
    """For each function of a math module, the name of theirs and a stand-in. Only code that passes now is used."""
    found = {}
    for name, code in codes.items():
        try:
            task = load(name)
        except (ImportError, AttributeError):  # saved by a lesson with other exercises
            continue
        plays = task.plays or {task.function: lambda theirs, *arguments: theirs(*arguments)}
        verdict, answer, _ = examine(task, code)
        for replaced, adapt in plays.items():
            ours = getattr(module, replaced, None)
            if ours and answer and verdict.passed and (replaced not in found or replaced == task.function):
                needed = ours.__code__.co_argcount - len(ours.__defaults__ or ())
                found[replaced] = task.function, stand_in(answer, adapt, ours, needed)
    return found
