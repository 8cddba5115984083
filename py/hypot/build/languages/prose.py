"""Translates a page's template. An author marks nothing: each paragraph, cell, label or the like is one message.

A template is not yet HTML: a Jinja tag may stand between a table's rows, or among an element's attributes, where an
HTML parser would move or drop it. So this has a small reader of its own, which changes nothing that it reads.
"""

import re
from dataclasses import dataclass, field
from html import escape, unescape
from itertools import groupby

from hypot.build.languages import tags
from hypot.build.languages.messages import PLACEHOLDER, TOKEN, Message, Placeholders, Translate, has_words
from hypot.build.tree import INLINE

# While the markup is read, each Jinja tag is its number between these.
HIDDEN = re.compile("\ue000(\\d+)\ue001")
PIECE = re.compile(
    r"""<!--.*?-->|<![^>]*>|<(script|style)\b.*?</\1>|</?[A-Za-z](?:"[^"]*"|'[^']*'|[^>])*+>"""
    "|\ue000\\d+\ue001|<?[^<\ue000]*",
    re.DOTALL | re.IGNORECASE,
)
VALUE = r"""(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))"""
SPOKEN = re.compile(rf"""(\s(?:aria-label|title|alt|placeholder)=){VALUE}""")
DESCRIPTION = re.compile(rf"(\scontent=){VALUE}")
BUTTONS_WORDS = re.compile(rf"(\svalue=){VALUE}")
ALSO_INLINE = "bdi bdo big data del font input ins label output rp rt ruby samp strike time tspan tt wbr"
IN_SENTENCE = (INLINE | set(ALSO_INLINE.split())) - {"svg", "audio", "video", "canvas", "picture"}
VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
NO_SPANS = {"", "title", "option", "text", "desc"}  # the first is a template's top, which may end up anywhere
VERBATIM = {"code", "pre", "math", "textarea", "samp"}
SPACES = re.compile(r"[ \t\n]+")


@dataclass
class Element:
    name: str  # or empty, for a comment, a script or a stray end tag
    opening: str
    children: list["Node"] = field(default_factory=list)
    closing: str = ""

    def is_verbatim(self) -> bool:
        return self.name in VERBATIM or bool(re.search(r"""\stranslate=["']?no""", self.opening))


Node = Element | tags.Tag | str


def _text(words: str) -> str:
    """As markup that neither a browser nor Jinja reads anything into."""
    return escape(words).replace("{", "&#123;").replace("}", "&#125;")


def _is_comment(node: Node) -> bool:
    if isinstance(node, Element):
        return node.opening.startswith("<!--")
    return isinstance(node, tags.Tag) and node.tokens[0].kind == "comment_begin"


def _is_wordy(run: list[Node]) -> bool:
    """Whether it has words outside its elements. In `<b>rojo</b> y <i>azul</i>`, the y counts."""
    own = unescape(" ".join(node for node in run if isinstance(node, str)))
    inner = (node.children for node in run if isinstance(node, Element) and not node.is_verbatim())
    return has_words(own) or (any(map(str.isalpha, own)) and any(map(_is_wordy, inner)))


def _in_sentence(node: Node) -> bool:
    if _is_comment(node):
        return True
    if isinstance(node, Element):
        return node.name in IN_SENTENCE and (node.is_verbatim() or all(map(_in_sentence, node.children)))
    return isinstance(node, str) or node.is_inline


class Sentence:
    """A message, and the page's own markup for each of its tokens."""

    def __init__(self, page: "Page", run: list[Node]) -> None:
        self.page = page
        self.placeholders = Placeholders()
        self.markup: dict[str, str] = {}
        self.presses: dict[str, tags.Tag] = {}
        self.text = SPACES.sub(" ", self._words(run))

    def _tag(self, name: str) -> str:
        """A name for a tag that is unique in this message: a, then a2, and so on."""
        taken = {*self.markup, *self.presses}
        names = (name, *(f"{name}{n}" for n in range(2, len(taken) + 3)))
        return next(each for each in names if f"<{each}>" not in taken)

    def _words(self, run: list[Node]) -> str:
        return "".join(unescape(node) if isinstance(node, str) else self._token(node) for node in run)

    def _token(self, node: Element | tags.Tag) -> str:
        if _is_comment(node):
            return ""
        if isinstance(node, tags.Tag) and (words := node.pressed()) is not None:
            name = self._tag("press")
            self.presses[f"<{name}>"] = node
            return f"<{name}>{words}</{name}>"
        if isinstance(node, tags.Tag):
            token = f"{{{self.placeholders.name(node.expression(), node.name())}}}"
            self.markup[token] = node.translated(self.page.translate)
            return token
        if node.name == "code":
            token = SPACES.sub(" ", f"<code>{self._words(node.children)}</code>")
            self.markup[token] = self.page.element(node)
            return token
        name = self._tag(node.name)
        if node.is_verbatim() or not node.closing:
            self.markup[f"<{name}>"] = self.page.element(node)
            return f"<{name}>"
        self.markup |= {f"<{name}>": self.page.opening(node), f"</{name}>": self.page.shown(node.closing)}
        return f"<{name}>{self._words(node.children)}</{name}>"

    def translated(self, within: str = "") -> str:
        """Inside an element that can hold a <span>, a sentence with no translation is marked with its language."""
        forms, _, left_in = self.page.translate(Message((self.text,), self.placeholders.comments()))
        html, pieces = "", iter(TOKEN.split(forms[0]))
        for piece in pieces:
            if piece in self.presses:
                words = "".join(iter(pieces.__next__, f"</{piece[1:]}"))
                html += self.presses[piece].pressed_as(words)
            elif piece in self.markup:
                html += self.markup[piece]
            else:  # words, or what only looks like code because it is between backticks
                parts = PLACEHOLDER.split(piece)
                html += "".join(self._field(part) if n % 2 else _text(part) for n, part in enumerate(parts))
        if left_in and within not in NO_SPANS:
            return f'<span lang="{escape(left_in.code)}" dir="{left_in.direction}">{html}</span>'
        return html

    def _field(self, name: str) -> str:
        return self.markup.get(f"{{{name}}}", _text(f"{{{name}}}"))


class Page:
    def __init__(self, source: str, translate: Translate) -> None:
        self.translate = translate
        self.tags: list[tags.Tag] = []
        self.root = Element("", "")
        self._read("".join(piece if isinstance(piece, str) else self._hide(piece) for piece in tags.split(source)))

    def _hide(self, tag: tags.Tag) -> str:
        self.tags.append(tag)
        return f"\ue000{len(self.tags) - 1}\ue001"

    def _nodes(self, text: str) -> list[Node]:
        return [self.tags[int(piece)] if n % 2 else piece for n, piece in enumerate(HIDDEN.split(text)) if piece]

    def _read(self, html: str) -> None:
        """An end tag also ends whatever was left open inside it. Nothing is dropped, however it is nested."""
        within = [self.root]
        for found in PIECE.finditer(html):
            piece = found[0]
            tag = None if found[1] else re.match(r"<(/?)([A-Za-z][\w-]*).*>", piece, re.DOTALL)
            name = tag[2].lower() if tag else ""
            if tag and not tag[1]:
                within[-1].children.append(element := Element(name, piece))
                within += [] if name in VOID or piece.endswith("/>") else [element]
            elif tag and name in [each.name for each in within]:
                while (ended := within.pop()).name != name:
                    pass
                ended.closing = piece
            elif tag or found[1] or piece.startswith("<!"):
                within[-1].children.append(Element("", piece))
            else:
                within[-1].children += self._nodes(piece)

    def shown(self, text: str) -> str:
        return HIDDEN.sub(lambda hidden: self.tags[int(hidden[1])].translated(self.translate), text)

    def opening(self, element: Element) -> str:
        def attribute(found: re.Match[str]) -> str:
            run = self._nodes(found[2] or found[3] or found[4] or "")
            if not (all(map(_in_sentence, run)) and _is_wordy(run)):
                return found[0]
            return f'{found[1]}"{Sentence(self, run).translated()}"'

        pattern = SPOKEN
        if element.name == "meta" and re.search(r"""name=["']?description""", element.opening):
            pattern = DESCRIPTION
        elif element.name == "input" and re.search(r"""type=["']?(submit|button|reset)""", element.opening):
            pattern = BUTTONS_WORDS
        return self.shown(pattern.sub(attribute, element.opening) if element.name else element.opening)

    def element(self, element: Element, verbatim: bool = False) -> str:
        if verbatim or element.is_verbatim():
            inside = "".join(self._node(node, True) for node in element.children)
        else:
            runs = groupby(element.children, _in_sentence)
            inside = "".join(self._run(list(run), element.name, is_sentence) for is_sentence, run in runs)
        return self.opening(element) + inside + self.shown(element.closing)

    def _node(self, node: Node, verbatim: bool = False) -> str:
        if isinstance(node, Element):
            return self.element(node, verbatim)
        if isinstance(node, str):
            return node
        if (words := node.pressed()) and has_words(words):
            return node.pressed_as(self.translate(Message((words,))).forms[0])
        return node.translated(self.translate)

    def _run(self, run: list[Node], within: str, is_sentence: bool) -> str:
        """Things that only stand side by side, with no words between them, are messages of their own."""
        if not (is_sentence and _is_wordy(run)):
            return "".join(map(self._node, run))
        inner = [n for n, node in enumerate(run) if not _is_padding(node)]
        before, sentence, after = run[: inner[0]], run[inner[0] : inner[-1] + 1], run[inner[-1] + 1 :]
        if isinstance(first := sentence[0], str):
            sentence[0] = first.lstrip()
            before.append(first.removesuffix(first.lstrip()))
        if isinstance(last := sentence[-1], str):
            sentence[-1] = last.rstrip()
            after.insert(0, last.removeprefix(last.rstrip()))
        html = Sentence(self, sentence).translated(within)
        return "".join(map(self._node, before)) + html + "".join(map(self._node, after))


def _is_padding(node: Node) -> bool:
    """At either end of a sentence, these are no part of its message."""
    if isinstance(node, str):
        return not node.strip()
    return _is_comment(node) or (isinstance(node, Element) and node.name == "input")


def translated(source: bytes, translate: Translate) -> bytes:
    page = Page(source.decode(), translate)
    return page.element(page.root).encode()
