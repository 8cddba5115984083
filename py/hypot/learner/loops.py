"""Stopping a loop that never ends, from inside, so that its line is known and the worker lives on."""

import ast
from collections.abc import Iterator
from time import monotonic
from types import CodeType

from hypot.words import tr

TURN = "__turn__"  # the name by which compiled code reaches `Watch.turn`
MOST_TURNS, MOST_SECONDS = 200_000, 2.5
ENDLESS = tr(f"Stopped: your code was still running after {MOST_SECONDS} seconds. Does this loop ever end?")


class Stop(BaseException):
    """Ends the learner's code with a plain message. Their `except Exception` does not catch it."""

    def __init__(self, message: str, line: int | None = None, *, endless: bool = False) -> None:
        super().__init__(message)
        self.line, self.endless = line, endless


class Watch:
    """A loop is endless once it has had both many turns and much time. A slow machine alone never gets it there."""

    def __init__(self) -> None:
        self.start()

    def start(self, turns: int = MOST_TURNS, seconds: float = MOST_SECONDS) -> None:
        self.left, self.deadline = turns, monotonic() + seconds

    def turn(self) -> bool:
        self.left -= 1
        if self.left < 0:
            if monotonic() >= self.deadline:
                raise Stop(ENDLESS, endless=True)
            self.left = 1000
        return True


WATCH = Watch()


def statements(node: ast.AST) -> Iterator[ast.AST]:
    for block in ("body", "orelse", "finalbody", "handlers", "cases"):
        for inner in getattr(node, block, ()):
            yield inner
            yield from statements(inner)


def compile_watched(code: str, file: str) -> CodeType:
    """The code, with a call of `TURN` at the top of every loop."""
    tree = ast.parse(code, file)

    def turn(at: ast.AST) -> ast.expr:
        return ast.copy_location(ast.Call(ast.copy_location(ast.Name(TURN, ast.Load()), at), [], []), at)

    loops = [node for node in statements(tree) if isinstance(node, (ast.For, ast.While))]
    for loop in loops:
        loop.body.insert(0, ast.copy_location(ast.Expr(turn(loop)), loop))
    # A search for repairs compiles hundreds of times, so expressions are walked only if a `for` is unaccounted for.
    if code.count("for") > sum(isinstance(loop, ast.For) for loop in loops):
        for node in ast.walk(tree):
            if isinstance(node, ast.comprehension):
                node.ifs.insert(0, turn(node.iter))
    return compile(tree, file, "exec", dont_inherit=True)
