"""Why an answer fails. Advice is true, or absent. Each rule is one function, and rests on evidence of its own kind:

spelling   the line is written as in another language
syntax     Python cannot read the line, and its message has one meaning there
errors     Python's error has one meaning there
slips      a beginner's slip is in the code, and putting it right mends the failure
twins      the code behaves as one of the exercise's usual mistakes does
edits      one small edit, of a kind that a person would make, passes every case
symptoms   something holds for the result, or for every failing input

These rules know no exercise. One that needs more brings its own `rules`.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from hypot.exercise import Attempt, Case, Exercise
from hypot.learner.diagnosis import edits, errors, slips, spelling, symptoms, syntax, twins
from hypot.learner.diagnosis.repairs import Repairer
from hypot.learner.diagnosis.source import Source
from hypot.learner.judging import Trial
from hypot.learner.pasting import parses, tidy
from hypot.learner.running import Problem


class Advice(NamedTuple):
    rule: str = ""
    text: str = ""


def asked(rules: Iterable[Callable[..., str]], *evidence: Any) -> Iterator[Advice]:
    return (Advice(rule.__name__, text) for rule in rules if (text := rule(*evidence)))


def about_failure(trial: Trial) -> Iterator[Advice]:
    """The strongest evidence first. A cause in the code comes before what the code does."""
    task, source, (got, problem, _) = trial.task, Source(trial.answer.code), trial.outcome
    repairer = Repairer(trial, source)
    error = errors.Error(task, source, problem or Problem(""))
    attempt = Attempt(source.tree, trial.shown, got, error.message, source.quote, repairer.passes_with)
    yield from asked([symptoms.remembers_calls, twins.copied_mistake], trial, source)
    yield from asked([spelling.other_language], task, source.code, problem)
    yield from asked(task.rules, attempt)
    yield from (Advice(*found) for found in repairer.mending(slips.RULES))
    yield from asked(errors.CAUSES, error)
    yield from asked([symptoms.fixed_axes], trial, source)
    yield from (Advice(*found) for found in repairer.certain(slips.RULES))
    yield from asked([] if problem else [twins.same_behaviour], trial, source)
    yield from (Advice(*found) for found in repairer.mending(edits.RULES))
    yield from asked([twins.same_behaviour, symptoms.empty_list] if problem else [], trial, source)
    yield from asked([twins.same_but_for_guards], trial, source)
    yield from (Advice(*found) for found in repairer.mending([edits.one_step_too_few]))
    yield from asked(errors.EFFECTS, error)
    yield from asked(symptoms.RULES, trial, source)


def about_stopping(task: Exercise, code: str, problem: Problem) -> Iterator[Advice]:
    """For a problem that kept the checks from starting, or from ending."""
    code = tidy(code)
    yield from asked([spelling.other_language], task, code, problem)
    if parses(code) and problem.kind != "SyntaxError":
        yield from asked((*errors.CAUSES, *errors.EFFECTS), errors.Error(task, Source(code), problem))
    elif problem.line:
        yield from asked(syntax.RULES, syntax.Unreadable(code, problem))


def about_endless(task: Exercise, code: str, case: Case, problem: Problem) -> Iterator[Advice]:
    """For a call that did not finish. No change is tried, as that might not finish either."""
    source = Source(code)
    yield from about_stopping(task, code, problem)
    yield from asked(task.rules, Attempt(source.tree, case, None, "", source.quote, lambda node, text: False))


def best(found: Iterator[Advice]) -> Advice:
    return next(found, Advice())
