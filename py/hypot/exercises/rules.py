"""Advice that fits only our own exercises. Each function is one rule, and an exercise names those that it wants."""

import ast
import re
from collections.abc import Iterator
from typing import TypeGuard

from hypot.exercise import Attempt
from hypot.words import tr

NAN_EQUALS = tr("Nothing is equal to NaN, not even NaN, so `== nan` is never true. Use `math.isnan`.")
NANS = ("math.nan", "float('nan')", "nan")


def comparisons(attempt: Attempt) -> Iterator[tuple[ast.Compare, ast.expr, ast.expr]]:
    """Each comparison inside a function, with its two sides, and again with them the other way round."""
    functions = (node for node in attempt.tree.body if isinstance(node, ast.FunctionDef))
    for node in (node for function in functions for node in ast.walk(function) if isinstance(node, ast.Compare)):
        yield node, node.left, node.comparators[0]
        yield node, node.comparators[0], node.left


def values_of(attempt: Attempt, node: ast.expr) -> list[ast.expr]:
    """All that a name is set to. Anything else stands for itself."""
    found = []
    for setting in (each for each in ast.walk(attempt.tree) if isinstance(each, ast.Assign)):
        targets, values = getattr(setting.targets[0], "elts", None), getattr(setting.value, "elts", None)
        pairs = zip(targets, values, strict=False) if targets and values else [(setting.targets[0], setting.value)]
        found += [value for target, value in pairs if ast.unparse(target) == ast.unparse(node)]
    return found or [node]


def is_call(node: ast.AST, name: str) -> TypeGuard[ast.Call]:
    return isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == name


def compared_with_nan(attempt: Attempt) -> str:
    for node, one, _ in comparisons(attempt):
        if all(ast.unparse(value).lower() in NANS for value in values_of(attempt, one)):
            if isinstance(node.ops[0], ast.Is):
                return tr(
                    "`is` asks for the very same object, and a NaN from elsewhere is another one. Use `math.isnan`."
                )
            if isinstance(node.ops[0], ast.NotEq):
                return tr(f"Everything differs from NaN, even NaN, so `{attempt.quote(node)}` is always true.")
            if isinstance(node.ops[0], (ast.Eq, ast.In)):
                return NAN_EQUALS
    return ""


def nan_as_text_or_none(attempt: Attempt) -> str:
    for node, one, other in comparisons(attempt):
        absent = isinstance(one, ast.Constant) and str(one.value).lower() in ("nan", "none")
        if absent and re.fullmatch(r"(\w+\.)?[xy]|\w+\[[01]\]", ast.unparse(other)):
            return tr(f"NaN is a float, so `{attempt.quote(node)}` does not find it. Use `math.isnan`.")
    return ""


def isnan_not_called(attempt: Attempt) -> str:
    tests = [node for node in ast.walk(attempt.tree) if isinstance(node, (ast.If, ast.BoolOp, ast.Compare))]
    bare = any(ast.unparse(each) == "math.isnan" for test in tests for each in ast.iter_child_nodes(test))
    if bare or re.search(r"object has no attribute 'is_?nan'", attempt.error, re.IGNORECASE):
        return tr("`math.isnan` is a function, which takes the number in brackets: `math.isnan(x)`.")
    return ""


def whole_position_compared(attempt: Attempt) -> str:
    for node, one, other in comparisons(attempt):
        name = ast.unparse(one)
        if name == ast.unparse(other) and attempt.passes_with(node, f"any(n != n for n in {name})"):
            return tr(f"`{name}` is a whole position, and a tuple always equals itself. Test each of its parts.")
    return ""


def no_direction(attempt: Attempt) -> str:
    """The lesson's `normalize` has given None, and the code has gone on with it."""
    calls = [node for node in ast.walk(attempt.tree) if is_call(node, "normalize") and isinstance(node.func, ast.Name)]
    tests_for_it = any(ast.unparse(one) == "None" for _, one, _ in comparisons(attempt))
    at_rest = not any(attempt.case[0]) or attempt.case[0] == attempt.case[1]
    has_a_guard = any(isinstance(node, (ast.If, ast.IfExp)) for node in ast.walk(attempt.tree))
    if len(calls) == 1 and at_rest and "None" in attempt.error and not (tests_for_it or has_a_guard):
        call = attempt.quote(calls[0])
        return tr(f"`{call}` gives `None` here, as zero has no direction. Deal with that first.")
    return ""


def normalizes_the_target(attempt: Attempt) -> str:
    for call in (node for node in ast.walk(attempt.tree) if is_call(node, "normalize") and node.args):
        if ast.unparse(call.args[0]) == "target" and attempt.passes_with(call, "normalize(target - position)"):
            return tr(
                "`normalize(target)` points from the origin. From where you are, it is `normalize(target - position)`."
            )
    return ""


def wrong_epsilon(attempt: Attempt) -> str:
    for call in (node for node in ast.walk(attempt.tree) if is_call(node, "is_zero_approx")):
        if attempt.passes_with(call, "length(v) < 1e-9"):
            return tr("Godot's `is_zero_approx` has a limit of `1e-5`, and the task's is `1e-9`. Compare the length.")
    for _, one, _ in comparisons(attempt):
        limit = values_of(attempt, one)[0]
        is_fixed = not any(isinstance(node, ast.Name) and node.id != "math" for node in ast.walk(limit))
        if is_fixed and "^" not in attempt.quote(limit) and attempt.passes_with(limit, "1e-9"):
            return tr(f"The limit on line {limit.lineno} is `{attempt.quote(limit)}`, and the task's is `1e-9`.")
    return ""


def near_enough(attempt: Attempt) -> str:
    """A fixed distance, where the length of one step belongs."""
    function = next((node for node in attempt.tree.body if getattr(node, "name", "") == "chase"), None)
    names = [argument.arg for argument in function.args.args][2:] if isinstance(function, ast.FunctionDef) else []
    for node, one, other in comparisons(attempt):
        new = f"{attempt.quote(other)} <= {' * '.join(names)}"
        if isinstance(one, ast.Constant) and one.value and attempt.passes_with(node, new):
            return tr(f"A fixed `{attempt.quote(one)}` is not how far one step goes. Test `{new}`.")
    return ""


def loops_over_time(attempt: Attempt) -> str:
    """A loop that counts seconds or takes many steps, and not one over the axes."""
    for loop in (node for node in ast.walk(attempt.tree) if isinstance(node, (ast.For, ast.While))):
        head = ast.unparse(loop.iter if isinstance(loop, ast.For) else loop.test)
        over_axes = re.search(r"\b(len|zip)\(", head) or not (
            isinstance(loop, ast.While) or head.startswith(("range(", "dt"))
        )
        if re.search(r"\b(dt|speed|target)\b", head) and not over_axes:
            return tr(
                f"No loop is needed on line {loop.lineno}. One call makes one step, of all `dt` seconds at once: "
                "multiply by `dt`."
            )
    return ""


def guards_each_part(attempt: Attempt) -> str:
    """Every comparison is of one part, so that nothing tests the length."""
    loops = [node for node in ast.walk(attempt.tree) if isinstance(node, (ast.For, ast.comprehension))]
    names = [re.escape(ast.unparse(loop.target)) for loop in loops if ast.unparse(loop.iter) == "v"]
    parts = "|".join([r"v\.[xyz]", r"v\[\w\]", *names])
    tested = [ast.unparse(node.left) for node, _, _ in comparisons(attempt)]
    if tested and all(re.fullmatch(rf"(abs\()?({parts})\)?", each) for each in tested):
        return tr(
            "That tests each part by itself. It is the length of the whole vector that must be compared with `1e-9`."
        )
    return ""


def best_starts_too_low(attempt: Attempt) -> str:
    for _, one, _ in comparisons(attempt):
        for start in values_of(attempt, one) if isinstance(one, ast.Name) else ():
            if isinstance(start, (ast.Constant, ast.UnaryOp)) and attempt.passes_with(start, "float('inf')"):
                return tr(
                    f"Line {start.lineno} starts the best so far at `{attempt.quote(start)}`. "
                    'Start it at `float("inf")`, which every distance is less than.'
                )
    return ""
