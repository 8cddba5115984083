"""Every small change to a right answer: if it behaves differently it fails, and it gets no other mistake's advice."""

import ast
import itertools
from copy import deepcopy
from random import Random

import pytest

from hypot.exercises import load
from hypot.learner.answers import Answer, define
from hypot.learner.checking import check
from hypot.learner.judging import alike, is_right
from hypot.learner.running import attempt
from support.answers import EXERCISES

OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv)
RELATIONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)


def stand_ins(node, names):
    match node:
        case ast.BinOp():
            yield from (ast.BinOp(node.left, op(), node.right) for op in OPERATORS)
            yield from (node.left, node.right, ast.BinOp(node.right, node.op, node.left))
        case ast.AugAssign():
            yield from (ast.AugAssign(node.target, op(), node.value) for op in OPERATORS)
            yield ast.Assign([node.target], node.value, lineno=0)
        case ast.Compare():
            yield from (ast.Compare(node.left, [op()], node.comparators) for op in RELATIONS)
        case ast.BoolOp():
            yield from (ast.BoolOp(ast.And(), node.values), *node.values)
        case ast.Constant(value=int() | float() as value):
            yield from map(ast.Constant, (value + 1, value - 1, value * 2, value / 2, value * 1.1, 0))
        case ast.Constant(value=None):
            yield ast.Constant(0)
        case ast.Name(ctx=ast.Load()) if node.id in names:
            yield from (ast.Name(name, ast.Load()) for name in names)
        case ast.Attribute(attr="x" | "y"):
            yield from (ast.Attribute(node.value, axis, ast.Load()) for axis in "xy")
        case ast.Call(args=[argument]):
            yield argument
    if isinstance(node, ast.stmt) and not isinstance(node, ast.FunctionDef):
        yield ast.Pass()


def mutants(code):
    tree = ast.parse(code)
    nodes = list(ast.walk(tree))
    names = {n.arg for n in nodes if isinstance(n, ast.arg)}
    names |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}

    def replaced(index, new):
        copy = deepcopy(tree)
        old = list(ast.walk(copy))[index]

        class Swap(ast.NodeTransformer):
            def visit(self, node):
                return new if node is old else self.generic_visit(node)

        return ast.unparse(Swap().visit(copy))

    made = {replaced(index, new) for index, node in enumerate(nodes) for new in stand_ins(node, sorted(names))}
    return sorted(made - {ast.unparse(tree)})


def probes(task):
    """More cases than the checks use: other random ones, mixtures of the edge cases, and lengths of every size."""
    random = Random("mutants")
    cases = [task.random_case(random) for _ in range(150)]
    mixed = itertools.product(*zip(*task.edge_cases, strict=True))
    cases += task.edge_cases
    cases += [case for case in mixed if len({len(part) for part in case if isinstance(part, tuple)}) < 2][:300]
    if len(cases[0]) == 1 and isinstance(cases[0][0], tuple):
        cases += [((size * 10.0**power, 0),) for power in range(-12, 3) for size in (1.05, 3, 7)]
    return [case for case in cases if task.allows(*case)]


def outcomes(task, code, cases):
    answer = Answer(attempt(lambda: define(task, code), code).value, code)
    return [answer.run(case) for case in cases]


@pytest.mark.sweep
@pytest.mark.parametrize("name", EXERCISES)
def test_mutants_of_the_solution(name):
    task = load(name)
    cases = probes(task)
    usual = {mistake.advice: outcomes(task, mistake.code, cases) for mistake in task.mistakes}
    different = 0
    for code in mutants(task.solution):
        got, verdict = outcomes(task, code, cases), check(task, code)
        right = all(is_right(task, *pair) for pair in zip(cases, got, strict=True))
        assert verdict.passed == right, code
        different += not right
        if verdict.advice in usual:
            pairs = list(zip(usual[verdict.advice], got, strict=True))
            if verdict.rule == "same_but_for_guards":  # which claims nothing of inputs that one of the two cannot take
                pairs = [pair for pair in pairs if not any(outcome.problem for outcome in pair)]
            assert all(alike(*pair) for pair in pairs), (code, verdict.advice)
    assert different >= 8
