"""The slips that a beginner makes in any exercise, each with the change that would put it right."""

import ast
import math
import re
from collections.abc import Iterator
from itertools import pairwise

from hypot.learner.answers import at_hand
from hypot.learner.diagnosis import flow
from hypot.learner.diagnosis.repairs import Repair, Rule, certain, everywhere, repair
from hypot.learner.diagnosis.source import SIGNS, Change, Source, called, constant, is_op
from hypot.learner.judging import Trial
from hypot.words import tr

EXACT = {"math.sqrt(2)": math.sqrt(2), "1 / math.sqrt(2)": 1 / math.sqrt(2), "math.pi": math.pi}


def caret_for_power(source: Source, _: Trial) -> Iterator[Repair]:
    carets = source.operations(ast.BitXor)
    for node in carets[:1]:
        advice = tr("`^` on line {line} is not a power in Python. A power is `**`, as in `x ** 2`.")
        found = repair(source, node, advice, Change(0, len(source.data), source.code.replace("^", "**")))
        yield certain(found, any(constant(each.right) is not None for each in carets))


def decimal_comma(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("`{typed}` on line {line} is two numbers to Python. Its decimals have a point: `{new}`.")
    for found in re.finditer(rb"(?<![\w.])(\d+),(\d+)(?![\w.])", source.data):
        typed, line = found[0].decode(), source.data.count(b"\n", 0, found.start()) + 1
        new = typed.replace(",", ".")
        made = Repair(advice.format(typed=typed, line=line, new=new), (Change(*found.span(), new),))
        after_sign = source.data[: found.start()].rstrip().endswith((b"*", b"/"))
        yield certain(made, after_sign and (found[1] == b"0" or len(found[2]) > 1))


def half_for_root(source: Source, _: Trial) -> Iterator[Repair]:
    for node in source.operations(ast.Div, ast.Mult):
        left, halves = node.left, constant(node.right) == (2 if is_op(node, ast.Div) else 0.5)
        if halves and isinstance(left, ast.BinOp) and is_op(left, ast.Pow) and constant(left.right) == 1:
            advice = tr("`** 1/2` on line {line} raises to the power 1, and then halves. A square root is `** 0.5`.")
            yield certain(repair(source, node, advice, new=source.fill("{} ** 0.5", left.left)))
        elif halves:
            advice = tr("`{old}` on line {line} halves. A square root is `** 0.5`, or `math.sqrt`.")
            yield repair(source, node, advice, new=source.fill("{} ** 0.5", left))


def double_for_square(source: Source, _: Trial) -> Iterator[Repair]:
    advice, found = tr("`{old}` on line {line} doubles. To square, write `{new}`."), []
    for node in source.operations(ast.Mult, ast.Add):
        for one, other in ((node.left, node.right), (node.right, node.left)):
            if constant(other) == 2 if is_op(node, ast.Mult) else ast.dump(one) == ast.dump(other):
                found.append(repair(source, node, advice, new=source.fill("{} ** 2", one)))
                break
    return everywhere(found)


def root_of_one_term(source: Source, _: Trial) -> Iterator[Repair]:
    for node in source.operations(ast.Add):
        head, power, tail = source.text(node).rpartition("**")
        if isinstance(node.left, ast.Call) and len(node.left.args) == 1:
            advice = tr(
                "On line {line}, the bracket of `{name}` closes too early. It should hold the whole sum: `{new}`."
            )
            new = source.fill("{}({} + {})", node.left.func, node.left.args[0], node.right)
            yield repair(source, node, advice, new=new, name=called(node.left))
        if power and tail.replace(" ", "") in ("0.5", ".5", "(1/2)"):
            advice = tr(
                "On line {line}, the root is taken of the last term alone. Put the whole sum in brackets: `{new}`."
            )
            yield repair(source, node, advice, new=f"({head}) ** 0.5")


def wrong_order(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("On line {line}, `{old}` is worked out in the wrong order. Brackets set the order: `{new}`.")
    to_the_right, to_the_left, differences = [], [], []
    for node in source.operations(*SIGNS):
        left, right, sign = node.left, node.right, SIGNS[type(node.op)]
        if isinstance(left, ast.BinOp) and (inner := SIGNS.get(type(left.op))):
            new = source.fill(f"{{}} {inner} ({{}} {sign} {{}})", left.left, left.right, right)
            to_the_right.append(repair(source, node, advice, new=new))
        if isinstance(right, ast.BinOp) and (inner := SIGNS.get(type(right.op))):
            new = source.fill(f"({{}} {sign} {{}}) {inner} {{}}", left, right.left, right.right)
            to_the_left.append(repair(source, node, advice, new=new))
        # In `b - a ** 2 + d - c ** 2`, the tree has the terms of one difference far apart.
        bracketed = re.sub(r"([\w.\[\]]+ *- *[\w.\[\]]+)(?= *\*\*)", r"(\1)", source.text(node))
        if not isinstance(source.parent[node], ast.BinOp) and bracketed != source.text(node):
            differences.append(repair(source, node, advice, new=bracketed))
    for found in (to_the_right, to_the_left, differences):
        yield from everywhere(found)


def plain_tuple_in_a_sum(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("`{old}` on line {line} is a plain tuple or list, which does no arithmetic. Write `{new}`.")
    sides = [side for node in source.operations(*SIGNS) for side in (node.left, node.right)]
    plain = [side for side in sides if isinstance(side, (ast.Tuple, ast.List))]
    return everywhere([repair(source, s, advice, new=f"Vec({', '.join(map(source.text, s.elts))})") for s in plain])


def list_in_a_comparison(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("`{old}` on line {line} is a list, and a vector never equals a list. Write `{new}`.")
    for side in (side for node in source.each(ast.Compare) for side in node.comparators):
        if isinstance(side, ast.List) and side.elts:
            yield repair(source, side, advice, new=f"({source.text(side)[1:-1]})")


def misplaced_square_brackets(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("The square brackets of `{old}`, on line {line}, make a list of each item. Leave them out.")
    for node in source.each(ast.GeneratorExp):
        if isinstance(node.elt, ast.List) and len(node.elt.elts) == 1:
            yield repair(source, node.elt, advice, new=source.text(node.elt.elts[0]))


def square_brackets_for_a_call(source: Source, trial: Trial) -> Iterator[Repair]:
    advice = tr("`{old}` on line {line} has square brackets, where a call needs round ones: `{new}`.")
    for node in source.each(ast.Subscript):
        name = source.text(node.value)
        is_function = name in at_hand(trial.task) or callable(getattr(math, name.removeprefix("math."), None))
        if is_function and name not in source.variables(node):
            yield certain(repair(source, node, advice, new=f"{name}({source.text(node.slice)})"))


def rounded_constant(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("`{old}` on line {line} is rounded, so the result is a little off. Use `{exact}`.")
    for text, exact in EXACT.items():
        near = [node for node in source.each(ast.Constant) if math.isclose(constant(node) or 0, exact, rel_tol=0.02)]
        yield from everywhere([repair(source, node, advice, new=repr(exact), exact=text) for node in near])


def digits_thrown_away(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("`{name}` on line {line} throws digits away. Keep the number as it is.")
    calls = [node for node in source.calls("round", "int", "floor", "ceil") if node.args]
    yield from everywhere([repair(source, c, advice, new=source.text(c.args[0]), name=called(c)) for c in calls])
    advice = tr("`//` on line {line} rounds down to a whole number. Divide with one `/`.")
    floored = [node for node in source.nodes if is_op(node, ast.FloorDiv)]
    yield from everywhere([repair(source, node, advice, new=source.text(node).replace("//", "/")) for node in floored])


def wrong_arguments(source: Source, trial: Trial) -> Iterator[Repair]:
    for node in source.each(ast.Call):
        name, count = called(node), len(node.args)
        if name == "hypot" and count == 1:
            advice = tr("`hypot` on line {line} takes the parts one by one. A star before the vector spreads them out.")
            yield repair(source, node, advice, new=f"{source.text(node.func)}(*{source.text(node.args[0])})")
        elif name == "sqrt" and count == 2:
            advice = tr("`sqrt` on line {line} takes one number. Add the two up: `{new}`.")
            yield repair(source, node, advice, new=source.fill("{}({} + {})", node.func, *node.args))
        elif name in trial.task.given and count == 2:
            advice = tr("`{name}` on line {line} takes one vector: `{new}`.")
            for template in ("{}(Vec({}, {}))", "{0}({2} - {1})"):
                yield repair(source, node, advice, new=source.fill(template, node.func, *node.args), name=name)


def len_for_length(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("`{old}` on line {line} counts the axes. It is not the vector's length.")
    calls = [call for call in source.calls("len") if not re.search(r"[<>=] *[1-9]$", source.text(source.parent[call]))]
    return everywhere(
        [repair(source, c, advice, new=source.fill("Vec({}).length()", *c.args)) for c in calls if c.args]
    )


def off_by_one(source: Source, _: Trial) -> Iterator[Repair]:
    for node in (node for node in source.calls("range") if node.args):
        first, end = node.args[0], node.args[-1]
        if first is not end and constant(first) == 1:
            advice = tr("`{old}` on line {line} starts at 1, and so skips the first item, whose index is 0.")
            yield repair(source, node, advice, source.swap(first, "0"))
        if isinstance(end, ast.BinOp) and constant(end.right) == 1:
            advice = tr("`{old}` on line {line} is out by one. `range(n)` goes from 0 to the one before `n`.")
            yield repair(source, node, advice, source.swap(end, source.text(end.left)))
    for node in (node for node in source.calls("enumerate") if node.args and (node.args[1:] or node.keywords)):
        advice = tr("`{old}` on line {line} does not count from 0, as an index does.")
        yield repair(source, node, advice, new=source.fill("enumerate({})", node.args[0]))


def one_test_for_two(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("`{old}` on line {line} does not test each of them. Spell out both tests: `{new}`.")
    for node in source.each(ast.BoolOp):
        word, parent = " or " if isinstance(node.op, ast.Or) else " and ", source.parent[node]
        first, last = node.values[0], node.values[-1]
        if isinstance(parent, ast.Call) and parent.args == [node]:
            new = word.join(source.fill("{}({})", parent.func, value) for value in node.values)
            yield repair(source, parent, advice, new=new)
        elif isinstance(first, ast.Call) and not isinstance(last, (ast.Call, ast.Compare)):
            yield repair(source, node, advice, new=source.fill(f"{{}}{word}{{}}({{}})", first, first.func, last))
        elif isinstance(last, ast.Compare) and not isinstance(first, ast.Compare):
            both = source.changed([source.swap(last.left, source.text(first))], last), source.text(last)
            yield repair(source, node, advice, new=word.join(both))


def vector_as_a_test(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("Here a vector counts as true even when it is zero. On line {line}, write `{new}`.")
    for test in (node.test for node in source.nodes if isinstance(node, (ast.If, ast.IfExp))):
        vector, sign = (test.operand, "==") if isinstance(test, ast.UnaryOp) else (test, "!=")
        if isinstance(vector, ast.Name):
            yield repair(source, test, advice, new=f"{vector.id} {sign} Vector2.ZERO")


def two_returns(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("A function ends at its first `return`, so line {line} never runs. Return both: `{new}`.")
    for one, other in (pair for function in source.each(ast.FunctionDef) for pair in pairwise(function.body)):
        if isinstance(one, ast.Return) and isinstance(other, ast.Return) and one.value and other.value:
            both = source.fill("return ({}, {})", one.value, other.value)
            yield repair(source, other, advice, source.swap(one, both), new=both)


# The plainest first, since the first that mends the answer is the one to be named.
RULES: tuple[Rule, ...] = (
    *(decimal_comma, caret_for_power, half_for_root, double_for_square, two_returns),
    *(square_brackets_for_a_call, one_test_for_two, list_in_a_comparison, vector_as_a_test),
    *flow.RULES,
    *(rounded_constant, digits_thrown_away, wrong_arguments, len_for_length, off_by_one, misplaced_square_brackets),
    *(plain_tuple_in_a_sum, root_of_one_term, wrong_order, flow.guard_comes_late),
)
