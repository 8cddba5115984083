"""A part's links, for each place where it may stand."""

import posixpath
import re
from collections.abc import Callable, Collection
from functools import reduce
from html import unescape
from urllib.parse import quote, unquote

from markupsafe import Markup

from hypot.site.packaging.kit import only
from hypot.site.pages.outline import Outline, Part

INNER_LINK = re.compile(r"""(<a\s[^>]*?href=["']?)#([^"'\s>]+)([^>]*>)(.*?)(</a>)""", re.DOTALL)
LEAD = re.compile(r'<p class="lead">.*?</p>', re.DOTALL)
OUTER_LINK = re.compile(r"""<a(?![^>]*\starget=)(?=[^>]*\shref=["']?(?:https?:)?//)""")
RELATIVE = re.compile(
    r"""(<\w[^<>]*?\s(?:href|src|poster)=["']?+)(?![\w+.-]+:|[#/?])((?<=")[^"#?]+|(?<=')[^'#?]+|(?<==)[^\s>#?]+)"""
)


def file_named(address: str) -> str:
    return posixpath.normpath(unquote(unescape(address)).replace("\\", "/")).removesuffix(".")


def placed(html: str, root: str, folder: str, files: Collection[str]) -> Markup:
    """With its relative addresses made right for a page from which `root` leads to the top, and `folder` to `files`."""

    def replace(link: re.Match[str]) -> str:
        name = file_named(link[2])
        return link[1] + (folder + quote(name) if name in files else root + link[2])

    html = OUTER_LINK.sub('<a target="_blank"', html)  # in a course's frame, another site would replace the lesson
    return Markup(RELATIVE.sub(replace, html))


def _relink(outline: Outline, part: Part, html: str, write: Callable[[re.Match[str], Part], str]) -> Markup:
    """Rewrites each link that leads out of the part."""

    def replace(link: re.Match[str]) -> str:
        holder = outline.holder(unquote(unescape(link[2])))
        return link[0] if holder is None or holder is part else write(link, holder)

    return Markup(INNER_LINK.sub(replace, html))


def whole(outline: Outline, part: Part, html: str) -> Markup:
    """Among all the others."""
    return Markup(html)


def alone(outline: Outline, part: Part, html: str) -> Markup:
    """On its own page, one folder down."""

    def write(link: re.Match[str], holder: Part) -> str:
        page = f"{holder.id}.html" if holder.id else "../index.html"
        return link[1] + page + link[0][len(link[1]) :]

    return _relink(outline, part, html, write)


def packaged(outline: Outline, part: Part, html: str) -> Markup:
    """In a package, where a link to a part that was left out is just its words."""
    if part is outline.opening:  # its lead speaks of the whole lesson
        html = LEAD.sub(lambda lead: reduce(lambda text, each: only(each.id, text), outline.parts, lead[0]), html)

    def write(link: re.Match[str], holder: Part) -> str:
        return only(holder.id, f"{link[1]}#{link[2]}{link[3]}") + link[4] + only(holder.id, link[5])

    return _relink(outline, part, html, write)
