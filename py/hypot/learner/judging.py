"""Right or wrong: an exercise's cases, and which of them an answer fails."""

from collections.abc import Iterator
from functools import cached_property
from math import isclose, isnan
from random import Random
from typing import Any

from hypot.exercise import Case, Exercise
from hypot.learner.answers import Answer, giving_vec, taking_vec
from hypot.learner.contracts import as_number, as_vector
from hypot.learner.running import Outcome
from hypot.learner.shrinking import shrink, size
from hypot.learner.tracing import Step

RANDOM_CASES = 100
RUNAWAYS = ("Stop", "MemoryError", "RecursionError")  # too slow to try again and again


def same(expected: Any, got: Any) -> bool:
    if expected is None or isinstance(expected, bool):
        return got is expected
    if isinstance(expected, str):
        return isinstance(got, str) and got == expected
    if isinstance(expected, (tuple, list)):
        parts = got if isinstance(got, (tuple, list)) else as_vector(got)
        return parts is not None and len(parts) == len(expected) and all(map(same, expected, parts))
    number, wanted = as_number(got), as_number(expected)
    if number is None or wanted is None:
        return False
    return isclose(number, wanted, rel_tol=1e-9, abs_tol=1e-12) or (isnan(number) and isnan(wanted))


def alike(one: Outcome, other: Outcome) -> bool:
    """The same result, or the same kind of error."""
    if one.problem or other.problem:
        return bool(one.problem and other.problem and one.problem.kind == other.problem.kind)
    return same(one.value, other.value)


def with_vecs(task: Exercise) -> Exercise:
    """The exercise, with its own functions given `Vec`s, as an answer is. The cases stay plain tuples."""
    return task._replace(
        right=giving_vec(taking_vec(task.right), tuple),
        allows=taking_vec(task.allows),
        picture=taking_vec(task.picture),
        situations={sentence: taking_vec(applies) for sentence, applies in task.situations.items()},
    )


def axes(case: Case) -> int:
    return next((len(argument) for argument in case if isinstance(argument, tuple)), 2)


def cases_of(task: Exercise) -> list[Case]:
    """The edge cases, then seeded random ones from the simplest up."""
    random = Random(task.name)
    drawn = [task.random_case(random) for _ in range(RANDOM_CASES)]
    return [*task.edge_cases, *sorted((case for case in drawn if task.allows(*case)), key=size)]


def is_right(task: Exercise, case: Case, outcome: Outcome) -> bool:
    return not outcome.problem and same(task.right(*case), outcome.value)


class Trial:
    """One answer on every case. It ends early if the code had to be stopped."""

    def __init__(self, task: Exercise, answer: Answer) -> None:
        self.task, self.answer = task, answer
        self.cases = cases_of(task)
        self.outcomes: list[Outcome] = []
        self.runaway = False
        for case in self.cases:
            self.outcomes.append(outcome := answer.run(case))
            if outcome.problem and outcome.problem.kind in RUNAWAYS:
                self.runaway = True
                break
        self.expected = [task.right(*case) for case in self.cases]
        self.right = [not got.problem and same(wanted, got.value) for _, wanted, got in self]
        self.failures = [case for case, right in zip(self.cases, self.right, strict=False) if not right]

    def __iter__(self) -> Iterator[tuple[Case, Any, Outcome]]:
        return zip(self.cases, self.expected, self.outcomes, strict=False)

    def is_passed_by(self, other: Answer) -> bool:
        """Whether another answer is right on every case, and first on the one that this one is shown to fail."""
        for case, wanted in ((self.shown, self.wanted), *zip(self.cases, self.expected, strict=True)):
            got = other.run(case)
            if got.problem or not same(wanted, got.value):
                return False
        return True

    @cached_property
    def first(self) -> Case:
        """The first failure, in the plane if there is one there."""
        return min(self.failures, key=lambda case: axes(case) != 2)

    @cached_property
    def smallest(self) -> Case:
        """That failure, simplified for as long as it fails in the same way."""
        problem = self.answer.run(self.first).problem

        def fails(case: Case) -> bool:
            if not self.task.allows(*case):
                return False
            got = self.answer.run(case)
            in_the_same_way = (got.problem and got.problem.kind) == (problem and problem.kind)
            return in_the_same_way and not is_right(self.task, case, got)

        return shrink(self.first, fails)

    @cached_property
    def shown(self) -> Case:
        """The failure to show. An edge case was chosen to be telling, and simplifying it would leave only zeros."""
        return self.first if self.first in self.task.edge_cases else self.smallest

    @cached_property
    def wanted(self) -> Any:
        """The right result for the failure that is shown."""
        return self.task.right(*self.shown)

    @cached_property
    def traced(self) -> tuple[Outcome, list[Step]]:
        """What came of the failure that is shown, and its steps. Both are of one run, as code may not repeat itself."""
        return self.answer.trace(self.shown)

    @property
    def outcome(self) -> Outcome:
        return self.traced[0]
