"""The small edits that a person would make. None adds a term, so none can mend an answer by cancelling its mistake."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from hypot.learner.diagnosis.repairs import Repair, Rule, repair
from hypot.learner.diagnosis.source import SIGNS, Source, called, constant, names_in, pretty
from hypot.learner.judging import Trial
from hypot.words import tr

ONE = tr("Look at `{old}` on line {line}. With `{new}` in its place, every case passes.")
TWO = tr(
    "Look at `{old}` on line {line}, and at `{other_old}`. "
    "With `{new}` and `{other_new}` in their places, every case passes."
)
ALL = tr(
    "Look at `{old}` on line {line}. With `{new}` in its place, and the same for the others like it, every case passes."
)
ORDERS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
OPPOSITE_TESTS = {ast.Eq: "!=", ast.NotEq: "==", ast.Is: "is not", ast.IsNot: "is"}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any", "x": "y", "y": "x"}
OPPOSITES |= {"distance_to": "distance_squared_to", "distance_squared_to": "distance_to"}
OPPOSITES |= {"length": "length_squared", "length_squared": "length"}


class Edit(NamedTuple):
    node: Any
    new: str
    kind: object = None  # those of one kind are also tried together, as for a slip on both axes


def offered(source: Source, edits: Iterable[Edit]) -> Iterator[Repair]:
    def before_and_after(edit: Edit) -> tuple[str, str]:
        """A lone name or number is quoted with what stands round it."""
        parent = source.parent[edit.node]
        lone = isinstance(edit.node, (ast.Name, ast.Constant))
        shown = parent if lone and isinstance(parent, (ast.expr, ast.Assign, ast.AugAssign, ast.Return)) else edit.node
        return source.quote(shown), pretty(source.changed([source.swap(edit.node, edit.new)], shown))

    kinds = defaultdict(list)
    for edit in edits:
        kinds[edit.kind].append(edit)
        old, new = before_and_after(edit)
        yield Repair(ONE.format(old=old, new=new, line=edit.node.lineno), (source.swap(edit.node, edit.new),))
    for one, other in (pair for kind, alike in kinds.items() if kind for pair in pairwise(alike)):
        changes = source.swap(one.node, one.new), source.swap(other.node, other.new)
        old, new = before_and_after(one)
        other_old, other_new = before_and_after(other)
        if changes[0].end <= changes[1].start and old != other_old:
            advice = TWO.format(old=old, new=new, other_old=other_old, other_new=other_new, line=one.node.lineno)
            yield Repair(advice, changes)
        elif changes[0].end <= changes[1].start and isinstance(both := source.parent[one.node], ast.expr):
            yield Repair(ONE.format(old=old, new=pretty(source.changed(changes, both)), line=both.lineno), changes)
    for alike in (alike for kind, alike in kinds.items() if kind and len(alike) > 2):
        every = sorted(source.swap(edit.node, edit.new) for edit in alike)
        if all(one.end <= other.start for one, other in pairwise(every)):
            old, new = before_and_after(alike[0])
            yield Repair(ALL.format(old=old, new=new, line=alike[0].node.lineno), tuple(every))


def wrong_result(source: Source, _: Trial) -> Iterator[Repair]:
    """What a guard hands back."""
    advice = tr("Line {line} says `{old}`, where the task asks for `{value}`.")
    for node in (node for node in source.nodes if isinstance(node, (ast.Return, ast.Raise))):
        worked_out = set(names_in(node)) & set(source.variables(node))
        if not worked_out or isinstance(getattr(node, "value", None), ast.Name):
            for value in ("None", "(0, 0)", "True", "False", *([] if worked_out else source.parameters(node))):
                yield repair(source, node, advice, new=f"return {value}", value=value)


def wrong_comparison(source: Source, _: Trial) -> Iterator[Repair]:
    edits = []
    for node in source.nodes:
        match node:
            case ast.Compare(ops=[op], comparators=[right]):
                signs = [OPPOSITE_TESTS[type(op)]] if type(op) in OPPOSITE_TESTS else ["!="] * (constant(right) == 0)
                for sign in (*signs, *ORDERS.values()):
                    edits.append(Edit(node, source.fill(f"{{}} {sign} {{}}", node.left, right), (type(op), sign)))
            case ast.BoolOp():
                word = " and " if isinstance(node.op, ast.Or) else " or "
                edits.append(Edit(node, word.join(source.fill("{}", value) for value in node.values)))
            case ast.If(test=ast.Name() | ast.Call()):
                edits.append(Edit(node.test, source.fill("not {}", node.test)))
    return offered(source, edits)


def needless_guard(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr(
        "The `if` on line {line} catches inputs that the rest of your code gets right. Without it, all cases pass."
    )
    return (repair(source, guard, advice, new="pass") for guard in source.guards())


def one_step_too_many(source: Source, _: Trial) -> Iterator[Repair]:
    edits = []
    for node in source.nodes:
        match node:
            case ast.BinOp():
                edits.append(Edit(node, source.text(node.left), (type(node.op), ast.dump(node.right))))
                edits.append(Edit(node, source.text(node.right), (ast.dump(node.left), type(node.op))))
            case ast.Call(args=[argument]) if called(node) != "print":
                edits.append(Edit(node, source.text(argument), called(node)))
            case ast.UnaryOp():
                edits.append(Edit(node, source.text(node.operand), type(node.op)))
            case ast.BoolOp():
                edits += [Edit(node, source.text(value)) for value in node.values]
    return offered(source, edits)


def wrong_operator(source: Source, _: Trial) -> Iterator[Repair]:
    edits = []
    for node in source.operations(*SIGNS):
        old = SIGNS[type(node.op)]
        edits += [Edit(node, source.fill(f"{{}} {sign} {{}}", node.left, node.right), old + sign) for sign in "+-*/"]
        if old in "-/":
            edits.append(Edit(node, source.fill(f"{{}} {old} {{}}", node.right, node.left), old))
    for setting in source.each(ast.AugAssign):
        target, value = source.text(setting.target), source.text(setting.value)
        edits += [Edit(setting, f"{target} {sign} {value}", sign) for sign in ("+=", "-=", "*=", "/=", "=")]
    return offered(source, edits)


def wrong_name(source: Source, _: Trial) -> Iterator[Repair]:
    edits = []
    for node in source.nodes:
        match node:
            case ast.Attribute(attr=name) if name in OPPOSITES:
                edits.append(Edit(node, f"{source.text(node.value)}.{OPPOSITES[name]}", name))
            case ast.Name(id=name, ctx=ast.Load()) if name in source.variables(node):
                # A test of a thing against itself would only switch the test off.
                beside = names_in(source.parent[node]) if isinstance(source.parent[node], ast.Compare) else [name]
                edits += [Edit(node, other, (name, other)) for other in source.variables(node) if other not in beside]
            case ast.Name(id=name, ctx=ast.Load()) if name in OPPOSITES:
                edits.append(Edit(node, OPPOSITES[name], name))
            case ast.Tuple(elts=[first, second], ctx=ast.Load()):
                edits.append(Edit(node, source.fill("({}, {})", second, first)))
            case ast.Call(args=[first, second], keywords=[]):
                edits.append(Edit(node, source.fill("{}({}, {})", node.func, second, first)))
    return offered(source, edits)


def wrong_number(source: Source, _: Trial) -> Iterator[Repair]:
    edits = []
    for node in (node for node in source.each(ast.Constant) if constant(node) is not None):
        edits += [Edit(node, other, (node.value, other)) for other in ("0", "1", "2", "0.5")]
    for test in source.each(ast.Compare):
        edits += [Edit(side, "1") for side in test.comparators if isinstance(side, ast.Name)]
    return offered(source, edits)


def one_step_too_few(source: Source, trial: Trial) -> Iterator[Repair]:
    """A square, a root, a size, one of the functions at hand, or a factor that the task gives."""
    edits = []
    for node in source.values():
        given = zip(source.parameters(node), trial.shown, strict=False)
        factors = [f"{{}} * {name}" for name, value in given if type(value) in (int, float)]
        for step in (*factors, "{} ** 2", "{} ** 0.5", "abs({})", *(f"{name}({{}})" for name in trial.task.given)):
            edits.append(Edit(node, source.fill(step, node), (step, type(source.parent[node]))))
    return offered(source, edits)


# These change or take out what is there. To put a step in is weaker evidence, so `one_step_too_few` comes later.
RULES: tuple[Rule, ...] = (
    wrong_result,
    wrong_comparison,
    needless_guard,
    one_step_too_many,
    wrong_operator,
    wrong_name,
    wrong_number,
)
