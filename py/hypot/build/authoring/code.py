"""A lesson's Python. It is run here from the very text that the browser gets, and only what is imported is shipped.

figures/NAME.py is `hypot.figures.NAME`, and so on for exercises/ and practice/. The folder is also on the path.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

from hypot.build.authoring.errors import AuthorError, choices, text_of
from hypot.build.languages import python
from hypot.build.languages.translation import Translation
from hypot.build.lesson import Lesson
from hypot.build.runtime import archives
from hypot.build.runtime.libraries import is_left_out, standard
from hypot.paths import PACKAGE
from hypot.tools import BuildError
from hypot.tools.files import Files
from hypot.tools.imports import Import, gathered, module_of

KINDS = {"figures": "figure", "exercises": "exercise", "practice": "practice"}  # each folder, and what a file in it is
NAME = re.compile(r"[a-z][a-z0-9_-]*")
LACKING = (
    "The browser's Python has no `{0}`. It has most of the standard library, hypot's own modules, and the .py files "
    "in the lesson's folder. Write what you need in one of those."
)


@cache
def _syntax_error(source: bytes) -> SyntaxError | None:
    try:
        compile(source, "", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error
    return None


class Code:
    def __init__(self, lesson: Lesson, translation: Translation | None = None) -> None:
        self.lesson, self.translation = lesson, translation
        self.ours = archives.modules() | {"hypot/uses.py": (PACKAGE / "uses.py").read_bytes()}
        self.places: dict[str, Path] = {}  # each of the lesson's own modules, by its path in the browser
        self.sources: Files = {}  # those that have been asked for, and their packages
        for file in (file for file in lesson.own() if file.suffix == ".py"):
            path = file.relative_to(PACKAGE if lesson.ours else lesson.folder).as_posix()
            if path.split("/")[0] in KINDS and path.split("/")[1] != "__init__.py":
                if f"hypot/{path}" in self.ours and not self._defines(f"hypot/{path}"):
                    raise AuthorError(f"Hypot has its own use for the name {path}. Rename this file.", file)
                self.places[f"hypot/{path}"] = file
            if not lesson.ours and module_of(path).split(".")[0] != "hypot":
                self.places[path] = file
        self.reimported = set(self.places)  # the modules that this build imports afresh
        if translation:
            self.ours = {path: python.translated(code, translation.of(ours=True)) for path, code in self.ours.items()}
            content = [
                path for path in self.ours if path.split("/")[1] in KINDS and path.split("/")[2] != "__init__.py"
            ]
            content.append("hypot/formats.py")  # which a poster's numbers go through
            self.reimported.update(content)
            self.sources = {path: self.ours[path] for path in content if path not in self.places}

    def shipped(self) -> Files:
        """Those of Hypot's modules that a browser may run."""
        return {path: code for path, code in self.ours.items() if not path.startswith(archives.NEVER)}

    def _defines(self, path: str) -> bool:
        """Whether one of our modules is a figure, an exercise or a practice, which a lesson may replace."""
        return path.startswith("hypot/figures/") or bool(re.search(rb"\n(EXERCISE|PRACTICE) = ", self.ours[path]))

    def place(self, path: str) -> Path:
        return self.places.get(path) or PACKAGE.parent / path

    def _read(self, path: str) -> bytes:
        if path not in self.places:
            return self.ours[path] if path in self.ours else self.sources.setdefault(path, b"")
        if path not in self.sources:
            source = text_of(self.places[path]).encode()
            if error := _syntax_error(source):
                cure = "Mend it here, or look for an unclosed bracket or quote just above."
                words = f"{type(error).__name__}: {error.msg.rstrip('.')}. {cure}"
                raise AuthorError(words, self.places[path], error.lineno or 1)
            self.sources[path] = self._worded(source, self.places[path])
        return self.sources[path]

    def _worded(self, source: bytes, place: Path) -> bytes:
        """With its messages checked, and translated."""
        try:
            python.calls_in(source)
        except AuthorError as error:
            raise AuthorError(error.words, place, error.line) from None
        return python.translated(source, self.translation.of(self.lesson.ours)) if self.translation else source

    def _find(self, module: str) -> str | None:
        """A folder of the lesson's needs no __init__.py: it is given an empty one."""
        stem = module.replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path in self.places or path in self.ours:
                return path
        is_folder = module not in standard() and any(path.startswith(f"{stem}/") for path in self.places)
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
        return gathered([first], self._read, self._resolve)

    def names(self, kind: str) -> list[str]:
        """The figures, exercises or practices that a page may use."""
        paths = (*self.places, *filter(self._defines, sorted(self.ours)))
        names = (re.fullmatch(rf"hypot/{kind}/([^_/][^/]*)\.py", path) for path in paths)
        return list(dict.fromkeys(name[1] for name in names if name))

    def entry(self, kind: str, name: str) -> str:
        """The path of the figure, exercise or practice that a page names."""
        path = f"hypot/{kind}/{name}.py"
        if name not in self.names(kind):
            words = f"There is no {KINDS[kind]} “{name}”: write {kind}/{name}.py, or name another."
            raise AuthorError(f"{words} {choices(name, self.names(kind))}")
        if not NAME.fullmatch(name):
            raise AuthorError(f"“{name}” goes into addresses. Rename its file, with small letters, digits, _ and -.")
        return path

    def math_modules(self, first: str) -> dict[str, str]:
        """The source of each module that a figure or an exercise may name as its math, by that name."""
        helpers = [path for path in self.gather(first) if path != first and path in self.places]
        found = {module_of(path): self._read(path).decode() for path in ("hypot/vectors.py", *helpers)}
        return {module: code for module, code in found.items() if code.strip()}

    def own_sources(self, first: str) -> dict[str, str]:
        """A figure's file, and its helpers in the lesson's folder."""
        theirs = {} if self.lesson.ours else self.places
        return {path: code.decode() for path, code in self.gather(first).items() if path == first or path in theirs}

    def listed(self, first: str) -> dict[str, str]:
        """The same, as a learner reads them, by the names that their author knows."""
        theirs = {} if self.lesson.ours else self.places
        own = {path: code for path, code in self.own_sources(first).items() if code.strip()}
        return {path.removeprefix("hypot/") if path in theirs else path: code for path, code in own.items()}

    # What follows makes it an importer. Nothing is cached on disk, where two saves in one second could look alike.

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        path = next((path for path in self.sources if module_of(path) == name), None)
        if path is None:
            return None
        return ModuleSpec(name, self, origin=path, is_package=path.endswith("/__init__.py"))  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = str(module.__spec__ and module.__spec__.origin)
        module.__file__ = str(self.place(path))
        exec(compile(self.sources[path], module.__file__, "exec", dont_inherit=True), vars(module))

    @contextmanager
    def importable(self) -> Iterator[None]:
        """Afterwards this process is as it was, so that the next build sees the next version."""
        tops = {module_of(path).split(".")[0] for path in self.places} - {"hypot", *sys.stdlib_module_names}
        names = set(map(module_of, self.reimported))

        def take_out() -> dict[str, ModuleType]:
            ours = [n for n in sys.modules if n.split(".")[0] in tops or (n in names and n.startswith("hypot."))]
            for parent, _, child in (name.rpartition(".") for name in ours):
                vars(sys.modules.get(parent, ModuleType(""))).pop(child, None)  # or `from . import` would find it
            return {name: sys.modules.pop(name) for name in ours}

        before = take_out()
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            take_out()
            sys.modules.update(before)


@contextmanager
def blaming_pyodide(code: Code) -> Iterator[None]:
    """For a run in the browser's Python, whose traceback comes back as text."""
    try:
        yield
    except BuildError as error:
        said = str(error).strip()
        frames = re.findall(r'File "(?:/job/|\./)?([^"]+)", line (\d+)', said)
        places = [(code.places[path], int(line)) for path, line in frames if path in code.places]
        if not places:
            raise
        cause = next(iter(re.findall(r"(?m)^\w*(?:Error|Exception)\b.*", said)[-1:]), "an error").rstrip(".")
        cure = "Do without this: there is no network or thread there, no file of yours, and only the standard library."
        raise AuthorError(
            f"This runs here, but in the browser's Python it stops with {cause}. {cure}", *places[-1]
        ) from None
