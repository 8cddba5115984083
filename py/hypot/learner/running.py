"""Running someone else's code: what it printed, and what went wrong, in terms of their own lines."""

import io
import reprlib
import sys
import traceback
from collections.abc import Callable, Mapping
from contextlib import redirect_stderr, redirect_stdout
from itertools import islice
from types import TracebackType
from typing import Any, NamedTuple

from hypot.learner.loops import TURN, WATCH, Stop, compile_watched
from hypot.learner.pasting import tidy
from hypot.vec import Vec
from hypot.words import tr

FILE = "<your code>"
MOST_BYTES = 100_000
MOST_PRINTED = 20_000  # characters, in one call
MOST_FRAMES = 6
IN_OUR_WORDS = ("Stop", "RecursionError", "MemoryError")  # the kinds of problem whose message is not Python's


class Brief(reprlib.Repr):
    def repr_Vec(self, value: Vec, level: int) -> str:
        """As the tasks write a vector."""
        return self.repr_tuple(value, level)


_brief = Brief()
_brief.maxlist = _brief.maxtuple = 12
_brief.maxstring = _brief.maxother = 60


class Problem(NamedTuple):
    message: str
    line: int | None = None
    trace: str = ""  # the learner's own frames, outermost first
    kind: str = ""  # the exception's class
    span: tuple[int | None, ...] = ()  # what failed: its first and last line, then its first and last column
    endless: bool = False  # a loop was stopped

    def pythons_message(self) -> str:
        """The message if Python wrote it, which it does in English. Ours may be in any language."""
        return "" if self.kind in IN_OUR_WORDS else self.message


class Outcome(NamedTuple):
    value: Any
    problem: Problem | None
    printed: str


class Printed(io.StringIO):
    def __init__(self, cut: bool) -> None:
        super().__init__()
        self.cut = cut

    def write(self, text: str) -> int:
        room = MOST_PRINTED - self.tell()
        if len(text) <= room:
            return super().write(text)
        if room >= 0:
            note = tr("Cut: your code printed more than 20,000 characters.")
            super().write(f"{text[:room]}\n[{note}]")
        if not self.cut:
            raise Stop(tr("Stopped: your code printed more than 20,000 characters."))
        return len(text)

    def close(self) -> None:
        """Does nothing, so that what was printed can be read even if the code closes stdout."""


def brief(value: Any) -> str:
    try:
        return _brief.repr(value)
    except Exception:
        kind = type(value).__name__
        # Translators: stands in for a value. {kind} is the name of a Python type.
        return tr(f"a {kind} too large to show")


def call_text(name: str, arguments: tuple[Any, ...]) -> str:
    return f"{name}({', '.join(map(brief, arguments))})"


def span_of(trace: TracebackType | None) -> tuple[int | None, ...]:
    """Where the innermost of the learner's frames was."""
    last = None
    while trace:
        last = trace if trace.tb_frame.f_code.co_filename == FILE else last
        trace = trace.tb_next
    return next(islice(last.tb_frame.f_code.co_positions(), last.tb_lasti // 2, None), ()) if last else ()


def frame_text(function: str, line: int, code: str) -> str:
    place = tr(f"line {line}, in {function}")
    return f"{place}\n    {code.strip()[:200]}"


def describe(error: BaseException, code: str) -> Problem:
    kind, lines = type(error).__name__, code.split("\n")
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return Problem(f"{kind}: {error.msg}", error.lineno, kind=kind)
    frames = [
        (frame.f_code.co_name, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILE and line and line <= len(lines)
    ]
    shown = list(dict.fromkeys(frames))[-MOST_FRAMES:]
    trace = "\n".join(frame_text(name, line, lines[line - 1]) for name, line in shown)
    line = frames[-1][1] if frames else None
    if isinstance(error, Stop):
        return Problem(str(error), error.line or line, trace, kind, endless=error.endless)
    if isinstance(error, RecursionError):
        message = tr(f"{kind}: a function kept calling itself, and was stopped.")
    elif isinstance(error, MemoryError):
        message = tr(f"{kind}: your code asked for more memory than it may have here, and was stopped.")
    else:
        message = traceback.format_exception_only(error)[-1].strip()[:500]
    return Problem(message, line, trace, kind, span_of(error.__traceback__))


def attempt(work: Callable[[], Any], code: str, *, cut: bool = False) -> Outcome:
    """Does work that may enter `code`. Nothing that it raises gets out. Too much printing stops it, or is `cut`."""
    printed, keyboard, depth = Printed(cut), sys.stdin, sys.getrecursionlimit()
    WATCH.start()
    sys.stdin = io.StringIO()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            value = work()
    except BaseException as error:
        traceback.clear_frames(error.__traceback__)  # lets go of whatever filled the memory
        return Outcome(None, describe(error, code), printed.getvalue())
    finally:
        sys.stdin = keyboard
        sys.setrecursionlimit(depth)
    return Outcome(value, None, printed.getvalue())


def execute(code: str, namespace: dict[str, Any], through: Mapping[str, Any] | None = None) -> None:
    """Runs the code in the namespace. If `through` is given, the top level sets and reads its names through that."""
    if len(code.encode(errors="replace")) > MOST_BYTES:
        raise Stop(tr("Not run: this is over 100 kB of code, which is the most that can run."))
    namespace[TURN] = WATCH.turn
    exec(compile_watched(tidy(code), FILE), namespace, through)
