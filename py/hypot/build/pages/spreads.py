"""Pairs each figure with its words, so that the style sheet can keep the two side by side.

A figure's words begin at the heading above it. They last until something that needs the whole width, such as an
exercise or a fold, or until the next figure's words begin. An author marks none of this.
"""

from functools import lru_cache
from html.parser import HTMLParser
from itertools import accumulate, groupby, pairwise
from typing import Literal, NamedTuple

from markupsafe import Markup

Kind = Literal["heading", "picture", "wide", "words", "loose"]

VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
# These make no line of their own, so outside a paragraph nothing would keep them in the column.
INLINE = {"a", "abbr", "audio", "b", "br", "button", "canvas", "cite", "code", "dfn", "em", "i", "img", "kbd", "mark"}
INLINE |= {"math", "picture", "q", "s", "small", "span", "strong", "sub", "sup", "svg", "u", "var", "video"}
# A start tag of one of these ends a paragraph whose </p> was left out.
BLOCKS = {"p", "div", "section", "figure", "details", "ul", "ol", "dl", "table", "pre", "h1", "h2", "h3", "h4"}


class Block(NamedTuple):
    kind: Kind
    html: str


def kind_of(tag: str, attributes: dict[str, str | None]) -> Kind:
    classes = (attributes.get("class") or "").split()
    if "data-figure" in attributes or "beside" in classes:
        return "picture"
    if tag in ("section", "iframe") or "wide" in classes or "deeper" in classes:
        return "wide"
    if tag in INLINE:
        return "loose"
    return "heading" if tag in ("h1", "h2", "h3") else "words"


class Outermost(HTMLParser):
    """Finds where each outermost element starts, and where the inside of each fold starts and ends."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.starts: dict[int, Kind] = {0: "words"}
        self.folds: list[tuple[int, int]] = []
        self._lines = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        self._open: list[str] = []
        self._fold_start = 0
        self.feed(html)
        self.close()

    def _here(self) -> int:
        line, column = self.getpos()
        return self._lines[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._open == ["p"] and tag in BLOCKS:
            self._open.clear()
        if not self._open:
            self.starts[self._here()] = kind_of(tag, dict(attrs))
        if self._open == ["details"] and ("class", "fold") in attrs:
            self._fold_start = self._here() + len(self.get_starttag_text() or "")
        if tag not in VOID:
            self._open.append(tag)

    def handle_endtag(self, tag: str) -> None:
        while tag in self._open and self._open.pop() != tag:
            pass  # it also ends those inside it that were left open
        if self._open == ["details"] and self._fold_start:
            self.folds.append((self._fold_start, self._here()))
            self._fold_start = 0

    def handle_data(self, data: str) -> None:
        if data.strip() and not self._open:
            self.starts[self._here()] = "loose"


def blocks(html: str) -> list[Block]:
    """Text, links and pictures that stand outside any paragraph are gathered into blocks of words."""
    starts = Outermost(html).starts
    found = [Block(starts[start], html[start:end]) for start, end in pairwise([*starts, len(html)])]
    gathered: list[Block] = []
    for is_loose, run in groupby(found, lambda block: block.kind == "loose"):
        some = list(run)
        gathered += [Block("words", f'<div class="loose">{joined(some)}</div>')] if is_loose else some
    return gathered


def joined(some: list[Block]) -> str:
    return "".join(block.html for block in some)


def words(some: list[Block]) -> str:
    return f'<div class="words">{joined(some)}</div>'


def paired(run: list[Block]) -> str:
    """A run of blocks, none of them wide, with a spread for each picture. It is worked through from its end."""
    kinds = [block.kind for block in run]
    if "picture" not in kinds:
        return joined(run)
    if kinds[-1] == "heading":  # of whatever follows the run
        return paired(run[:-1]) + run[-1].html
    pictures = [n for n, kind in enumerate(kinds) if kind == "picture"]
    picture = pictures[-1]
    earliest = pictures[-2] + 1 if len(pictures) > 1 else 0
    headings = [n for n in range(earliest, picture) if kinds[n] == "heading"]
    without_heading = picture if earliest else 0  # words between two figures go with the first
    start = max(headings, default=without_heading)
    spread = words(run[start:picture]) + run[picture].html + words(run[picture + 1 :])
    return f'{paired(run[:start])}<div class="spread">{spread}</div>'


@lru_cache(maxsize=64)  # a part is on the lesson's page, its own and a package's
def spreads(html: str) -> Markup:
    """A part's markup, with a `.spread` round each figure and its words."""
    html = str(html)  # markup would escape what is joined to it
    for start, end in reversed(Outermost(html).folds):
        html = html[:start] + str(spreads(html[start:end])) + html[end:]
    runs = groupby(blocks(html), lambda block: block.kind == "wide")
    return Markup("".join(paired(list(run)) for _, run in runs))
