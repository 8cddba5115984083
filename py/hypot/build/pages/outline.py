"""A rendered `index.html`, taken apart: its title, its opening, and one part for each <h2>."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser

from hypot.build.tree import Node, html_of, parse, values
from hypot.tools import BuildError

WRAPPERS = ("html", "head", "body", "header", "main", "section")  # the build writes its own, so these are dropped
OPENING_META = "hypot-opening"


class Part:
    """The opening, which has no id, or an <h2> and all up to the next."""

    def __init__(self, html: str, style: str = "") -> None:
        self.html = html
        self.style = style  # the class of its <section>
        root = parse(html)
        heading = root.css_first("body > h2")
        self.id = (heading.id or "") if heading else ""
        self.title = " ".join(heading.text().split()) if heading else ""
        self.ids = values(root, "id")
        self.figures = values(root, "data-figure")
        self.exercises = values(root, "data-exercise")
        self.practices = values(root, "data-practice")
        self.pressed = values(root, "data-press")  # the figures that its words work
        self.has_export = bool(root.css_first("[data-export]"))

    @property
    def drawn(self) -> list[str]:
        """Its figures and practices, by the names that the engine knows."""
        return [*self.figures, *(f"practice/{name}" for name in self.practices)]

    def embeds(self) -> list[str]:
        """The pages that hold one thing of it each."""
        kinds = {"embed": self.figures, "exercise": self.exercises, "practice": self.practices}
        return [f"{folder}/{name}.html" for folder, names in kinds.items() for name in names]


@dataclass
class Outline:
    title: str
    language: str
    direction: str
    meta: dict[str, str]
    styles: str  # the opening's <link> and <style> elements, which every part's page needs too
    opening: Part
    parts: list[Part]
    unclosed: list[tuple[str, str]]  # the start and the missing end of each thing that has swallowed some of the page

    @property
    def all_parts(self) -> list[Part]:
        return [self.opening, *self.parts]

    @property
    def opening_needs(self) -> str:
        """The part that the opening leads up to, if it names one."""
        return self.meta.get(OPENING_META, "")

    def ids(self) -> list[str]:
        return [id for part in self.all_parts for id in part.ids]

    def pages(self) -> list[str]:
        """The pages of its parts, and of all that they hold."""
        embeds = [name for part in self.all_parts for name in part.embeds()]
        return [*(f"part/{part.id}.html" for part in self.parts), *embeds]

    def holder(self, id: str) -> Part | None:
        return next((part for part in self.all_parts if id in part.ids), None)


def _is_wrapper(node: Node) -> bool:
    return node.tag in WRAPPERS and not node.attributes.keys() & {"data-exercise", "data-practice"}


def _outermost(wrapper: Node) -> Iterator[Node]:
    """All that is in it, as if the author had written no wrappers."""
    for node in wrapper.iter(include_text=True):
        yield from _outermost(node) if _is_wrapper(node) else [node]


def _open_at_the_end(page: Node) -> list[tuple[str, str]]:
    """For a page that ends inside something whose content is not markup, such as a comment."""
    *_, last = (node for node in page.traverse(include_text=True) if not node.is_text_node)
    return [("<!--", "-->") if last.is_comment_node else (f"<{last.tag}>", f"</{last.tag}>")]


def _open_over_a_part(html: str, nodes: list[Node]) -> list[tuple[str, str]]:
    """The parser closes whatever is left open, so its markup has more of those end tags than the author's."""
    holders = {node.tag or "" for node in nodes if node.tag != "h2" and "<h2" in (node.html or "")}
    parsed, written = html_of(nodes), html.lower()
    left_open = [tag for tag in sorted(holders) if parsed.count(f"</{tag}") > written.count(f"</{tag}")]
    return [(f"<{tag}>", f"</{tag}>") for tag in left_open]


def read_outline(html: str) -> Outline:
    page = LexborHTMLParser(f"{html}<meta name=hypot-end>").root
    assert page
    if end := page.css_first("meta[name=hypot-end]"):
        end.decompose()
    nodes = list(_outermost(page))
    runs: list[list[Node]] = [[]]
    for node in nodes:
        if node.tag == "h2":
            runs.append([])
        if node.tag not in ("meta", "title"):
            runs[-1].append(node)
    opening = parse(html_of(runs[0]))
    styles = html_of(opening.css("link, style"))
    opening.strip_tags(["link", "style"])
    title = " ".join("".join(node.text() for node in nodes if node.tag == "title").split())
    return Outline(
        title=title.removesuffix(" · Hypot"),
        language=page.attrs.sget("lang").strip() or "en",
        direction=page.attrs.sget("dir").lower(),
        meta={node.attrs.sget("name"): node.attrs.sget("content") for node in nodes if node.tag == "meta"},
        styles=styles,
        opening=Part(opening.inner_html or ""),
        parts=[Part(html_of(run), _section_class(run[0])) for run in runs[1:]],
        unclosed=_open_over_a_part(html, nodes) if end else _open_at_the_end(page),
    )


def _section_class(heading: Node) -> str:
    section = heading.parent
    return section.attrs.sget("class") if section and section.tag == "section" else ""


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
