"""A SCORM package of some parts. The teachers' page cuts the same from a whole one: static/js/teachers/package.ts."""

from collections.abc import Collection

from hypot.build.languages.direction import plain
from hypot.build.page_writer import PageWriter
from hypot.build.pages.cutting import cut
from hypot.build.pages.outline import Outline
from hypot.tools.files import Files

COUNTS = ("code", "practice", "both")
MOST_NAMED, LONGEST_TITLE = 3, 100  # SCORM allows 200 characters, and some course systems 100


def package_texts(writer: PageWriter, hashed: Collection[str], parts: Collection[str], count: str) -> Files:
    """All that a package holds but for the `hashed` files, which are the site's. Its language is at its top."""
    writer = writer._replace(to_top="", others={}, packaged=True)
    outline = cut(writer.lesson.outline, parts)
    pages = writer.lesson_page(outline, count=count) | writer.embeds(outline)
    manifest = writer.lesson.jinja.get_template("imsmanifest.xml").render(
        files=[*pages, *hashed],
        title=plain(_title(writer, outline))[:LONGEST_TITLE],
        id=f"hypot-{writer.lesson.name}".rstrip("-"),
    )
    return pages | {"imsmanifest.xml": manifest.encode()}


def _title(writer: PageWriter, outline: Outline) -> str:
    if outline is writer.lesson.outline:
        return outline.title
    if len(outline.parts) <= MOST_NAMED:
        return " · ".join(part.title for part in outline.parts)
    return str(writer.lesson.jinja.globals["package_title"](outline.title, len(outline.parts)).unescape())  # type: ignore[operator]
