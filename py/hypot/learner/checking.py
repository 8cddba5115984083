"""From an answer's code to the verdict that the learner reads."""

import ast
from typing import NamedTuple

from hypot.exercise import Case, Exercise
from hypot.learner.answers import Answer, define
from hypot.learner.containing import contained, is_plain
from hypot.learner.diagnosis import Advice, about_endless, about_failure, about_stopping, best
from hypot.learner.diagnosis.errors import CHANGED_ARGUMENT
from hypot.learner.judging import Trial, is_right, with_vecs
from hypot.learner.pasting import tidy
from hypot.learner.running import Problem, attempt, brief, call_text
from hypot.learner.shrinking import shrink
from hypot.learner.tracing import Step
from hypot.words import tr, tr_n

# Translators: a noun, for the call of the learner's function.
CALL = tr("Call")
BORROWED = tr("Your code hands the job to the lesson's own `{name}`. That is the very function to write here.")
ENGINES = tr("`{name}` is just right in an engine. Here it is the very job that is asked for, so write what it does.")
TAMPERED = tr("If your code changes `Vec` or a module, take that out: the checks rely on them too.")


class Verdict(NamedTuple):
    passed: bool
    summary: str
    facts: tuple[tuple[str, str], ...] = ()  # the call, what was expected and what came
    advice: str = ""
    problem: Problem | None = None
    printed: str = ""
    sentence: str = ""  # the facts, for reading aloud
    steps: tuple[Step, ...] = ()  # the trace of the failing call
    rule: str = ""  # the name of the rule that gave the advice
    mistake: str = ""  # if the advice is a listed mistake's, that mistake's code: its id in every language


class Examined(NamedTuple):
    """A verdict, and what a figure needs to show the answer at work."""

    verdict: Verdict
    answer: Answer | None = None
    case: Case = ()


def objection_to(task: Exercise, answer: Answer) -> Advice:
    """A reason to refuse the way in which the code answers, whatever its results."""
    borrowed = answer.borrows(task)
    if borrowed.startswith("Vec."):
        return Advice("engine", ENGINES.format(name=borrowed.removeprefix("Vec")))
    if borrowed:
        return Advice("borrowed", BORROWED.format(name=borrowed))
    return Advice("objection", task.objection(ast.parse(answer.code)))


def listed_mistake(task: Exercise, advice: str) -> str:
    return next((mistake.code for mistake in task.mistakes if advice and mistake.advice == advice), "")


def failure(trial: Trial) -> Verdict:
    task, case = trial.task, trial.shown
    expected, (got, problem, printed) = trial.wanted, trial.outcome
    call, wanted, came = call_text(task.function, case), brief(expected), problem.kind if problem else brief(got)
    objection = objection_to(task, trial.answer)
    advice = objection if objection.text else best(about_failure(trial))
    return Verdict(
        passed=False,
        summary=tr("Not yet. Here is an input that fails."),
        facts=((CALL, call), (tr("Expected"), wanted), (tr("Got"), came)),
        advice=advice.text,
        problem=problem,
        printed=printed,
        sentence=tr(f"{call} should give {wanted}, but gave {came}."),
        steps=tuple(trial.traced[1]),
        rule=advice.rule,
    )


def side_effect(task: Exercise, answer: Answer, case: Case) -> Verdict:
    case = shrink(case, lambda other: task.allows(*other) and bool(answer.changes(other)))
    call, after = call_text(task.function, case), ", ".join(map(brief, answer.changes(case) or ()))
    return Verdict(
        passed=False,
        summary=tr("Not yet. The call had a side effect."),
        facts=((CALL, call), (tr("Arguments afterwards"), after)),
        advice=CHANGED_ARGUMENT,
        sentence=tr(f"After {call}, the arguments are {after}."),
        steps=tuple(answer.trace(case)[1]),
    )


def stopped(task: Exercise, code: str, summary: str, problem: Problem, printed: str) -> Verdict:
    advice = best(about_stopping(task, code, problem))
    return Verdict(False, summary, advice=advice.text, problem=problem, printed=printed, rule=advice.rule)


def runaway(trial: Trial) -> Verdict:
    case, _, (_, problem, printed) = list(trial)[-1]
    assert problem
    call, answer = call_text(trial.task.function, case), trial.answer
    rule, advice = best(about_endless(trial.task, answer.code, case, problem))
    sentence, steps = tr(f"{call} did not finish."), tuple(answer.trace(case, endless=True)[1])
    return Verdict(False, tr("Not yet."), ((CALL, call),), advice, problem, printed, sentence, steps, rule)


def judge(task: Exercise, answer: Answer) -> Examined:
    trial = Trial(task, answer)
    if trial.runaway:
        return Examined(runaway(trial))
    plain = answer.plain()
    if trial.failures and all(is_right(task, case, plain.run(case)) for case in (*trial.failures, *trial.cases)):
        trial, answer = Trial(task, plain), plain
    if changed := next((case for case in trial.cases if answer.changes(case)), None):
        return Examined(side_effect(task, answer, changed), answer, changed)
    if trial.failures:
        return Examined(failure(trial), answer, trial.shown)
    objection = objection_to(task, answer)
    if objection.text:
        verdict = Verdict(
            False, tr("Not yet, although every answer is right."), advice=objection.text, rule=objection.rule
        )
    else:
        count = len(trial.cases)
        passed = tr_n(f"Passed: {count} case is right.", f"Passed: all {count} cases are right.", count)
        verdict = Verdict(True, f"{passed} {task.moral}", printed=trial.outcomes[0].printed)
    return Examined(verdict, answer, trial.cases[0])


def examine(task: Exercise, code: str) -> Examined:
    task = with_vecs(task)
    with contained(code):
        function, problem, printed = attempt(lambda: define(task, code), code)
        if problem and problem.kind in ("TypeError", "ValueError", "AssertionError"):  # their own calls may need tuples
            again = attempt(lambda: define(task, code, plain=True), code)
            function, problem, printed = (function, problem, printed) if again.problem else again
        if problem:
            return Examined(
                stopped(task, code, tr("Not yet. The code did not get as far as the checks."), problem, printed)
            )
        try:
            verdict, answer, case = judge(task, Answer(function, tidy(code)))
        except Exception:
            if is_plain(code):
                raise  # the fault is the exercise's, or ours
            return Examined(Verdict(False, tr("Not yet. The checks could not run."), advice=TAMPERED, printed=printed))
    verdict = verdict._replace(printed=printed + verdict.printed, mistake=listed_mistake(task, verdict.advice))
    return Examined(verdict, answer, case)


def check(task: Exercise, code: str) -> Verdict:
    return examine(task, code).verdict
