"""The mistakes that a lesson's page can hold."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from hypot.build.errors import AuthorError, choices, line_with, lines_matching
from hypot.build.lesson import Lesson
from hypot.build.pages.addresses import inner_links
from hypot.build.pages.cutting import TAKEN
from hypot.build.pages.outline import OPENING_META, Outline
from hypot.build.tree import parse

ID = re.compile(r"[A-Za-z0-9][\w-]{0,59}", re.ASCII)
ID_RULE = "up to 60 of the letters a to z (with no accents), digits, - and _, and starts with a letter or a digit"
META = "hypot-lesson"
DROPPED = "The build drops your <section>, <header> and <main> tags, so give the id to a heading or a <div>."
HEADING = '{{ heading(2, "ID", "Its title") }}'


def _lines_giving(path: Path, id: str) -> list[int]:
    """The lines that give something this id."""
    return lines_matching(path, rf"""(\sid=|(heading\(\s*\d\s*,|deeper\(|part\()\s*)["']?{re.escape(id)}["'\s>]""")


def _head_mistakes(lesson: Lesson, outline: Outline, path: Path) -> Iterator[AuthorError]:
    if not outline.title.strip():
        yield AuthorError("The page has no title. Add <title>…</title> at its top.", path, line_with(path, "<title"))
    if lesson.name is None and not ID.fullmatch(outline.meta.get(META, "")):
        cure = f'Add <meta name="{META}" content="NAME">. NAME has {ID_RULE}.'
        words = f"The lesson needs a name for its learners' saved work. {cure}"
        yield AuthorError(words, path, line_with(path, META, "<title"))


def _part_mistakes(outline: Outline, path: Path) -> Iterator[AuthorError]:
    if not outline.parts:
        yield AuthorError(f"The page has no part. Begin each with {HEADING}.", path, line_with(path, "<h1"))
    for part in outline.parts:
        if not part.id:
            bare = r"""<h2(?![^>]*\sid=["']?\w)[^>]*>|heading\(\s*2\s*,\s*["']{2}\s*,\s*["']"""
            lines = lines_matching(path, rf"({bare})\s*{re.escape(part.title)}") or lines_matching(path, bare)
            yield AuthorError(f"A part needs an id for its address. Write {HEADING}.", path, min(lines, default=1))
        elif not ID.fullmatch(part.id):
            words = f"“{part.id}” cannot be a part's id, which goes into a file's name. An id has {ID_RULE}."
            yield AuthorError(words, path, min(_lines_giving(path, part.id), default=1))
    part_ids = [part.id for part in outline.parts]
    if outline.opening_needs not in ("", *part_ids):
        words = f"The opening leads up to “{outline.opening_needs}”, which is no part."
        yield AuthorError(f"{words} {choices(outline.opening_needs, part_ids)}", path, line_with(path, OPENING_META))


def _repeat_mistakes(outline: Outline, path: Path) -> Iterator[AuthorError]:
    ids = Counter([*TAKEN, *filter(None, outline.ids())])
    repeated = [id for id, count in ids.items() if count > 1]
    twice = [id.partition("-") for id in repeated if id.startswith(("figure-", "exercise-", "practice-"))]
    for kind, _, name in twice:
        lines = lines_matching(path, rf"""{kind}\(\s*["']{re.escape(name)}["']""")
        if lines:
            words = f"The {kind} {name} is on the page twice. Keep one, and link to it as #{kind}-{name}."
            yield AuthorError(words, path, lines[-1])
    for id in repeated:
        lines = _lines_giving(path, id)
        if lines or not twice:  # a repeated figure also repeats the ids inside it, so skip those
            yield AuthorError(f"The id “{id}” is already in use. Choose another.", path, max(lines, default=1))


def _reference_mistakes(outline: Outline, path: Path) -> Iterator[AuthorError]:
    for part in outline.all_parts:
        for name in (name for name in part.pressed if name not in part.figures):
            words = f"These words work the figure {name}, which is not in their part. Move one to the other."
            heading = min(_lines_giving(path, part.id), default=1) if part.id else 1
            yield AuthorError(words, path, line_with(path, f'press("{name}"', f"press('{name}'", start=heading))
        for link, id in inner_links(parse(part.html)):
            if id not in TAKEN and not outline.holder(id):
                cure = DROPPED if _lines_giving(path, id) else choices(id, [each.id for each in outline.parts])
                words = f"Nothing on the page has the id “{id}”. {cure}"
                yield AuthorError(words, path, line_with(path, f'#{id}"', link.attrs.sget("href")))


def page_mistakes(lesson: Lesson, outline: Outline) -> Iterator[AuthorError]:
    path = lesson.page
    yield from _head_mistakes(lesson, outline, path)
    if outline.unclosed:  # the page cannot be cut into parts, so nothing more is known of it
        start, end = outline.unclosed[-1]
        words = f"A {start} is never closed. Add {end} where it ends."
        yield AuthorError(words, path, line_with(path, start.removesuffix(">")))
        return
    yield from _part_mistakes(outline, path)
    yield from _repeat_mistakes(outline, path)
    yield from _reference_mistakes(outline, path)
