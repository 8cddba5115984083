"""What a page holds, learnt as it is rendered. Each figure, exercise and practice is checked as it is first met."""

from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from hypot.build.authoring.code import KINDS, Code
from hypot.build.authoring.errors import AuthorError, blaming, choices, line_of, patience, text_of
from hypot.build.authoring.exercises import check_exercise
from hypot.build.authoring.figures import check_figure, check_tag_values, jumping_handles
from hypot.build.authoring.own_math import VECTORS
from hypot.build.authoring.practice import check_practice
from hypot.build.pages import listings, presses
from hypot.build.pages.cards import Card, card
from hypot.build.pages.posters import Poster, poster
from hypot.controls import Value
from hypot.exercise import Exercise, load
from hypot.figure import Figure
from hypot.scene import Readout
from hypot.tools import files
from hypot.tools.files import Files

Made = TypeVar("Made")
_made: dict[tuple[str, ...], tuple[str, Any]] = {}  # with its sources' digest, so a rebuild redoes only what changed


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
        self.warnings: list[str] = []
        self.failed: dict[str, AuthorError] = {}  # by path, so that each tag that names a file need not try it again

    def _make(self, kind: str, name: str, what: str, make: Callable[[Any], Made]) -> Made:
        """`make` gets the file's FIGURE, EXERCISE or PRACTICE."""
        path = self.code.entry(kind, name)
        sources = self.code.gather(path)
        digest, defined, place = files.digest(sources), KINDS[kind].upper(), self.code.place(path)
        if path in self.failed:
            raise self.failed[path]
        key = (path, what, self.code.translation.language.code if self.code.translation else "")
        if _made.get(key, ("",))[0] != digest:
            try:
                with blaming({place, *self.code.places.values()}, (place, line_of(place, defined))), patience():
                    _made[key] = digest, make(getattr(import_module(f"hypot.{kind}.{name}"), defined, None))
            except AuthorError as error:
                self.failed[path] = error
                raise
        made: Made = _made[key][1]
        return made

    def _math(self, kind: str, name: str) -> dict[str, str]:
        return self.code.math_modules(self.code.entry(kind, name))

    def _checked(self, name: str) -> Figure:
        place = self.code.place(f"hypot/figures/{name}.py")
        own = {place, *self.code.places.values()}
        return self._make(
            "figures", name, "checked", lambda found: check_figure(found, place, own, self._math("figures", name))
        )

    def _poster(self, name: str, opening: dict[str, Value]) -> Poster:
        figure = self._checked(name)
        check_tag_values(figure, opening)
        return self._make("figures", name, repr(opening), lambda _: poster(name, figure, opening))

    def figure(self, name: str, /, **opening: Value) -> Poster:
        if name not in self.figures:
            self.figures[name] = self._poster(name, opening)
            place = self.code.place(f"hypot/figures/{name}.py")
            jumping = self._make("figures", name, "jumping", lambda figure: list(jumping_handles(figure, place)))
            self.warnings += [f"Warning: {warning}" for warning in jumping]
        return self.figures[name]

    def readout(self, figure: str, name: str) -> tuple[Readout, str]:
        """For a number in the prose, with the room that it needs. Only a first draft meets one before its figure."""
        shown = self.figures.get(figure) or self._poster(figure, {})
        if name not in shown.scene.readouts:
            raise AuthorError(f"The figure {figure} has no readout “{name}”. {choices(name, shown.scene.readouts)}")
        return shown.scene.readouts[name], shown.room[name]

    def press(self, figure: str, words: str, then: str = "", /, **values: Value) -> tuple[str, str, presses.Press]:
        shown = self.figures.get(figure) or self._poster(figure, {})
        return figure, words, presses.press(shown, words, then, values)

    def _forgive(self, error: AuthorError, place: Path) -> None:
        """A fault in one of Hypot's own is only a warning: vectors.py may have been changed to see what breaks."""
        if error.path != place or place in self.code.places.values():
            raise error
        self.warnings += [f"Warning: {each}" for each in error.each()]

    def exercise(self, name: str) -> Exercise:
        if name not in self.exercises:
            place, modules = self.code.place(f"hypot/exercises/{name}.py"), self._math("exercises", name)
            check = partial(check_exercise, name=name, path=place, modules=modules)
            try:
                self.exercises[name] = self._make("exercises", name, "", check)
            except AuthorError as error:
                self._forgive(error, place)
                self.exercises[name] = load(name)
        return self.exercises[name]

    def practice(self, name: str) -> Card:
        if name not in self.practices:
            place = self.code.place(f"hypot/practice/{name}.py")
            own, figures = {place, *self.code.places.values()}, self.code.names("figures")
            try:
                self.practices[name] = self._make(
                    "practice", name, "", lambda found: card(name, check_practice(found, place, own, figures))
                )
            except AuthorError as error:
                self._forgive(error, place)
                self.practices[name] = card(name, import_module(f"hypot.practice.{name}").PRACTICE)
        return self.practices[name]

    def listed(self, figure: str) -> dict[str, str]:
        return self.code.listed(f"hypot/figures/{figure}.py")

    def math_of(self, shown: Poster) -> ShownMath:
        module = shown.figure.module
        code = self._math("figures", shown.name)[module]
        own = self.code.own_sources(self.code.entry("figures", shown.name))
        path = module.removeprefix("hypot." if module != VECTORS else "").replace(".", "/") + ".py"
        return ShownMath(module, path, code, listings.math_in(own, shown.figure.math, module, code))

    def excerpt(self, name: str, *functions: str) -> str:
        """A file of the lesson's folder, or some functions of it."""
        path = self.code.lesson.folder / name
        if not path.is_file():
            raise AuthorError(f"There is no {name} in the lesson's folder. Put it there, or mend the name.")
        return listings.cut(text_of(path), *functions) if functions else text_of(path).rstrip()

    def embed(self, figure: str) -> Poster:
        """The figure at its own defaults."""
        return self._poster(figure, {})

    def sources(self, kind: str, names: Iterable[str]) -> Files:
        """The modules that these figures, exercises or practices need."""
        return {path: code for name in names for path, code in self.code.gather(self.code.entry(kind, name)).items()}


class TranslatedContents(Contents):
    """The same in another language. All that is checked, decided or shown as code comes from the original."""

    def __init__(self, code: Code, original: Contents) -> None:
        super().__init__(code)
        self.original = original

    def _checked(self, name: str) -> Figure:
        figure: Figure = self._make("figures", name, "", lambda found: found)
        return figure

    def figure(self, name: str, /, **opening: Value) -> Poster:
        return self.figures.setdefault(name, self._poster(name, opening))

    def press(self, figure: str, words: str, then: str = "", /, **values: Value) -> tuple[str, str, presses.Press]:
        return self.original.press(figure, words, then, **values)

    def exercise(self, name: str) -> Exercise:
        return self.exercises.setdefault(name, self._make("exercises", name, "", lambda found: found))

    def practice(self, name: str) -> Card:
        return self.practices.setdefault(name, self._make("practice", name, "", partial(card, name)))

    def listed(self, figure: str) -> dict[str, str]:
        return self.original.listed(figure)

    def math_of(self, shown: Poster) -> ShownMath:
        return self.original.math_of(shown)
