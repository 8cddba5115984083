"""The `part` tag, which puts a section of Hypot's own lesson into a teacher's page."""

import re
from collections.abc import Collection

from jinja2 import Environment
from markupsafe import Markup

from hypot.build.errors import AuthorError, choices, text_of
from hypot.build.lesson import HYPOT
from hypot.build.pages.cutting import without_loose_ends
from hypot.build.pages.outline import OPENING_META, Outline

OPENING = "opening"
PREFIX = "part:"  # before a section's id, it makes the name of a template
HEADER = re.compile(r"^<header>\n.*?</h1>\n(.*?)^</header>", re.DOTALL | re.MULTILINE)
SECTION = re.compile(r'^<section[^>]*>\s*\{\{ heading\(2, "([\w-]+)".*?^</section>', re.DOTALL | re.MULTILINE)
LEADS_UP_TO = re.compile(rf'<meta name="{OPENING_META}" content="([\w-]+)">')


def our_page() -> str:
    return text_of(HYPOT.page)


def sections() -> dict[str, str]:
    """The source of each, by its id, in order. The opening comes without the lesson's title."""
    page = our_page()
    return {OPENING: HEADER.findall(page)[0]} | {found[1]: found[0] for found in SECTION.finditer(page)}


class Remix:
    """A page is rendered twice. The first time shows what is on it, and the second time our sections follow that."""

    def __init__(self, jinja: Environment) -> None:
        self.jinja = jinja
        self.draft: Outline | None = None
        self.used: list[str] = []

    def start(self, draft: Outline | None) -> None:
        self.draft, self.used = draft, []

    def part(self, id: str) -> Markup:
        known: Collection[str] = sections()
        if id not in known:
            raise AuthorError(f"Hypot's lesson has no part “{id}”. {choices(id, known)}")
        if id in self.used:
            raise AuthorError(f"The part {id} is on the page twice. Keep one.")
        self.used.append(id)
        html = self.jinja.get_template(PREFIX + id).render()
        if self.draft is None:
            return Markup(html)
        meta = self._opening_meta(self.draft) if id == OPENING else ""
        return Markup(meta + without_loose_ends(html, self.draft.ids()))

    def _opening_meta(self, draft: Outline) -> str:
        """Our opening leads up to the part that solves its puzzle, if that is kept and the page names no other."""
        meta = LEADS_UP_TO.search(our_page())
        kept = [part.id for part in draft.parts]
        return meta[0] if meta and meta[1] in kept and not draft.opening_needs else ""
