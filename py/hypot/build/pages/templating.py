"""The Jinja environment: what `index.html` and the other pages may call."""

import json
import math
import re
import tomllib
from array import array
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jinja2 import Environment, FunctionLoader, MemcachedBytecodeCache, StrictUndefined
from markupsafe import Markup

from hypot import __version__, formats, vectors
from hypot.build.authoring.errors import text_of
from hypot.build.kit import only
from hypot.build.languages import prose, tags
from hypot.build.languages.extraction import SourceFile
from hypot.build.languages.translation import Translation
from hypot.build.lesson import Lesson
from hypot.build.pages import listings, remix
from hypot.build.pages.contents import Contents
from hypot.build.pages.formulas import mathml
from hypot.build.pages.spreads import spreads
from hypot.controls import to_text
from hypot.figure import Values
from hypot.paths import PACKAGE, STATIC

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
INNER_TAGS = {"figure.html": "press_as", "languages.html": "languages language_links direction"}
VECTOR = re.compile(r"\([−\d.e+-]+(, [−\d.e+-]+)+\)")
BOX_AND_STOP = re.compile(
    r"""(<button type="button" data-press=((?!</button>).)*</button>"""
    r"""|<span class="live [^>]*><span [^>]*>[^<]*</span></span>)"""
    r"[.,:;]"
)
ABOUT_VEC = re.compile(r'<span class="about-vec">.*?</span>', re.DOTALL)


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


def punctuated(html: str) -> Markup:
    """A browser would start a line with the comma that follows a button or a live number."""
    return Markup(BOX_AND_STOP.sub(r'<span class="whole">\g<0></span>', html))


def vec_once(html: str) -> Markup:
    """Only the first exercise on a page says what a Vec is."""
    first = ABOUT_VEC.search(html)
    return Markup(ABOUT_VEC.sub(lambda found: found[0] if first and found.start() == first.start() else "", html))


class Templates:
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
        ours = self.lesson.ours or path.is_relative_to(TEMPLATES)
        return SourceFile(name, text_of(path).encode(), ours) if path.is_file() else None

    def load(self, name: str) -> tuple[str, str, None] | None:
        source = self.as_written(name)
        if source is None:
            return None
        self.loaded.append(name)
        text = source.content
        if self.translation and not self.translation.leaves_alone(source.ours) and name != "imsmanifest.xml":
            text = prose.translated(text, self.translation.of(source.ours))
        return text.decode(), name if name.startswith(remix.PREFIX) else str(self._path(name)), None


class Memory(dict[str, bytes]):
    def set(self, key: str, value: bytes, timeout: int | None = None) -> None:
        self[key] = value


COMPILED = Memory()


def environment(contents: Contents, templates: Templates) -> Environment:
    language = templates.translation.language.code if templates.translation else ""
    jinja = Environment(
        loader=FunctionLoader(templates.load),
        bytecode_cache=MemcachedBytecodeCache(COMPILED, prefix=f"{language}/"),  # type: ignore[arg-type]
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
    jinja.globals.update(load_exercise=contents.exercise, exercise_height=EXERCISE_HEIGHT, only=only)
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
        spreads=spreads,
        punctuated=punctuated,
        vec_once=vec_once,
        highlight=listings.highlight,
    )
    for file, names in (*TAGS.items(), *INNER_TAGS.items()):
        jinja.globals.update({name: getattr(jinja.get_template(file).module, name) for name in names.split()})
    return jinja
