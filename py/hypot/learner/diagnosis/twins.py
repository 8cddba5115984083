"""Telling which of an exercise's usual mistakes an answer behaves just like."""

import ast

from hypot.exercise import Case
from hypot.learner.answers import Answer, define
from hypot.learner.diagnosis.source import Source
from hypot.learner.diagnosis.symptoms import axes_assumed
from hypot.learner.judging import Trial, alike, axes
from hypot.learner.running import Outcome

MANY = 10  # so many results do not agree by chance
Results = list[tuple[Case, Outcome]]


def copied_mistake(trial: Trial, source: Source) -> str:
    theirs = ast.dump(source.tree)
    return next((each.advice for each in trial.task.mistakes if ast.dump(ast.parse(each.code)) == theirs), "")


def comparable(trial: Trial, source: Source) -> Results:
    """Code for the plane is compared in the plane. One outcome for every input could come of anything."""
    flat = axes_assumed(source) == 2 and axes(trial.shown) == 2
    seen = [(case, got) for case, _, got in trial if not flat or axes(case) == 2]
    return [] if all(alike(seen[0][1], got) for _, got in seen) else seen


def twin_advice(trial: Trial, results: Results) -> str:
    for mistake in trial.task.mistakes:
        twin = Answer(define(trial.task, mistake.code), mistake.code)
        if all(alike(twin.run(case), got) for case, got in [(trial.shown, trial.outcome), *results]):
            return mistake.advice
    return ""


def same_behaviour(trial: Trial, source: Source) -> str:
    """On every case, passing ones too."""
    results = comparable(trial, source)
    return twin_advice(trial, results) if results else ""


def same_but_for_guards(trial: Trial, source: Source) -> str:
    """On the case that is shown and on all the random ones, of which it fails many."""
    results = [(case, got) for case, got in comparable(trial, source) if case not in trial.task.edge_cases]
    failed = sum(case in trial.failures for case, got in results if not got.problem)
    return twin_advice(trial, results) if failed >= MANY else ""
