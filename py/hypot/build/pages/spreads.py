"""Pairs each figure with its words, so that the style sheet can keep the two side by side.

A figure's words begin at the heading above it. They last until something that needs the whole width, such as an
exercise or a fold, or until the next figure's words begin. An author marks none of this.
"""

from itertools import groupby
from typing import Literal, NamedTuple

from hypot.build.tree import INLINE, Node, html_of

Kind = Literal["heading", "picture", "wide", "words", "loose"]


class Block(NamedTuple):
    kind: Kind
    html: str


def _kind_of(node: Node) -> Kind:
    if not node.is_element_node:
        return "loose"
    classes = node.attrs.sget("class").split()
    if "data-figure" in node.attrs or "beside" in classes:
        return "picture"
    if node.tag in ("section", "iframe") or "wide" in classes or "deeper" in classes:
        return "wide"
    if node.tag in INLINE:
        return "loose"
    return "heading" if node.tag in ("h1", "h2", "h3") else "words"


def _blocks(parent: Node) -> list[Block]:
    """Text, links and pictures outside any paragraph are gathered into blocks, which keeps them in the column."""
    found = []
    for kind, group in groupby(parent.iter(include_text=True), _kind_of):
        nodes = list(group)
        if kind != "loose":
            found += [Block(kind, html_of([node])) for node in nodes]
        elif any(node.is_element_node or (node.text_content or "").strip() for node in nodes):
            found.append(Block("words", f'<div class="loose">{html_of(nodes)}</div>'))
    return found


def _joined(blocks: list[Block]) -> str:
    return "\n".join(block.html for block in blocks)


def _paired(run: list[Block]) -> str:
    """A run of blocks, none of them wide, with a spread for each picture. It is worked through from its end."""
    kinds = [block.kind for block in run]
    if "picture" not in kinds:
        return _joined(run)
    if kinds[-1] == "heading":  # of whatever follows the run
        return _paired(run[:-1]) + run[-1].html
    pictures = [n for n, kind in enumerate(kinds) if kind == "picture"]
    picture = pictures[-1]
    earliest = pictures[-2] + 1 if len(pictures) > 1 else 0
    headings = [n for n in range(earliest, picture) if kinds[n] == "heading"]
    without_heading = picture if earliest else 0  # words between two figures go with the first
    start = max(headings, default=without_heading)
    before, after = (f'<div class="words">{_joined(words)}</div>' for words in (run[start:picture], run[picture + 1 :]))
    return f'{_paired(run[:start])}<div class="spread">{before}{run[picture].html}{after}</div>'


def spreads(parent: Node) -> str:
    """What is in an element, with a `.spread` round each figure and its words, in its folds too."""
    for details in (node for node in parent.iter() if node.tag == "details"):
        for fold in (node for node in details.iter() if node.attrs.get("class") == "fold"):
            fold.inner_html = spreads(fold)
    runs = groupby(_blocks(parent), lambda block: block.kind == "wide")
    return "\n".join(_paired(list(run)) for _, run in runs)
