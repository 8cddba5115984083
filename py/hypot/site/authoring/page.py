"""The mistakes that a lesson's page can hold, and the files that it links to."""

import re
from collections import Counter
from urllib.parse import unquote

from hypot.site.authoring.errors import AuthorError, choices, line_with
from hypot.site.files import Files
from hypot.site.lesson import Lesson
from hypot.site.pages import links
from hypot.site.pages.outline import Outline

ID = re.compile(r"[A-Za-z0-9][\w-]{0,59}", re.ASCII)
TAKEN = ("contents", "said", "copy-dialog", "vectors-source", "course-note", "course-rule", "assignment-end")
META = "hypot-lesson"


def check_page(lesson: Lesson, outline: Outline) -> None:
    path = lesson.folder / "index.html"

    def mistake(words: str, *needles: str, last: bool = False) -> AuthorError:
        return AuthorError(words, path, line_with(path, *needles, last=last))

    if not outline.title.strip():
        raise mistake("The page has no title. Add <title>…</title> at its top.", "<title")
    if not (lesson.ours or ID.fullmatch(outline.meta.get(META, ""))):
        cure = f'Add <meta name="{META}" content="NAME">, with letters, digits and - in a NAME of its own.'
        raise mistake(f"The lesson needs a name for its learners' saved work. {cure}", META, "<title")
    for tag in outline.unclosed[-1:]:
        raise mistake(f"A <{tag}> is never closed. Add </{tag}> where it ends.", f"<{tag}")
    if not outline.parts:
        raise mistake('The page has no part. Begin each with {{ heading(2, "ID", "Its title") }}.', "<h1")
    for part in outline.parts:
        if not ID.fullmatch(part.id):
            cure = 'Write {{ heading(2, "ID", "Its title") }}, with letters, digits and - in the ID.'
            raise mistake(f"A part needs an id for its address. {cure}", f'"{part.title}"', f">{part.title}<", "<h2")
    part_ids = [part.id for part in outline.parts]
    if outline.opening_needs not in ("", *part_ids):
        words = f"The opening leads up to “{outline.opening_needs}”, which is no part."
        raise mistake(f"{words} {choices(outline.opening_needs, part_ids)}", "hypot-opening")
    everything = (outline.opening, *outline.parts)
    ids = Counter([*TAKEN, *(id for part in everything for id in part.ids)])
    for id in (id for id, count in ids.items() if count > 1):
        kind, _, name = id.partition("-")
        if kind in ("figure", "exercise", "practice"):
            words = f"The {kind} {name} is on the page twice. Keep one, and link to it as #{id}."
            raise mistake(words, f'{kind}("{name}"', f"{kind}('{name}'", last=True)
        raise mistake(f"The id “{id}” is already in use. Choose another.", f'2, "{id}"', f'"{id}"', last=True)
    for part in everything:
        for name in (name for name in part.pressed if name not in part.figures):
            words = f"These words work the figure {name}, which is not in their part. Move one to the other."
            heading = line_with(path, f'2, "{part.id}"', f'id="{part.id}"')
            raise AuthorError(words, path, line_with(path, f'press("{name}"', f"press('{name}'", start=heading))
        for link in links.INNER_LINK.finditer(part.html):
            if unquote(link[2]) not in ids:
                raise mistake(
                    f"Nothing on the page has the id “{link[2]}”. {choices(link[2], part_ids)}", f"#{link[2]}"
                )


def linked_files(lesson: Lesson, outline: Outline) -> Files:
    """Pictures and the like. Nothing else in the folder is published."""
    path, found = lesson.folder / "index.html", {}
    everything = (outline.opening, *outline.parts)
    built = {"", "index.html", "teachers.html", "class.html", *(f"part/{part.id}.html" for part in outline.parts)}
    built |= {f"embed/{name}.html" for part in everything for name in part.figures}
    built |= {f"exercise/{name}.html" for part in everything for name in part.exercises}
    built |= {f"practice/{name}.html" for part in everything for name in part.practices}
    for link in links.RELATIVE.finditer(outline.head + "".join(part.html for part in everything)):
        name = links.file_named(link[2])
        if name in built or name.startswith(("../", "downloads/")):
            continue
        if not (lesson.folder / name).is_file():
            words = f"There is no {name} in the lesson's folder. Put it there, or mend the address."
            raise AuthorError(words, path, line_with(path, link[2], name))
        found[name] = (lesson.folder / name).read_bytes()
    return found
