"""What can be said for certain of an answer whose cause is not known: what its results share, or its failures."""

import ast
from collections.abc import Callable, Iterator
from inspect import isroutine

from hypot.learner.contracts import as_number, as_vector
from hypot.learner.diagnosis.source import Source, called, constant, names_in
from hypot.learner.judging import Trial, alike, axes
from hypot.learner.running import brief
from hypot.learner.shrinking import numbers
from hypot.words import tr, tr_n

SITUATIONS: dict[str, Callable[..., bool]] = {
    tr("It is right until a part is negative."): lambda *case: any(n < 0 for n in numbers(case)),
    tr("It is right in the plane, and fails with any other number of axes."): lambda *case: axes(case) != 2,
    tr("It is right until a number has a fraction."): lambda *case: any(n % 1 > 0 for n in numbers(case)),
}


def remembers_calls(trial: Trial, source: Source) -> str:
    first, again = trial.outcomes[0], trial.answer.run(trial.cases[0])
    comparable = as_number(first.value) is not None or as_vector(first.value) is not None
    if not comparable or "random" in source.code or alike(first, again):
        return ""
    return tr("A second call gives another result, so your code remembers earlier calls. Start afresh in each one.")


def axes_assumed(source: Source) -> int:
    """How many axes the code spells out, as in `x, y = v`, `v[2]` or `v.y`."""
    counts = [0]
    for node in source.nodes:
        match node:
            case ast.Assign(targets=[ast.Tuple(elts=parts)], value=ast.Name() | ast.BinOp(op=ast.Sub())):
                counts.append(len(parts))
            case ast.Subscript(slice=ast.Constant(value=int(index))):
                counts.append(index + 1)
            case ast.Attribute(attr="x" | "y" | "z" as name):
                counts.append("xyz".index(name) + 1)
            case ast.Call(args=[count]) if called(node) == "range" and constant(count) in (2, 3):
                counts.append(int(constant(count) or 0))
    return max(counts)


def fixed_axes(trial: Trial, source: Source) -> str:
    count, here = axes_assumed(source), axes(trial.shown)
    fitting = [right for case, right in zip(trial.cases, trial.right, strict=True) if axes(case) == count]
    if count < 2 or count == here or not fitting or not all(fitting):
        return ""
    return tr(
        f"Your code names its axes one by one, up to {count} of them, and this input has {here}. It has to work for "
        "any number of axes, so loop over the parts."
    )


def empty_list(trial: Trial, _: Source) -> str:
    only_then = all([] in case for case in trial.failures)
    return tr("It is right until the list is empty. That case needs an answer of its own.") if only_then else ""


def runs_off_the_end(trial: Trial, _: Source) -> str:
    """Where `None` is one of the right answers, that may be on purpose."""
    outcome, steps = trial.traced
    returned = any(step.line and step.code.startswith("return") for step in steps[-1:])
    if outcome.value is not None or outcome.problem or returned or None in trial.expected:
        return ""
    return tr("This call reached the end of your function without meeting a `return`, so it gave `None`.")


def unused_parameter(trial: Trial, source: Source) -> str:
    """One that the right result depends on."""
    task, shown = trial.task, trial.shown
    for at, name in enumerate(source.parameters_of(task.function)[: len(shown)]):
        others = [(*shown[:at], case[at], *shown[at + 1 :]) for case in trial.cases if axes(case) == axes(shown)]
        matters = any(task.allows(*case) and task.right(*case) != trial.wanted for case in others)
        if matters and name not in names_in(source.tree):
            return tr(f"Your code never uses `{name}`, and the answer depends on it.")
    return ""


def wrong_type(trial: Trial, _: Source) -> str:
    got, wanted = trial.outcome.value, trial.wanted
    if got is None or wanted is None:
        return ""
    if isinstance(got, str) and not isinstance(wanted, str):
        return tr(f"Your function gave text. Return the value itself, here `{brief(wanted)}`, with no quotes or `str`.")
    if isinstance(got, complex):
        return tr("Your function gave a complex number, which is what `** 0.5` makes of a negative one.")
    if isinstance(got, Iterator):
        return tr("Your function gave something that makes values on demand, and not the values. Put it in `tuple(…)`.")
    if isroutine(got):
        return tr("Your function gave a function, and not its result. Call it, with round brackets.")
    if isinstance(wanted, bool) and not isinstance(got, bool):
        return tr(f"Your function gave `{brief(got)}`, where the task asks for `True` or `False`.")
    if as_number(wanted) is not None and as_number(got) is None:
        return tr(f"Your function gave `{brief(got)}`, where the task asks for one number.")
    if (parts := as_vector(wanted)) and len(as_vector(got) or ()) != len(parts):
        count = len(parts)
        return tr_n(
            f"Your function gave `{brief(got)}`, where the task asks for one vector of {count} plain number.",
            f"Your function gave `{brief(got)}`, where the task asks for one vector of {count} plain numbers.",
            count,
        )
    return ""


def one_kind_of_input(trial: Trial, _: Source) -> str:
    """A kind that all the failures are of, that nearly always fails, and that simplifying does not leave."""
    for sentence, applies in {**trial.task.situations, **SITUATIONS}.items():
        inside = sum(bool(applies(*case)) for case in trial.cases)
        every = all(applies(*case) for case in (*trial.failures, trial.smallest))
        if every and len(trial.failures) >= 0.6 * inside and len(trial.cases) - inside >= 3:
            return sentence
    return ""


RULES = (runs_off_the_end, unused_parameter, wrong_type, empty_list, one_kind_of_input)
