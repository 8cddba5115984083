"""Trying small changes on a copy of the learner's code. One that mends the failure shows what caused it."""

import ast
import warnings
from collections.abc import Callable, Iterator, Sequence
from time import monotonic
from typing import Any, NamedTuple

from hypot.learner.answers import Answer, at_hand
from hypot.learner.diagnosis.source import Change, Source, pretty
from hypot.learner.judging import Trial
from hypot.learner.loops import TURN, WATCH, compile_watched
from hypot.learner.running import FILE, attempt

MOST_TURNS = 2000  # of loops, in one call of changed code
MOST_SECONDS = 3  # for the whole search. It finds less on a very slow machine, and never anything else.
LONGEST = 6000  # characters: longer code is not searched


class Repair(NamedTuple):
    advice: str
    changes: tuple[Change, ...]
    certain: bool = False  # the construct is wrong wherever it stands, so the advice holds even if more is wrong


Rule = Callable[[Source, Trial], Iterator[Repair]]


def repair(source: Source, node: Any, advice: str, *changes: Change, new: str = "", **words: Any) -> Repair:
    """With no changes given, `new` takes the node's place. The advice may name {line}, {old}, {new} and any word."""
    advice = advice.format(line=node.lineno, old=source.quote(node), new=pretty(new), **words)
    return Repair(advice, changes or (source.swap(node, new),))


def certain(found: Repair, whether: bool = True) -> Repair:
    return found._replace(certain=whether)


def everywhere(found: Sequence[Repair]) -> Iterator[Repair]:
    """Each by itself, and then all at once, as for a slip that was made on both axes."""
    yield from found
    if len(found) > 1:
        yield Repair(found[0].advice, tuple(change for each in found for change in each.changes))


class Repairer:
    def __init__(self, trial: Trial, source: Source) -> None:
        self.trial, self.source = trial, source
        self.deadline = monotonic() + MOST_SECONDS
        self.ready: dict[str, Any] = at_hand(trial.task) | {TURN: WATCH.turn, "__name__": "answer"}
        # The learner's own calls of their function need not run again.
        calls = (s for s in source.tree.body if trial.task.function + "(" in source.text(s))
        self.own_calls = [source.swap(s, "pass") for s in calls if isinstance(s, (ast.Expr, ast.Assert, ast.Assign))]

    def _answer(self, code: str) -> Answer | None:
        names = dict(self.ready)

        def call(*arguments: Any) -> Any:
            WATCH.start(MOST_TURNS, 0)
            return names[self.trial.task.function](*arguments)

        def define() -> None:
            WATCH.start(MOST_TURNS, 0)
            exec(compile_watched(code, FILE), names)

        with warnings.catch_warnings(action="ignore"):  # about code that the learner never wrote
            return None if attempt(define, "").problem else Answer(call, code)

    def passes(self, changes: Sequence[Change]) -> bool:
        task = self.trial.task
        answer = self._answer(self.source.changed([*changes, *self.own_calls]))
        return answer is not None and self.trial.is_passed_by(answer) and not task.objection(ast.parse(answer.code))

    def passes_with(self, node: ast.AST, text: str) -> bool:
        return self.passes([self.source.swap(node, text)])

    def _repairs(self, rules: Sequence[Rule]) -> Iterator[tuple[str, Repair]]:
        for rule in rules if len(self.source.code) <= LONGEST else ():
            yield from ((rule.__name__, found) for found in rule(self.source, self.trial))

    def mending(self, rules: Sequence[Rule]) -> Iterator[tuple[str, str]]:
        """The rule and advice of each repair with which every case passes."""
        for name, found in self._repairs(rules):
            if monotonic() > self.deadline:
                return
            if self.passes(found.changes):
                yield name, found.advice

    def certain(self, rules: Sequence[Rule]) -> Iterator[tuple[str, str]]:
        return ((name, found.advice) for name, found in self._repairs(rules) if found.certain)
