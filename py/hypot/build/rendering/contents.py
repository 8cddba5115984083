"""What a page holds, learnt as it is rendered. Each figure, exercise and practice is checked as it is first met."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from hypot.build.authoring.code import Code
from hypot.build.authoring.exercises import check_exercise
from hypot.build.authoring.figures import check_figure, check_tag_values, jumping_handles
from hypot.build.authoring.own_math import VECTORS
from hypot.build.authoring.practice import check_practice
from hypot.build.errors import AuthorError, blaming, choices, line_of, patience, text_of
from hypot.build.pages import listings
from hypot.build.pages.cards import Card, measure_card
from hypot.build.pages.posters import Poster, measure_poster
from hypot.build.rendering import presses
from hypot.controls import Value
from hypot.exercise import Exercise
from hypot.figure import Figure
from hypot.paths import KINDS
from hypot.scene import Readout
from hypot.tools.cache import Entry


class ShownMath(NamedTuple):
    """What is under "The math it runs"."""

    module: str
    path: str
    code: str
    calls: list[str]  # the functions of it that the figure calls, the chief one first


class Contents:
    def __init__(self, code: Code) -> None:
        self.code = code
        self.figures: dict[str, Poster] = {}  # as the lesson opens them, in its order
        self.exercises: dict[str, Exercise] = {}
        self.practices: dict[str, Card] = {}
        self.warnings: list[AuthorError] = []
        self._loaded: dict[str, Any] = {}  # by path: its FIGURE, EXERCISE or PRACTICE, or what is wrong with it

    def _run(self, path: str, step: Callable[[], Any]) -> Any:
        """Runs some of a file's code, and puts any error down to one of its lines."""
        place = self.code.places[path]
        line = line_of(place, KINDS[path.split("/")[1]].upper())
        with blaming({place, *self.code.own.values()}, (place, line)), patience():
            return step()

    def _run_cached(self, path: str, step: Callable[[], Any], *inputs: Any) -> Any:
        """The same, unless an earlier build has run it on the same sources and `inputs`."""
        return Entry(step, [path, self.code.gather(path), inputs]).load_or_make(lambda: self._run(path, step))

    def _check(self, kind: str, name: str, found: Any) -> None:
        path = self.code.entry(kind, name)
        place, own = self.code.places[path], set(self.code.own.values())
        modules, figures = self.code.math_modules(path), self.code.names("figures")
        checks = {
            "figures": lambda: check_figure(found, place, {place, *own}, modules),
            "exercises": lambda: check_exercise(found, name, place, modules),
            "practice": lambda: check_practice(found, place, {place, *own}, figures),
        }
        try:
            self._run_cached(path, checks[kind], figures if kind == "practice" else None)
        except AuthorError as error:
            # Hypot's own exercise or practice fails if vectors.py was changed to see what breaks, so that only warns.
            if kind == "figures" or error.path != place or place in own:
                raise
            self.warnings += error.each()
        if kind == "figures":
            self.warnings += self._run(path, lambda: list(jumping_handles(found, place)))

    def _load(self, kind: str, name: str) -> Any:
        path = self.code.entry(kind, name)
        if path not in self._loaded:
            try:
                self.code.gather(path)
                module = self._run(path, lambda: import_module(f"hypot.{kind}.{name}"))
                self._loaded[path] = getattr(module, KINDS[kind].upper(), None)
                self._check(kind, name, self._loaded[path])
            except AuthorError as error:
                self._loaded[path] = error
        if isinstance(self._loaded[path], AuthorError):
            raise self._loaded[path]
        return self._loaded[path]

    def _poster(self, name: str, opening: dict[str, Value]) -> Poster:
        figure: Figure = self._load("figures", name)
        check_tag_values(figure, opening)
        measured = self._run_cached(f"hypot/figures/{name}.py", lambda: measure_poster(figure, opening), repr(opening))
        return Poster(name, figure, opening, **measured)

    def embed(self, figure: str) -> Poster:
        """The figure at its own defaults."""
        return self._poster(figure, {})

    def figure(self, name: str, /, **opening: Value) -> Poster:
        if name not in self.figures:
            self.figures[name] = self._poster(name, opening)
        return self.figures[name]

    def readout(self, figure: str, name: str) -> Readout:
        """For a number in the prose. Only a first draft meets one before its figure."""
        shown = self.figures.get(figure) or self.embed(figure)
        if name not in shown.readouts:
            raise AuthorError(f"The figure {figure} has no readout “{name}”. {choices(name, shown.readouts)}")
        return shown.readouts[name]

    def press(self, figure: str, words: str, then: str = "", /, **values: Value) -> tuple[str, str, presses.Press]:
        return figure, words, presses.press(self.figures.get(figure) or self.embed(figure), words, then, values)

    def exercise(self, name: str) -> Exercise:
        return self.exercises.setdefault(name, self._load("exercises", name))

    def practice(self, name: str) -> Card:
        if name not in self.practices:
            practice = self._load("practice", name)
            measured = self._run_cached(f"hypot/practice/{name}.py", lambda: measure_card(practice))
            self.practices[name] = Card(name, practice, **measured)
        return self.practices[name]

    def listed(self, figure: str) -> dict[str, str]:
        """What is under "The figure's code", by the names that its author knows."""
        sources = self.code.with_helpers(f"hypot/figures/{figure}.py")
        return {path.removeprefix("hypot/") if path in self.code.own else path: code for path, code in sources.items()}

    def math_of(self, shown: Poster) -> ShownMath:
        first, module = f"hypot/figures/{shown.name}.py", shown.figure.module
        code = self.code.math_modules(first)[module]
        path = module.removeprefix("hypot." if module != VECTORS else "").replace(".", "/") + ".py"
        calls = listings.math_in(self.code.with_helpers(first), shown.figure.math, module, code)
        return ShownMath(module, path, code, calls)

    def excerpt(self, name: str, *functions: str) -> str:
        """A file of the lesson's folder, or some functions of it."""
        path: Path = self.code.lesson.folder / name
        if not path.is_file():
            raise AuthorError(f"There is no {name} in the lesson's folder. Put it there, or mend the name.")
        return listings.cut(text_of(path), *functions) if functions else text_of(path).rstrip()


class TranslatedContents(Contents):
    """The same in another language. All that is checked, decided or shown as code comes from the original."""

    def __init__(self, code: Code, original: Contents) -> None:
        super().__init__(code)
        self.original = original

    def _check(self, kind: str, name: str, found: Any) -> None:
        pass

    def press(self, figure: str, words: str, then: str = "", /, **values: Value) -> tuple[str, str, presses.Press]:
        return self.original.press(figure, words, then, **values)

    def listed(self, figure: str) -> dict[str, str]:
        return self.original.listed(figure)

    def math_of(self, shown: Poster) -> ShownMath:
        return self.original.math_of(shown)
