"""HTML as a tree, parsed just as a browser parses it."""

from selectolax.lexbor import LexborHTMLParser
from selectolax.lexbor import LexborNode as Node

__all__ = ["INLINE", "Node", "html_of", "parse", "values"]

# The elements that make no line of their own.
INLINE = {"a", "abbr", "audio", "b", "br", "button", "canvas", "cite", "code", "dfn", "em", "i", "img", "kbd", "mark"}
INLINE |= {"math", "picture", "q", "s", "small", "span", "strong", "sub", "sup", "svg", "u", "var", "video"}


def parse(html: str) -> Node:
    """A <body> that holds this markup."""
    body = LexborHTMLParser(f"<!doctype html><body>{html}").body
    assert body
    return body


def html_of(nodes: list[Node]) -> str:
    return "".join(node.html or "" for node in nodes)


def values(root: Node, attribute: str) -> list[str]:
    """That attribute of each element that has it, in the page's order."""
    return [element.attrs.sget(attribute) for element in root.css(f"[{attribute}]")]
