"""The Jinja environment: what `index.html` and the other pages may call."""

import json
import marshal
import math
import re
import tomllib
from array import array
from collections.abc import Iterable, MutableMapping
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, Template, TemplateNotFound
from markupsafe import Markup

from hypot import __version__, formats, vectors
from hypot.build.errors import text_of
from hypot.build.languages import prose, tags
from hypot.build.languages.translation import SourceFile, Translation
from hypot.build.lesson import Lesson
from hypot.build.pages import listings
from hypot.build.pages.formulas import mathml
from hypot.build.rendering import remix
from hypot.build.rendering.contents import Contents
from hypot.controls import to_text
from hypot.figure import Values
from hypot.paths import PACKAGE, STATIC
from hypot.tools.cache import Entry

TEMPLATES = PACKAGE / "build" / "templates"
EXERCISE_HEIGHT = 620  # pixels: room for the task, the starter and a verdict
# What a lesson's page may use with no import.
TAGS = {
    "prose.html": "m formula vec heading live predict answer deeper if_edited listing from_vectors from_uses from_file",
    "figure.html": "figure press",
    "practice.html": "practice",
    "workbench.html": "exercise your_work",
}
# What Hypot's own pages use besides, and translated ones.
INNER_TAGS = {
    "prose.html": "cure search_result",
    "figure.html": "press_as",
    "languages.html": "languages language_links",
    "choosing.html": "package_title",
}
VECTOR = re.compile(r"\([−\d.e+-]+(, [−\d.e+-]+)+\)")


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def texts(values: Values) -> dict[str, str]:
    return {name: to_text(value) for name, value in values.items()}


def example(name: str) -> str:
    return (STATIC / "examples" / name).read_text(encoding="utf-8").rstrip()


def float32(value: float) -> float:
    """The nearest 32-bit float."""
    return array("f", [value])[0]


def readable(text: str) -> str:
    """With real minus signs, and no line break inside a vector. static/js/figure/typeset.ts does the same."""
    return VECTOR.sub(lambda found: found[0].replace(" ", "\N{NO-BREAK SPACE}"), formats.typeset(text))


def ticked(text: str) -> Markup:
    """Text in which `this` is code."""
    parts = re.split("`([^`]*)`", text)
    return Markup("").join(
        Markup('<code translate="no">%s</code>') % part if n % 2 else readable(part) for n, part in enumerate(parts)
    )


def codes(names: Iterable[str]) -> Markup:
    return Markup(", ").join(Markup('<code translate="no">%s</code>') % name for name in names)


class Templates(BaseLoader):
    """Finds Hypot's templates, its lesson's sections and a lesson's own pages, and translates each as it is loaded."""

    def __init__(self, lesson: Lesson, translation: Translation | None) -> None:
        self.lesson, self.translation = lesson, translation
        self.loaded: list[str] = []

    def _path(self, name: str) -> Path:
        return TEMPLATES / name if (TEMPLATES / name).is_file() else self.lesson.folder / name

    def as_written(self, name: str) -> SourceFile | None:
        if name.startswith(remix.PREFIX):
            return SourceFile("hypot/index.html", remix.sections()[name.removeprefix(remix.PREFIX)].encode(), True)
        path = self._path(name)
        return SourceFile(name, text_of(path).encode(), path.is_relative_to(TEMPLATES)) if path.is_file() else None

    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        source = self.as_written(name)
        if source is None:
            raise TemplateNotFound(name)
        self.loaded.append(name)
        text, filename = source.content, name if name.startswith(remix.PREFIX) else str(self._path(name))
        if self.translation and name != "imsmanifest.xml":
            text = prose.translated(text, self.translation.of(source.by_hypot))
        entry = Entry(self.load, [text, str(name), filename, list(environment.extensions)])
        code = entry.load_or_make(lambda: marshal.dumps(environment.compile(text.decode(), name, filename)))
        return Template.from_code(environment, marshal.loads(code), globals or {})


def environment(contents: Contents, templates: Templates) -> Environment:
    jinja = Environment(
        loader=templates,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.globals.update(
        v=vectors,
        math=math,
        contents=contents,
        mathml=mathml,
        listings=listings,
        example=example,
        hypot_version=__version__,
    )
    jinja.globals.update(tr=tags.tr, tr_n=tags.tr_n, tr_forms=tags.tr_forms)
    jinja.globals.update(load_exercise=contents.exercise, exercise_height=EXERCISE_HEIGHT)
    jinja.globals.update(engines=tomllib.loads(example("engines.toml")), float32=float32, max=max, sorted=sorted)
    jinja.filters.update(
        short=formats.short,
        number=formats.number,
        vector=formats.vector,
        compact=compact,
        texts=texts,
        ticked=ticked,
        codes=codes,
        typeset=formats.typeset,
        readable=readable,
        highlight=listings.highlight,
    )
    for file, names in (*TAGS.items(), *INNER_TAGS.items()):
        jinja.globals.update({name: getattr(jinja.get_template(file).module, name) for name in names.split()})
    return jinja
