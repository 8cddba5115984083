"""Reading a language's .po file, and refusing one that could break a page or say something of its own."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from gettext import c2py
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po

from hypot.build.authoring.errors import AuthorError, line_with, near, stop_at, text_of
from hypot.build.languages.language import Language, named
from hypot.build.languages.messages import Wording, fault
from hypot.tools import BuildError

Catalogue = dict[tuple[str, ...], Wording]  # by the original's forms, so a message that changes is no longer found

FOLDER = "locale"
FIELD = re.compile(r'^[ \t]*(msg[\w\[\]]+)[ \t]+(".*(?:\n[ \t]*".*)*)', re.MULTILINE)
LINE = re.compile(r'\s*(#.*|(msg\w+(\[\d+\])?\s+)?"(\\.|[^"\\])*")?\s*')


def _codes(lesson: Path) -> Iterator[tuple[Path, str]]:
    """Each .po file, and the language that it is named after, if any."""
    for path in sorted((lesson / FOLDER).glob("[!.]*.po")):
        try:
            yield path, named(path.name).code
        except BuildError:
            yield path, ""


def files_in(lesson: Path) -> dict[str, Path]:
    """A lesson's catalogues, by their languages' codes."""
    found: dict[str, Path] = {}
    for path, code in _codes(lesson):
        if code and found.setdefault(code, path) != path:
            raise BuildError(f"{found[code]} and {path} are for the same language. Keep one.")
    return found


def warnings(lesson: Path) -> list[str]:
    misnamed = (near(path) for path, code in _codes(lesson) if not code)
    return [f"{name} is left out. Name it after its language's code, such as fr.po." for name in misnamed]


def _misplaced(field: str, earlier: set[str]) -> str:
    """Why a message cannot have this field after those, or nothing."""
    if field in earlier and field != "msgctxt":
        return f"This message has a {field} already, further up. Keep one, with the translation in it."
    if field.startswith("msgstr[") and "msgid_plural" not in earlier:
        return "This message has no plural. Give it one msgstr, with no number."
    return ""


def _slips(path: Path, text: str) -> Iterator[AuthorError]:
    """Those that Babel would read without a word, and with some of the translator's text lost."""
    for number, line in enumerate(text.split("\n"), 1):
        if not LINE.fullmatch(line):
            cure = 'Each text goes between straight quotes, and a quote inside it is written \\".'
            yield AuthorError(f"This line cannot be read. {cure}", path, number)
    fields: dict[str, set[str]] = defaultdict(set)  # by original
    original = ""
    for found in FIELD.finditer(text):
        field, quoted = found.groups()
        if field == "msgid":
            original = "".join(line.strip()[1:-1] for line in quoted.split("\n"))
        if words := _misplaced(field, fields[original]):
            yield AuthorError(words, path, text.count("\n", 0, found.start()) + 1)
            return
        fields[original].add(field)


def parsed(path: Path) -> Catalog:
    text = text_of(path)
    stop_at(_slips(path, text))
    try:
        return read_po(text.split("\n"), locale=named(path.name).code.replace("-", "_"), abort_invalid=True)
    except PoFileError as error:
        raise AuthorError(f"This cannot be read: {str(error).rpartition(' on ')[0]}.", path, error.lineno + 1) from None
    except ValueError as error:
        raise AuthorError(f"The file's header cannot be read ({error}).", path, line_with(path, 'msgid ""')) from None


def plural_rule(catalog: Catalog, path: Path) -> str:
    """The header's formula is worked out here, so that none of it reaches a browser."""
    try:
        formula = c2py(catalog.plural_expr)
        forms = [int(formula(count)) for count in range(200)]
    except (ValueError, ZeroDivisionError):
        forms = [-1]
    if not all(0 <= form < min(catalog.num_plurals, 10) for form in forms):
        words = "Plural-Forms must give a form from 0 up to nplurals, such as: nplurals=2; plural=(n != 1);"
        raise AuthorError(words, path, line_with(path, "Plural-Forms"))
    return "".join(map(str, forms))


def as_forms(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (str(text or ""),)


@lru_cache(maxsize=16)
def _read(path: Path, content: str) -> Catalogue:
    catalog = parsed(path)
    rule, found = plural_rule(catalog, path), {}

    def mistakes() -> Iterator[AuthorError]:
        for entry in catalog:
            originals, forms = as_forms(entry.id), as_forms(entry.string)
            used = sorted(set(map(int, rule))) if entry.pluralizable else [0]
            if not entry.id or entry.fuzzy or not all(forms[n].strip(" \n") for n in used):
                continue
            found[originals] = Wording(forms, rule)
            for n in used:
                if words := fault(originals, forms[n], entry.pluralizable and rule.count(str(n)) == 1):
                    start = f"msgstr[{n}]" if entry.pluralizable else "msgstr"
                    yield AuthorError(words, path, line_with(path, start, start=entry.lineno or 1))

    stop_at(mistakes())
    return found


def read(path: Path) -> Catalogue:
    """Its finished translations. One that is marked fuzzy was made for other words, so it is left out."""
    return _read(path, text_of(path))


def of_lesson(lesson: Path, language: Language) -> Catalogue:
    """What a folder has for a language. A country's own file, as for es-MX, adds to the language's."""
    paths = files_in(lesson)
    found: Catalogue = {}
    for code in (language.base, language.code):
        found |= read(paths[code]) if code in paths else {}
    return found
