"""A lesson's Python: which file each import means, and so what is published.

figures/NAME.py is `hypot.figures.NAME`, and so on for exercises/ and practice/. The folder is also on the path.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from hypot.build.authoring.importing import importing
from hypot.build.errors import AuthorError, choices, text_of
from hypot.build.languages import python
from hypot.build.languages.translation import Translation
from hypot.build.lesson import Lesson
from hypot.build.runtime.libraries import is_left_out, standard
from hypot.paths import KINDS, PACKAGE, is_content
from hypot.tools import BuildError, files
from hypot.tools.cache import cached
from hypot.tools.files import Files
from hypot.tools.imports import Import, gathered, module_of

NATIVE_ONLY = ("build/", "micropython/", "tools/", "data/", "__main__.py", "notebook.py", "paths.py")
WORDS_FOR_PAGES = ("hypot/formats.py", "hypot/engine/marking.py")  # the build puts words of these in its pages
NAME = re.compile(r"[a-z][a-z0-9_-]*")
DEFINES = re.compile(rb"\n(FIGURE|EXERCISE|PRACTICE) = ")
LACKING = (
    "The browser's Python has no `{0}`. It has most of the standard library, hypot's own modules, and the .py files "
    "in the lesson's folder. Write what you need in one of those."
)


def modules() -> Files:
    """The source of each module of Hypot's that a browser may run."""
    every = files.read(PACKAGE, "**/*.py")
    return {f"hypot/{path}": code for path, code in every.items() if not path.startswith(NATIVE_ONLY)}


@cached
def _syntax_error(source: bytes) -> SyntaxError | None:
    try:
        compile(source, "", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error
    return None


class Code:
    def __init__(self, lesson: Lesson, translation: Translation | None = None) -> None:
        self.lesson, self.translation = lesson, translation
        hypots = modules()
        self.toolkit = {path: self._worded(code, True) for path, code in hypots.items() if not is_content(path)}
        # The files of Hypot's that a page can name. A lesson may replace those, and no others.
        self._named = [path for path, code in hypots.items() if is_content(path) and DEFINES.search(code)]
        self.own: dict[str, Path] = {}  # the lesson's own files, by their paths in the browser
        for file in (file for file in lesson.own_files() if file.suffix == ".py"):
            path = file.relative_to(lesson.folder).as_posix()
            if is_content(f"hypot/{path}"):
                if f"hypot/{path}" in hypots and f"hypot/{path}" not in self._named:
                    raise AuthorError(f"Hypot has its own use for the name {path}. Rename this file.", file)
                self.own[f"hypot/{path}"] = file
            if module_of(path).split(".")[0] != "hypot":
                self.own[path] = file
        afresh = [*filter(is_content, hypots), *(WORDS_FOR_PAGES if translation else ())]  # for each build to import
        self.places = {path: PACKAGE.parent / path for path in afresh} | self.own
        self._sources = {path: self.toolkit[path] for path in afresh if path in self.toolkit}  # and all that is read
        self._gathered: dict[str, Files] = {}

    def importable(self) -> AbstractContextManager[None]:
        """While this lasts, what has been gathered can be imported."""
        return importing(self._sources, self.places)

    def _worded(self, source: bytes, by_hypot: bool) -> bytes:
        """With its messages checked, and translated."""
        python.calls_in(source)
        return python.translated(source, self.translation.of(by_hypot)) if self.translation else source

    def _read(self, path: str) -> bytes:
        if path not in self.places:  # a folder of the lesson's needs no __init__.py, so it is given an empty one
            return self.toolkit[path] if path in self.toolkit else self._sources.setdefault(path, b"")
        if path not in self._sources:
            place = self.places[path]
            source = text_of(place).encode()
            if error := _syntax_error(source):
                cure = "Mend it here, or look for an unclosed bracket or quote just above."
                raise AuthorError(f"{type(error).__name__}: {error.msg.rstrip('.')}. {cure}", place, error.lineno or 1)
            try:
                self._sources[path] = self._worded(source, by_hypot=path not in self.own)
            except AuthorError as mistake:
                raise AuthorError(mistake.words, place, mistake.line) from None
        return self._sources[path]

    def _find(self, module: str) -> str | None:
        stem = module.replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path in self.places or path in self.toolkit:
                return path
        is_folder = module not in standard() and any(path.startswith(f"{stem}/") for path in self.own)
        return f"{stem}/__init__.py" if is_folder else None

    def _resolve(self, path: str, wanted: Import) -> list[str]:
        """The paths that an import needs, beyond the standard library."""
        parts = wanted.module.split(".")
        found = [self._find(".".join(parts[: n + 1])) for n in range(len(parts))]
        words = ""
        if parts[0] in standard() and found[0]:
            words = f"{found[0]} has the name of one of Python's own modules, and would hide it. Rename that file."
        elif not (all(found) or (parts[0] in standard() and not is_left_out(wanted.module))):
            beside = self._find(module_of(f"{path.rpartition('/')[0]}/{parts[0]}.py"))
            cure = f"`{parts[0]}` is beside this file, so import it with `from . import {parts[0]}`."
            words = cure if beside and parts[0] else LACKING.format(wanted.module)
        if words and path in self.places:
            raise AuthorError(words, self.places[path], wanted.line)
        return list(filter(None, (*found, *(self._find(f"{wanted.module}.{name}") for name in wanted.names))))

    def gather(self, first: str) -> Files:
        """A module, and all that it imports but the standard library."""
        if first not in self._gathered:
            self._gathered[first] = gathered([first], self._read, self._resolve)
        return self._gathered[first]

    def needed_by(self, kind: str, names: Iterable[str]) -> Files:
        return {path: code for name in names for path, code in self.gather(f"hypot/{kind}/{name}.py").items()}

    def names(self, kind: str) -> list[str]:
        """The figures, exercises or practices that a page may use."""
        names = (re.fullmatch(rf"hypot/{kind}/([^_/][^/]*)\.py", path) for path in (*self.own, *self._named))
        return list(dict.fromkeys(name[1] for name in names if name))

    def entry(self, kind: str, name: str) -> str:
        """The path of the figure, exercise or practice that a page names."""
        if name not in self.names(kind):
            words = f"There is no {KINDS[kind]} “{name}”: write {kind}/{name}.py, or name another."
            raise AuthorError(f"{words} {choices(name, self.names(kind))}")
        if not NAME.fullmatch(name):
            raise AuthorError(f"“{name}” goes into addresses. Rename its file, with small letters, digits, _ and -.")
        return f"hypot/{kind}/{name}.py"

    def with_helpers(self, first: str) -> dict[str, str]:
        """A figure's or an exercise's file, and its helpers in the lesson's folder."""
        wanted = {path: code.decode() for path, code in self.gather(first).items() if path == first or path in self.own}
        return {path: code for path, code in wanted.items() if code.strip()}

    def math_modules(self, first: str) -> dict[str, str]:
        """The source of each module that a figure or an exercise may name as its math, by that name."""
        helpers = {module_of(path): code for path, code in self.with_helpers(first).items() if path != first}
        return {"hypot.vectors": self.toolkit["hypot/vectors.py"].decode(), **helpers}


@contextmanager
def blaming_pyodide(code: Code) -> Iterator[None]:
    """For a run in the browser's Python, whose traceback comes back as text."""
    try:
        yield
    except BuildError as error:
        said = str(error).strip()
        frames = re.findall(r'File "(?:/job/|\./)?([^"]+)", line (\d+)', said)
        places = [(code.places[path], int(line)) for path, line in frames if path in code.own]
        if not places:
            raise
        cause = next(iter(re.findall(r"(?m)^\w*(?:Error|Exception)\b.*", said)[-1:]), "an error").rstrip(".")
        cure = "Do without this: there is no network or thread there, no file of yours, and only the standard library."
        raise AuthorError(
            f"This runs here, but in the browser's Python it stops with {cause}. {cure}", *places[-1]
        ) from None
