"""A rendered `index.html`, taken apart: its title, its opening, and one part for each <h2>."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import accumulate

from hypot.tools import BuildError

# The build writes these itself, so an author may write them or not.
WRAPPERS = {"html", "head", "body", "header", "main", "section", "meta", "title"}
# Inside one of these, all is left as it is.
CONTAINERS = {"article", "aside", "details", "div", "figure", "nav", "svg", "table", "template"}
OPENING_META = "hypot-opening"
STYLES = re.compile(r"<link\s[^>]*>|<style\b.*?</style>", re.DOTALL)


@dataclass
class Part:
    id: str = ""
    title: str = ""
    style: str = ""  # the class of its <section>
    html: str = ""
    ids: list[str] = field(default_factory=list)
    figures: list[str] = field(default_factory=list)
    exercises: list[str] = field(default_factory=list)
    practices: list[str] = field(default_factory=list)
    pressed: list[str] = field(default_factory=list)  # the figures that its words work
    has_export: bool = False

    def drawn(self) -> list[str]:
        """Its figures and practices, by the names that the engine knows."""
        return [*self.figures, *(f"practice/{name}" for name in self.practices)]

    def embeds(self) -> list[str]:
        """The pages that hold one thing of it each."""
        kinds = {"embed": self.figures, "exercise": self.exercises, "practice": self.practices}
        return [f"{folder}/{name}.html" for folder, names in kinds.items() for name in names]


class Outline(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.title, self.language, self.direction = "", "en", ""
        self.meta: dict[str, str] = {}
        self.opening = Part()
        self.parts: list[Part] = []
        self.unclosed: list[str] = []
        self._html, self._taken = html, 0
        self._lines = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        self._part, self._style, self._within = self.opening, "", ""
        self.feed(html)
        self.close()
        self._part.html += html[self._taken :]
        self.title = " ".join(self.title.split()).removesuffix(" · Hypot")
        self.head = "".join(STYLES.findall(self.opening.html))  # which every part's page needs too
        self.opening.html = STYLES.sub("", self.opening.html)
        for part in self.parts:
            part.title = " ".join(part.title.split())

    @property
    def opening_needs(self) -> str:
        """The part that the opening leads up to, if it names one. A package without that part leaves it out."""
        return self.meta.get(OPENING_META, "")

    def pages(self) -> list[str]:
        """The pages of its parts, and of all that they hold."""
        embeds = [name for part in (self.opening, *self.parts) for name in part.embeds()]
        return [*(f"part/{part.id}.html" for part in self.parts), *embeds]

    def holder(self, id: str) -> Part | None:
        return next((part for part in (self.opening, *self.parts) if id in part.ids), None)

    def _cut(self, drop: str = "") -> None:
        """Gives the current part all that comes before here, and skips what `drop` matches."""
        line, column = self.getpos()
        here = self._lines[line - 1] + column
        self._part.html += self._html[self._taken : here]
        dropped = re.compile(drop, re.DOTALL).match(self._html, here)
        self._taken = dropped.end() if dropped else here

    def handle_decl(self, decl: str) -> None:
        self._cut("[^>]*>")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if (
            tag in CONTAINERS
            or given.keys() & {"data-exercise", "data-practice"}
            or (self.unclosed and tag == "section")
        ):
            self.unclosed.append(tag)
        elif not self.unclosed and tag in WRAPPERS:
            self._cut(re.escape(self.get_starttag_text() or ""))
            self._wrapper(tag, given)
        elif not self.unclosed and tag == "h2":
            self._cut()
            self._part, self._style, self._within = Part(given.get("id", ""), style=self._style), "", tag
            self.parts.append(self._part)
        part = self._part
        if "data-press" in given:
            part.pressed.append(given["data-press"])
        part.has_export |= "data-export" in given
        held = {"data-figure": part.figures, "data-exercise": part.exercises, "data-practice": part.practices}
        for name, found in (("id", part.ids), *held.items()):
            if name in given:
                found.append(given[name])

    def _wrapper(self, tag: str, given: dict[str, str]) -> None:
        if tag == "html":
            self.language = given.get("lang", "").strip() or self.language
            self.direction = given.get("dir", "").lower()
        elif tag == "meta":
            self.meta[given.get("name", "")] = given.get("content", "")
        elif tag == "section":
            self._style = given.get("class", "")
        elif tag == "title":
            self._within = tag

    def handle_endtag(self, tag: str) -> None:
        if tag in self.unclosed[-1:]:
            self.unclosed.pop()
        elif tag in WRAPPERS and not self.unclosed:
            self._cut("[^>]*>")
        if tag == self._within:
            self._within = ""

    def handle_data(self, data: str) -> None:
        if self._within == "title":
            self.title += data
            self._cut("[^<]*")
        elif self._within == "h2":
            self._part.title += data


def chosen_parts(typed: str | None, known: Sequence[str]) -> list[str]:
    """Each may also be written as its page or its link is: part/diagonal.html, or #diagonal."""
    if typed is None:
        return list(known)
    names = [re.sub(r"^.*[/#]|\.html$", "", word) for word in re.findall(r"[^\s,;]+", typed.lower())]
    unknown = [name for name in names if name not in map(str.lower, known)]
    if unknown or not names:
        cause = f"The lesson has no part “{unknown[0][:40]}”." if unknown else "--parts names no part."
        raise BuildError(f"{cause} Its parts are: {', '.join(known)}.")
    return [id for id in known if id.lower() in names]
