"""A learner's code as text and as a tree, and changes to it."""

import ast
import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

Node = TypeVar("Node", bound=ast.AST)
Loop = (ast.For, ast.While)
SIGNS: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "**"}


class Change(NamedTuple):
    start: int  # in bytes of UTF-8, as the tree counts
    end: int
    text: str


def called(node: ast.AST | None) -> str:
    """`sqrt`, for `sqrt(x)` and for `math.sqrt(x)`."""
    return str(getattr(node.func, "id", getattr(node.func, "attr", ""))) if isinstance(node, ast.Call) else ""


def is_op(node: ast.AST | None, *ops: type) -> bool:
    return isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, ops)


def names_in(node: ast.AST, context: type = ast.Load) -> list[str]:
    found = (n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context))
    return list(dict.fromkeys(found))


def constant(node: ast.AST | None) -> float | None:
    """The value of a plain number."""
    match node:
        case ast.Constant(value=int() | float() as value) if not isinstance(value, bool) and abs(value) < 1e308:
            return float(value)
    return None


def pretty(text: str) -> str:
    """Without needless brackets, and short enough to quote."""
    try:
        text = ast.unparse(ast.parse(text.strip())).replace("e-0", "e-")
        text = re.sub(r"\(\(([^()]* for [^()]*)\)\)", r"(\1)", text)
    except SyntaxError:
        text = " ".join(text.split())
    return text if len(text) <= 90 else text[:89] + "…"


class Source:
    def __init__(self, code: str) -> None:
        self.code, self.data, self.tree = code, code.encode(), ast.parse(code)
        self.lines = self.data.split(b"\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.parent: dict[Any, ast.AST] = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }
        self.scopes: dict[ast.FunctionDef, list[str]] = {}
        self.nodes = list(self.working(self.tree))

    def working(self, node: ast.AST) -> Iterator[ast.AST]:
        """What the answer is made of, in reading order: not what it prints, nor trials of it outside any function."""
        for child in ast.iter_child_nodes(node):
            trial = node is self.tree and not isinstance(child, (ast.FunctionDef, ast.ClassDef, ast.Assign))
            if not trial and not isinstance(child, (ast.JoinedStr, ast.arguments)):
                yield child
                yield from () if called(child) == "print" else self.working(child)

    def each(self, kind: type[Node]) -> list[Node]:
        return [node for node in self.nodes if isinstance(node, kind)]

    def operations(self, *ops: type) -> list[ast.BinOp]:
        return [node for node in self.each(ast.BinOp) if isinstance(node.op, ops)]

    def calls(self, *names: str) -> list[ast.Call]:
        return [node for node in self.each(ast.Call) if called(node) in names]

    def guards(self) -> list[ast.If]:
        """Each `if` that stands alone."""
        return [node for node in self.each(ast.If) if not (node.orelse or self.text(node).startswith("elif"))]

    def values(self) -> Iterator[ast.expr]:
        """The expressions that are worked with, and that are not plain constants or part of a test for equality."""
        for node in self.each(ast.expr):
            parent = self.parent[node]
            inner = getattr(parent, "func", None) is node or isinstance(parent, (ast.Attribute, ast.Subscript, ast.For))
            tests = [outer for outer in (node, *self.around(node)) if isinstance(outer, ast.Compare)]
            in_equality = any(not isinstance(test.ops[0], (ast.Lt, ast.LtE, ast.Gt, ast.GtE)) for test in tests)
            is_set = isinstance(getattr(node, "ctx", None), ast.Store)
            if not (inner or in_equality or is_set or isinstance(node, (ast.Constant, ast.Compare, ast.BoolOp))):
                yield node

    def loop_variables(self) -> Iterator[tuple[ast.For | ast.comprehension, str, list[ast.Name]]]:
        """Each loop that has one variable, with its name and its uses."""
        for loop in (node for node in self.nodes if isinstance(node, (ast.For, ast.comprehension))):
            whole, name = loop if isinstance(loop, ast.For) else self.parent[loop], self.text(loop.target)
            uses = [n for n in ast.walk(whole) if isinstance(n, ast.Name) and n.id == name and n is not loop.target]
            yield loop, name, uses

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parent:
            node = self.parent[node]
            yield node

    def function_of(self, node: ast.AST) -> ast.FunctionDef | None:
        return next((outer for outer in self.around(node) if isinstance(outer, ast.FunctionDef)), None)

    def variables(self, node: ast.AST) -> list[str]:
        """The parameters and other variables of the function that the node is in."""
        function = node if isinstance(node, ast.FunctionDef) else self.function_of(node)
        if function and function not in self.scopes:
            parameters = [inner.arg for inner in ast.walk(function) if isinstance(inner, ast.arg)]
            self.scopes[function] = list(dict.fromkeys(parameters + names_in(function, ast.Store)))
        return self.scopes[function] if function else []

    def parameters(self, node: ast.AST) -> list[str]:
        function = self.function_of(node)
        return [argument.arg for argument in function.args.args] if function else []

    def parameters_of(self, name: str) -> list[str]:
        return next((self.parameters(each.body[0]) for each in self.each(ast.FunctionDef) if each.name == name), [])

    def block_of(self, statement: ast.stmt) -> list[ast.stmt]:
        blocks = (getattr(self.parent[statement], name, []) for name in ("body", "orelse", "finalbody"))
        return next(block for block in blocks if statement in block)

    def at(self, span: tuple[int | None, ...]) -> ast.AST | None:
        """The innermost node that lies just there."""
        fields = ("lineno", "end_lineno", "col_offset", "end_col_offset")
        found = [node for node in ast.walk(self.tree) if tuple(getattr(node, f, -1) for f in fields) == tuple(span)]
        return found[-1] if found else None

    def span(self, node: Any) -> tuple[int, int]:
        return self.starts[node.lineno - 1] + node.col_offset, self.starts[node.end_lineno - 1] + node.end_col_offset

    def text(self, node: ast.AST) -> str:
        start, end = self.span(node)
        return self.data[start:end].decode()

    def quote(self, node: ast.AST) -> str:
        text = " ".join(self.text(node).split()).replace("`", "'")
        return text if len(text) <= 90 else text[:89] + "…"

    def fill(self, template: str, *nodes: ast.AST) -> str:
        return template.format(*(f"({self.text(node)})" for node in nodes))

    def swap(self, node: ast.AST, text: str) -> Change:
        return Change(*self.span(node), f"({text})" if isinstance(node, ast.expr) else text)

    def after(self, statement: ast.stmt, text: str) -> Change:
        """A new line below a statement, and level with it."""
        end = self.starts[statement.end_lineno or statement.lineno] - 1
        return Change(end, end, f"\n{' ' * statement.col_offset}{text}")

    def before(self, statement: ast.stmt, text: str) -> Change:
        start, _ = self.span(statement)
        return Change(start, start, f"{text}\n{' ' * statement.col_offset}")

    def shift(self, statements: list[ast.stmt], columns: int) -> Change:
        """Indents neighbouring statements, or with a negative number does the opposite."""
        first, last = statements[0].lineno - 1, statements[-1].end_lineno or 0
        lines = [line.decode() for line in self.lines[first:last]]
        moved = (" " * columns + line if columns > 0 else line.removeprefix(" " * -columns) for line in lines)
        return Change(self.starts[first], self.starts[last] - 1, "\n".join(moved))

    def changed(self, changes: Iterable[Change], within: ast.AST | None = None) -> str:
        """The code with these changes made, or only one node of it. Of two that overlap, the first is made."""
        done, end = self.span(within) if within else (0, len(self.data))
        parts = []
        for change in sorted(changes):
            if change.start >= done:
                parts += [self.data[done : change.start], change.text.encode()]
                done = change.end
        return b"".join([*parts, self.data[done:end]]).decode()
