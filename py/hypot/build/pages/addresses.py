"""The relative addresses in a page: in `href`, `src`, `poster` and `srcset`, and in a style's `url()`."""

import posixpath
import re
from collections.abc import Callable
from urllib.parse import unquote

from hypot.build.tree import Node

Change = Callable[[str], str]

CANDIDATE = re.compile(r"([^\s,]\S*?)(,+(?=\s)|\s[^,]*|,*$)")  # one address of a srcset, and what follows it
URL = re.compile(r"""(url\(\s*("|'|)|@import\s+("|'))(.*?)(?(3)\3|\2\s*\))""")
RELATIVE = re.compile(r"(?![\w+.-]+:|/)[^#?]+")  # up to its query or fragment


def file_named(address: str) -> str:
    path = re.split("[#?]", address)[0]
    return posixpath.normpath(unquote(path).replace("\\", "/")).removesuffix(".")


def inner_links(root: Node) -> list[tuple[Node, str]]:
    """Each link to a place on the same page, with that place's id."""
    return [(link, unquote(link.attrs.sget("href")[1:])) for link in root.css("a[href^='#']:not([href='#'])")]


def _changed(address: str, change: Change) -> str:
    path = RELATIVE.match(address)
    return change(path[0]) + address[path.end() :] if path else address


def in_style(css: str, change: Change) -> str:
    return URL.sub(lambda url: url[1] + _changed(url[4], change) + css[url.end(4) : url.end()], css)


def change_all(root: Node, change: Change, change_extra: Change) -> None:
    """`change` gets each address, and gives the one for its place. `change_extra` gets those of srcsets and styles."""
    for element in root.css(":is([href], [src], [poster], [srcset], [imagesrcset], [style], svg a, image, use)"):
        for name, value in element.attributes.items():
            if value and name in ("href", "xlink:href", "src", "poster"):
                element.attrs[name] = _changed(value, change)
            elif value and name in ("srcset", "imagesrcset"):
                element.attrs[name] = CANDIDATE.sub(lambda found: _changed(found[1], change_extra) + found[2], value)
            elif value and name == "style":
                element.attrs[name] = in_style(value, change_extra)
    for sheet in root.css("style"):
        if sheet.first_child:
            sheet.first_child.replace_with(in_style(sheet.text(), change_extra))
    for template in root.css("template"):
        for content in template.template_fragments():
            change_all(content, change, change_extra)
