"""The relative addresses in a page's markup: in `href`, `src`, `poster` and `srcset`, and in a style's `url()`."""

import posixpath
import re
from collections.abc import Callable
from html import unescape
from urllib.parse import unquote

Change = Callable[[str], str]

TAG = re.compile(r"""<style\b.*?</style>|<\w(?:"[^"]*"|'[^']*'|[^<>])*+>""", re.DOTALL | re.IGNORECASE)
ATTRIBUTE = re.compile(r"""(\s([\w:-]+)\s*=\s*)(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
CANDIDATE = re.compile(r"([^\s,]\S*?)(,+(?=\s)|\s[^,]*|,*$)")  # one address of a srcset, and what follows it
URL = re.compile(r"""(url\(\s*("|'|&quot;|)|@import\s+("|'))(.*?)(?(3)\3|\2\s*\))""")
RELATIVE = re.compile(r"(?![\w+.-]+:|/)[^#?]+")  # up to its query or fragment


def file_named(address: str) -> str:
    return posixpath.normpath(unquote(unescape(address)).replace("\\", "/")).removesuffix(".")


def _changed(address: str, change: Change) -> str:
    path = RELATIVE.match(address)
    return change(path[0]) + address[path.end() :] if path else address


def in_style(css: str, change: Change) -> str:
    def replace(url: re.Match[str]) -> str:
        return url[1] + _changed(url[4], change) + css[url.end(4) : url.end()]

    return URL.sub(replace, css)


def in_markup(html: str, change: Change, change_extra: Change | None = None) -> str:
    """`change` gets each address, and gives the one for its place. `change_extra` gets those of srcsets and styles."""
    extra = change_extra or change

    def replace_attribute(attribute: re.Match[str]) -> str:
        name, value = attribute[2].lower(), attribute[3] or attribute[4] or attribute[5] or ""
        if name in ("href", "xlink:href", "src", "poster"):
            new = _changed(value, change)
        elif name in ("srcset", "imagesrcset"):
            new = CANDIDATE.sub(lambda candidate: _changed(candidate[1], extra) + candidate[2], value)
        elif name == "style":
            new = in_style(value, extra)
        else:
            return attribute[0]
        return attribute[1] + attribute[0].removeprefix(attribute[1]).replace(value, new, 1)

    def replace_tag(tag: re.Match[str]) -> str:
        is_sheet = tag[0].lower().startswith("<style")
        return in_style(tag[0], extra) if is_sheet else ATTRIBUTE.sub(replace_attribute, tag[0])

    return TAG.sub(replace_tag, html)
