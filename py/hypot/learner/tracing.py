"""A trace of one call: each of the learner's lines as it ran, with the values that it made."""

import ast
import sys
from collections import Counter
from collections.abc import Callable
from itertools import groupby
from types import FrameType
from typing import Any, NamedTuple

from hypot.learner.loops import Stop
from hypot.learner.running import FILE, brief
from hypot.words import tr, tr_n

MOST_STEPS = 400  # after which the call goes on unwatched
MOST_SHOWN = 14  # steps: a longer trace has its loops folded
LONGEST_CODE = 120


class Step(NamedTuple):
    """With no line, it stands for steps that are left out."""

    line: int | None
    code: str
    made: str = ""


def shown(value: Any) -> str:
    """Floats get six digits, which is enough to follow."""

    def rounded(value: Any) -> Any:
        if isinstance(value, (tuple, list)) and len(value) <= 12 and all(type(n) in (int, float) for n in value):
            return (list if isinstance(value, list) else tuple)(map(rounded, value))
        return float(f"{value:.6g}") if type(value) is float else value

    return brief(rounded(value))


def statements_by_line(tree: ast.AST) -> dict[int, ast.stmt]:
    """The statement that each line belongs to. Of two on one line, it is the outer."""
    found: dict[int, ast.stmt] = {}
    for node in (node for node in ast.walk(tree) if isinstance(node, ast.stmt)):
        body = getattr(node, "body", None)
        last = max(node.lineno, body[0].lineno - 1) if body else node.end_lineno or node.lineno
        for line in range(node.lineno, last + 1):
            found.setdefault(line, node)
    return found


def names_set(statement: ast.stmt) -> set[str]:
    targets = getattr(statement, "targets", None) or [getattr(statement, "target", ast.Pass())]
    names = (node for target in targets for node in ast.walk(target) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def left_out(count: int) -> Step:
    return Step(None, tr_n(f"{count} more step of the loop", f"{count} more steps of the loop", count))


class Tracer:
    def __init__(self, code: str, endless: bool) -> None:
        """An `endless` call is stopped once enough of it has been seen."""
        self.lines, self.statements, self.endless = code.split("\n"), statements_by_line(ast.parse(code)), endless
        self.steps: list[Step] = []
        self.cut = False
        self.running: dict[FrameType, tuple[int, ast.stmt | None, dict[str, str]]] = {}  # each frame's present step

    def watch(self, call: Callable[[], Any]) -> Any:
        before = sys.gettrace()
        sys.settrace(self._enter)
        try:
            return call()
        finally:
            sys.settrace(before)

    def _enter(self, frame: FrameType, event: str, value: Any) -> Any:
        """A comprehension, or a lambda inside a function, is part of the line that holds it."""
        inner = frame.f_code.co_name.startswith("<") and self.running
        return self._follow if frame.f_code.co_filename == FILE and not (inner or self.cut) else None

    def _values(self, frame: FrameType) -> dict[str, str]:
        wanted = {name: value for name, value in frame.f_globals.items() if name in frame.f_code.co_names}
        named = (wanted | dict(frame.f_locals)).items()
        return {name: shown(value) for name, value in named if not (callable(value) or name.startswith("__"))}

    def _follow(self, frame: FrameType, event: str, value: Any) -> Any:
        statement = self.statements.get(frame.f_lineno)
        if self.cut or (event == "line" and frame in self.running and self.running[frame][1] is statement):
            return None if self.cut else self._follow
        if frame in self.running:
            self._finish(frame, event, value)
        if event == "line" and statement:
            if len(self.steps) >= MOST_STEPS:
                self.cut = True
                if self.endless:
                    raise Stop("")
                return None
            self.running[frame] = len(self.steps), statement, self._values(frame)
            code = self.lines[statement.lineno - 1].strip()
            self.steps.append(Step(statement.lineno, code if len(code) <= LONGEST_CODE else f"{code[:LONGEST_CODE]}…"))
        return self._follow

    def _finish(self, frame: FrameType, event: str, value: Any) -> None:
        index, statement, before = self.running.pop(frame)
        assert statement
        body, after = getattr(statement, "body", []), self._values(frame)
        entered = event == "line" and any(each.lineno <= frame.f_lineno <= each.end_lineno for each in body)
        set_here = names_set(statement) if entered or not body else set()
        made = [f"{name} = {text}" for name, text in after.items() if name in set_here or before.get(name) != text]
        on_one_line = body and body[0].lineno == statement.lineno
        if event == "exception":
            made = [value[0].__name__]
        elif event == "return" and (isinstance(statement, ast.Return) or value is not None):
            result = shown(value)
            made = [tr(f"returns {result}")]
        elif isinstance(statement, (ast.If, ast.While)) and not on_one_line:
            made.append(str(entered))
        elif isinstance(statement, ast.For) and not (entered or on_one_line):
            # Translators: a loop has run out of items.
            made = [tr("no more")]
        self.steps[index] = self.steps[index]._replace(made=", ".join(made))

    def folded(self) -> list[Step]:
        """A long loop keeps its first two turns and its last."""
        steps, counts, seen = self.steps, Counter(step.line for step in self.steps), Counter[int | None]()
        kept = []
        for step in steps:
            seen[step.line] += 1
            at_an_end = seen[step.line] <= 2 or (seen[step.line] == counts[step.line] and not self.cut)
            kept.append(at_an_end or len(steps) <= MOST_SHOWN)
        listed: list[Step] = []
        for keep, run in groupby(zip(kept, steps, strict=True), lambda pair: pair[0]):
            some = [step for _, step in run]
            listed += some if keep or len(some) == 1 else [left_out(len(some))]
        if self.cut:
            listed = [*(listed[:-1] if listed[-1].line is None else listed), Step(None, tr("It goes on like this."))]
        return listed
