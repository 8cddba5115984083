"""The mistakes that an exercise's file can hold."""

from collections.abc import Iterator
from pathlib import Path

from hypot.build.authoring.own_math import VECTORS, Modules, function_fault, module_fault
from hypot.build.errors import AuthorError, line_of, line_with, stop_at
from hypot.exercise import Exercise, Mistake
from hypot.learner.answers import Answer, define
from hypot.learner.checking import examine
from hypot.learner.judging import Trial, cases_of, with_vecs
from hypot.learner.running import attempt
from hypot.learner.showing import Showing


def passes(task: Exercise, code: str) -> bool:
    """The cases are tried first, since `examine` would also make a slow search for advice."""
    function, problem, _ = attempt(lambda: define(task, code), code)
    return not problem and not Trial(task, Answer(function, code)).failures and examine(task, code).verdict.passed


def _mistake(path: Path, field: str, words: str) -> AuthorError:
    return AuthorError(words, path, line_of(path, f"{field}=", "EXERCISE"))


def _wrong_answer_fault(task: Exercise, wrong: Mistake) -> str:
    _, problem, _ = attempt(lambda: define(task, wrong.code), wrong.code)
    if problem:
        cure = f"Give it a whole answer, from `def {task.function}(…):` on."
        return f"The code of this mistake does not define {task.function}. {problem.message} {cure}"
    if passes(task, wrong.code):
        return "This mistake passes, so its advice is never given. Add a case that it fails."
    return ""


def _mistakes(task: Exercise, name: str, path: Path, modules: Modules) -> Iterator[AuthorError]:
    """It stops early at a mistake that would make the later checks fail too."""
    if task.name != name:
        yield _mistake(path, "name", f'An exercise has the name of its file. Write name="{name}".')
    if isinstance(task.hints, str):
        yield _mistake(path, "hints", "`hints` is a list of sentences. Put square brackets round it.")
    if fault := module_fault(task.module, modules):
        raise _mistake(path, "module", fault)
    for given in task.given:
        if fault := function_fault("given", given, [task.module, VECTORS], modules):
            raise _mistake(path, "given", fault)
    if not all(isinstance(wrong, Mistake) for wrong in task.mistakes):
        raise _mistake(path, "mistakes", "`mistakes` is a list, in square brackets, of `Mistake(advice, code)`.")
    task = with_vecs(task)
    cases = cases_of(task)
    if not cases or not all(isinstance(case, tuple) for case in cases):
        words = "Each case is a tuple of one call's arguments, such as `((3, 4),)` for one vector."
        raise _mistake(path, "edge_cases", words)
    faults = [(wrong, _wrong_answer_fault(task, wrong)) for wrong in task.mistakes]
    for wrong, fault in faults:
        if fault:
            yield AuthorError(fault, path, line_with(path, wrong.advice[:30], "mistakes"))
    task = task._replace(mistakes=[wrong for wrong, fault in faults if not fault])
    if passes(task, task.starter):
        words = "The starter already passes. Leave a mistake or a gap in it, or add a case that it fails."
        yield _mistake(path, "starter", words)
    verdict, answer, case = examine(task, task.solution)
    if not (verdict.passed and answer):
        causes = (verdict.sentence, verdict.problem and verdict.problem.message, verdict.advice)
        cause = " ".join(filter(None, causes))
        raise _mistake(path, "solution", f"The solution fails its own checks. {cause} Mend the solution, or `right`.")
    Showing(task, answer, case).layout()


def check_exercise(task: object, name: str, path: Path, modules: Modules) -> None:
    if not isinstance(task, Exercise):
        raise _mistake(path, "", "This file needs `EXERCISE = Exercise(...)`.")
    stop_at(_mistakes(task, name, path, modules))
