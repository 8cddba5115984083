"""Reading a language's .po file, and refusing one that could break a page or say something of its own."""

import re
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path

from polib import POEntry, POFile, pofile

from hypot.build.errors import AuthorError, line_with, near, stop_at, text_of
from hypot.build.languages.language import Language, named
from hypot.build.languages.messages import Wording, fault
from hypot.tools import BuildError, files
from hypot.tools.cache import Entry

Catalogue = dict[tuple[str, ...], Wording]  # by the original's forms, so a message that changes is no longer found

FOLDER = "locale"
WIDTH = 120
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
    return [f"Warning: {name} is left out. Name it after its language's code, such as fr.po." for name in misnamed]


def originals_of(entry: POEntry) -> tuple[str, ...]:
    return (entry.msgid, entry.msgid_plural) if entry.msgid_plural else (entry.msgid,)


def forms_of(entry: POEntry) -> tuple[str, ...]:
    count = max(entry.msgstr_plural, default=-1) + 1
    return tuple(entry.msgstr_plural.get(n, "") for n in range(count)) or (entry.msgstr,)


def _mistake(words: str, path: Path, entry: POEntry, field: str) -> AuthorError:
    return AuthorError(words, path, line_with(path, field, start=entry.linenum or 1))


def _misplaced(file: POFile, path: Path) -> Iterator[AuthorError]:
    seen = set()
    for entry in (entry for entry in file if not entry.obsolete):
        if entry.msgid in seen:
            words = "This message has a msgid already, further up. Keep one, with the translation in it."
            yield _mistake(words, path, entry, "msgid")
        if entry.msgstr_plural and not entry.msgid_plural:
            yield _mistake("This message has no plural. Give it one msgstr, with no number.", path, entry, "msgstr")
        seen.add(entry.msgid)


def parsed(path: Path) -> POFile:
    """polib would read a text that lacks a quote, and a message that is there twice, and lose some words."""
    cure = 'Each text goes between straight quotes, and a quote inside it is written \\".'
    text = re.sub(r"(?m)^#(?![\s.:,|~#])", "# ", text_of(path))  # gettext, unlike polib, needs no space after a #
    lines = enumerate(text.split("\n"), 1)
    stop_at(AuthorError(f"This line cannot be read. {cure}", path, n) for n, line in lines if not LINE.fullmatch(line))
    try:
        with files.on_disk({path.name: text.encode()}) as folder:
            file = pofile(str(folder / path.name), encoding="utf-8", wrapwidth=WIDTH)
    except OSError as error:
        line = re.search(r"\(line (\d+)\)", str(error))
        words = "This line is out of place. A message has its comments, then one msgid, and then one msgstr."
        raise AuthorError(words, path, int(line[1]) if line else 1) from None
    stop_at(_misplaced(file, path))
    return file


def plural_rule(file: POFile, path: Path) -> tuple[int, str]:
    """How many forms there are, and a Wording's `rule`. It is worked out here, so no formula reaches a browser."""
    header = file.metadata.get("Plural-Forms") or named(path.name).plural_forms()
    found = re.search(r"nplurals\s*=\s*(\d)\s*;\s*plural\s*=([^;]*)", header)
    try:
        forms = [int(count) for count in map(c2py(found[2] if found else ""), range(200))]
    except (ValueError, ZeroDivisionError):
        forms = [-1]
    if not (found and all(0 <= form < int(found[1]) for form in forms)):
        words = "Plural-Forms must give a form from 0 up to nplurals, such as: nplurals=2; plural=(n != 1);"
        raise AuthorError(words, path, line_with(path, "Plural-Forms"))
    return int(found[1]), "".join(map(str, forms))


def _finished(path: Path) -> Catalogue:
    file = parsed(path)
    _, rule = plural_rule(file, path)
    found, mistakes = {}, []
    for entry in file:
        originals, forms, is_plural = originals_of(entry), forms_of(entry), bool(entry.msgid_plural)
        used = sorted(set(map(int, rule))) if is_plural else [0]
        if entry.obsolete or entry.fuzzy or not all(n < len(forms) and forms[n].strip(" \n") for n in used):
            continue
        found[originals] = Wording(forms, rule)
        for n in used:
            if words := fault(originals, forms[n], may_spell_count=is_plural and rule.count(str(n)) == 1):
                mistakes.append(_mistake(words, path, entry, f"msgstr[{n}]" if is_plural else "msgstr"))
    stop_at(mistakes)
    return found


def read(path: Path) -> Catalogue:
    """Its finished translations. One that is marked fuzzy was made for other words, so it is left out."""
    return Entry(read, [path.name, path.read_bytes()]).load_or_make(lambda: _finished(path))


def of_lesson(lesson: Path, language: Language) -> Catalogue:
    """What a folder has for a language. A country's own file, as for es-MX, adds to the language's."""
    paths = files_in(lesson)
    found: Catalogue = {}
    for code in (language.base, language.code):
        found |= read(paths[code]) if code in paths else {}
    return found
