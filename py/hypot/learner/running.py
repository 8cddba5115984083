"""Running someone else's code: what it printed, and what went wrong, in terms of their own lines."""

import io
import reprlib
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, NamedTuple

FILE = "<your code>"
MOST_BYTES = 100_000
MOST_PRINTED = 20_000  # characters, in one call
MOST_FRAMES = 6

_brief = reprlib.Repr()
_brief.maxlist = _brief.maxtuple = 12
_brief.maxstring = _brief.maxother = 60


class Stop(BaseException):
    """Ends the learner's code with a plain message. Their `except Exception` does not catch it."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Problem(NamedTuple):
    message: str
    line: int | None = None
    trace: str = ""  # the learner's own frames, outermost first
    kind: str = ""  # the exception's class


class Outcome(NamedTuple):
    value: Any
    problem: Problem | None
    printed: str


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() + len(text) > MOST_PRINTED:
            super().write(text[:1000] if self.tell() < MOST_PRINTED else "")
            raise Stop(f"Stopped: your code printed more than {MOST_PRINTED:,} characters.")
        return super().write(text)

    def close(self) -> None:
        """It has to stay readable."""


def brief(value: Any) -> str:
    try:
        return _brief.repr(value)
    except Exception:
        return f"a {type(value).__name__} too large to show"


def call_text(name: str, arguments: tuple[Any, ...]) -> str:
    return f"{name}({', '.join(map(brief, arguments))})"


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
    trace = "\n".join(f"line {line}, in {name}\n    {lines[line - 1].strip()[:200]}" for name, line in shown)
    line = frames[-1][1] if frames else None
    if isinstance(error, Stop):
        return Problem(str(error), error.line or line, trace, kind)
    if isinstance(error, RecursionError):
        message = "RecursionError: a function kept calling itself, and was stopped."
    elif isinstance(error, MemoryError):
        message = "MemoryError: your code asked for more memory than it may have here, and was stopped."
    else:
        message = traceback.format_exception_only(error)[-1].strip()[:500]
    return Problem(message, line, trace, kind)


def attempt(work: Callable[[], Any], code: str) -> Outcome:
    """Does work that may enter `code`. Nothing that it raises gets out."""
    printed, keyboard, depth = Printed(), sys.stdin, sys.getrecursionlimit()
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


def execute(code: str, namespace: dict[str, Any]) -> None:
    size = len(code.encode(errors="replace"))
    if size > MOST_BYTES:
        raise Stop(f"Not run: this is {size:,} bytes of code, and the most is 100 kB.")
    exec(compile(code, FILE, "exec", dont_inherit=True), namespace)
