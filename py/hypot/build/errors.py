"""An author's mistake, as its file, its line and a cure."""

import _thread
import ast
import os
import re
import signal
import threading
import traceback
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

from jinja2 import TemplateNotFound, TemplateSyntaxError, UndefinedError

from hypot.tools import BuildError
from hypot.tools.cache import cached

PATIENCE = 20  # seconds for one figure or exercise
CURES = {
    ZeroDivisionError: "Check for zero before dividing: a learner can reach every value of every control.",
    RecursionError: "Give the function a case in which it does not call itself.",
    ImportError: "Check the name against the module that it should come from.",
    SystemExit: 'Move what is meant to run as a script under `if __name__ == "__main__":`.',
}
NONE = "A value here is None. `normalize` gives that for a zero vector, so test its result with `is None` first."
BACKSLASHES = r'Between quotes, double each backslash of a formula, as in "\\frac{1}{2}".'
TUPLE = "A plain tuple has no `.x` and does no arithmetic. Wrap it in `Vec(...)`, from `hypot.vec`."


class AuthorError(BuildError):
    """If it has no `path`, `blaming` adds the author's line that was running."""

    def __init__(self, words: str, path: Path | None = None, line: int = 1) -> None:
        super().__init__(words, path, line)
        self.words, self.path, self.line = words, path, line

    def __str__(self) -> str:
        if self.path is None:
            return self.words
        lines = self.path.read_text(encoding="utf-8-sig", errors="replace").split("\n") if self.path.is_file() else []
        quoted = "".join(lines[self.line - 1 : self.line]).strip()[:160]
        return f"{near(self.path)}:{self.line}: {self.words}" + (f"\n    {quoted}" if quoted.isprintable() else "")

    def each(self) -> list["AuthorError"]:
        return [self]


class Mistakes(AuthorError):
    """Several at once. Each is told once, in the order of their files and lines."""

    def __init__(self, found: Iterable[AuthorError]) -> None:
        different = {(str(error.path), error.line, error.words): error for error in found}
        self.found = [different[key] for key in sorted(different, key=lambda key: key[:2])]
        super().__init__(self.found[0].words, self.found[0].path, self.found[0].line)
        self.args = (self.found,)  # which is how it is pickled, on its way from the process that builds

    def each(self) -> list[AuthorError]:
        return self.found

    def __str__(self) -> str:
        count = [f"That is {len(self.found)} mistakes."] if len(self.found) > 1 else []
        return "\nhypot: ".join([*map(str, self.found), *count])  # as the command begins its first line


def stop_at(mistakes: Iterable[AuthorError]) -> None:
    """Raises all of these as one error, if there are any. If the iterator raises one, that is the last."""
    found = []
    try:
        for mistake in mistakes:
            found.append(mistake)
    except AuthorError as error:
        if error.path is None:
            raise
        found += error.each()
    if found:
        raise Mistakes(found)


def near(path: Path) -> str:
    return os.path.relpath(path) if path.is_relative_to(Path.cwd()) else str(path)


def text_of(path: Path) -> str:
    content = path.read_bytes()
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise AuthorError("This file is not UTF-8. Save it again with that encoding.", path, line) from None


def choices(wrong: object, right: Iterable[str]) -> str:
    names = list(right)
    close = get_close_matches(str(wrong).lower(), names, 1)
    return (f"Did you mean {close[0]}? " if close else "") + f"There are: {', '.join(names) or 'none'}."


def lines_matching(path: Path, pattern: str) -> list[int]:
    text = text_of(path)
    return [text.count("\n", 0, found.start()) + 1 for found in re.finditer(pattern, text)]


def line_with(path: Path, *needles: str, start: int = 1) -> int:
    """The number of the first line, from `start` on, that holds a needle. The needles are tried in order."""
    lines = list(enumerate(path.read_text(encoding="utf-8", errors="replace").split("\n"), 1))[start - 1 :]
    found = next(filter(None, ([n for n, line in lines if text in line] for text in needles)), [1])
    return found[0]


@cached
def _first_lines(code: str) -> dict[str, int]:
    named: dict[str, int] = {}
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            named.setdefault(node.name, node.lineno)
        elif isinstance(node, ast.keyword):
            named.setdefault(f"{node.arg}=", node.lineno)
        elif isinstance(node, ast.AnnAssign):
            named.setdefault(f"{ast.unparse(node.target)}:", node.lineno)
        elif isinstance(node, ast.Assign):
            named.setdefault(ast.unparse(node.targets[0]), node.lineno)
    return named


def line_of(path: Path, *names: str) -> int:
    """The line on which a Python file defines a name, or passes it as a keyword. The names are tried in order."""
    named = _first_lines(text_of(path))
    return next((named[name] for name in names if name in named), 1)


def _cure(error: BaseException) -> str:
    if isinstance(error, NameError | AttributeError) and error.name and "NoneType" not in str(error):
        if isinstance(error, AttributeError) and type(error.obj) is tuple and error.name in ("x", "y", "z"):
            return TUPLE
        *_, (frame, _) = traceback.walk_tb(error.__traceback__)
        known = dir(error.obj) if isinstance(error, AttributeError) else [*frame.f_locals, *frame.f_globals]
        close = get_close_matches(error.name, known, 1)
        return f"Did you mean {close[0]}?" if close else "Check its spelling, and that it is defined or imported."
    if isinstance(error, TypeError) and re.search("operand type.*'tuple'", str(error)) and "NoneType" not in str(error):
        return TUPLE
    cures = (cure for kind, cure in CURES.items() if isinstance(error, kind))
    return NONE if "NoneType" in str(error) else next(cures, "Change this line, or what it is given.")


def _words(error: BaseException) -> str:
    said = str(error).rstrip(".")
    if isinstance(error, AuthorError):
        return error.words
    if isinstance(error, TemplateNotFound):
        return f"There is no file {said} in the lesson's folder. Check its name."
    if isinstance(error, UndefinedError):
        return f"{said}. Check its spelling against the tags in docs/authoring.md. A name needs quotes round it."
    said = said.partition(" (/")[0]  # an ImportError ends with a path of ours
    return f"{type(error).__name__}: {said}. {_cure(error)}"


@contextmanager
def blaming(files: Collection[Path], otherwise: tuple[Path, int] | None = None, when: str = "") -> Iterator[None]:
    """Turns an exception into an AuthorError at the innermost line of these files, or else at `otherwise`."""
    try:
        yield
    except TemplateSyntaxError as error:
        cure = "Close each {{ with }}, each {% with %} and each call with endcall, and use straight quotes."
        cure = BACKSLASHES if "escape" in str(error.message) else cure
        words = f"{str(error.message).rstrip('.')}. {cure}"
        raise AuthorError(words, Path(error.filename or ""), error.lineno) from None
    except (Exception, SystemExit) as error:
        if isinstance(error, BuildError) and (not isinstance(error, AuthorError) or error.path):
            raise
        running = [(Path(frame.f_code.co_filename), line) for frame, line in traceback.walk_tb(error.__traceback__)]
        place = next((place for place in reversed(running) if place[0] in files), otherwise)
        if place is None:
            raise
        raise AuthorError(when + _words(error), *place) from None


@contextmanager
def patience() -> Iterator[None]:
    """Stops code that never ends, at its line."""

    def stop(*_: object) -> None:
        if not late.is_set():
            raise KeyboardInterrupt
        raise AuthorError(f"This was still running after {PATIENCE} seconds. Make sure that its loop ends.")

    def interrupt() -> None:
        late.set()
        _thread.interrupt_main()

    late, timer = threading.Event(), threading.Timer(PATIENCE, interrupt)
    before = signal.signal(signal.SIGINT, stop)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)
