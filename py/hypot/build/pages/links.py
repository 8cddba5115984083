"""A part's links, for each place where it may stand.

An element with `data-goes-with="ID"`, such as a card of the summary, is kept only where ID is kept too.
"""

import re
from collections.abc import Callable, Collection
from copy import copy
from dataclasses import replace
from html import unescape
from urllib.parse import quote, unquote

from markupsafe import Markup, escape

from hypot.build import kit
from hypot.build.kit import only, only_with_all
from hypot.build.pages import addresses
from hypot.build.pages.outline import OPENING_META, Outline, Part

INNER_LINK = re.compile(r"""(<a\s[^>]*?href=["']?)#([^"'\s>]+)([^>]*>)(.*?)(</a>)""", re.DOTALL)
PAGE_LINK = re.compile(r"""<a\s[^>]*?href=["']?([^"'\s>#?]+)[^>]*>(.*?)</a>""", re.DOTALL)
LEAD = re.compile(r'<p class="lead">.*?</p>', re.DOTALL)
GOES_WITH = re.compile(r'<(\w+) data-goes-with="([^"]+)">.*?</\1>', re.DOTALL)
OUTER_LINK = re.compile(r"""<a(?![^>]*\starget=)(?=[^>]*\shref=["']?(?:https?:)?//)""")


def placed(html: str, root: str, folder: str, files: Collection[str]) -> Markup:
    """With its relative addresses made right for a page from which `root` leads to the top, and `folder` to `files`."""

    def moved(address: str) -> str:
        name = addresses.file_named(address)
        return folder + quote(name) if name in files else root + address

    html = OUTER_LINK.sub('<a target="_blank"', html)  # in a course's frame, another site would replace the lesson
    return Markup(addresses.in_markup(html, moved))


def following(html: str, outline: Outline) -> str:
    """One of our sections, in a page that may lack others. A link to what is not there is just its words."""
    html = GOES_WITH.sub(lambda element: element[0] if outline.holder(element[2]) else "", html)
    return INNER_LINK.sub(lambda link: link[0] if outline.holder(link[2]) else link[4], html)


def _relink(outline: Outline, part: Part, html: str, write: Callable[[re.Match[str], Part], str]) -> Markup:
    """Rewrites each link that leads out of the part."""

    def relinked(link: re.Match[str]) -> str:
        holder = outline.holder(unquote(unescape(link[2])))
        return link[0] if holder is None or holder is part else write(link, holder)

    return Markup(INNER_LINK.sub(relinked, html))


def whole(outline: Outline, part: Part, html: str) -> Markup:
    """On the page of the whole lesson, where every link is right as it is."""
    return Markup(html)


def alone(outline: Outline, part: Part, html: str) -> Markup:
    """On the part's own page, where a link to another part leads to that part's page."""

    def write(link: re.Match[str], holder: Part) -> str:
        page = f"{holder.id}.html" if holder.id else "../index.html"
        return link[1] + page + link[0][len(link[1]) :]

    return _relink(outline, part, html, write)


def _needs(outline: Outline, id: str) -> str:
    """The part without which a package lacks this id, if there is one."""
    holder = outline.holder(id)
    return (holder.id or outline.opening_needs) if holder else ""


def _companions_marked(outline: Outline, html: str) -> str:
    """Each goes with its part. With none of their parts they all stay, so that a summary by itself is whole."""
    none_of_them = [f"!{_needs(outline, id)}" for _, id in GOES_WITH.findall(html)]

    def marked(element: re.Match[str]) -> str:
        return only(_needs(outline, element[2]), element[0]) + only_with_all(none_of_them, element[0])

    return GOES_WITH.sub(marked, html)


def packaged(outline: Outline, part: Part, html: str) -> Markup:
    """In a package, where a link to a part that was left out is just its words."""
    if part is outline.opening:  # its lead speaks of the whole lesson
        html = LEAD.sub(lambda lead: only_with_all([each.id for each in outline.parts], lead[0]), html)

    def write(link: re.Match[str], holder: Part) -> str:
        needs = holder.id or outline.opening_needs
        return only(needs, f"{link[1]}#{link[2]}{link[3]}") + link[4] + only(needs, link[5])

    return _relink(outline, part, _companions_marked(outline, html), write)


def narrowed(outline: Outline, chosen: Collection[str]) -> Outline:
    """The lesson with only these parts, cut as a package of them is."""
    narrow = copy(outline)
    narrow.parts = [part for part in outline.parts if part.id in chosen]
    if outline.opening_needs not in ("", *chosen):
        narrow.opening = Part(html=f"<h1>{escape(outline.title)}</h1>")
        narrow.meta = {name: content for name, content in outline.meta.items() if name != OPENING_META}
    gone = set(outline.pages()) - set(narrow.pages())

    def cut(part: Part) -> Part:
        html = "".join(kit.kept(kit.pieces(str(packaged(outline, part, part.html))), chosen))
        html = PAGE_LINK.sub(lambda link: link[2] if addresses.file_named(link[1]) in gone else link[0], html)
        return replace(part, html=html)

    narrow.opening, narrow.parts = cut(narrow.opening), [cut(part) for part in narrow.parts]
    return narrow
