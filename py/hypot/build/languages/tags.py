"""A page's Jinja tags, as translation sees them: the messages in their arguments, and their names in a sentence."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from jinja2 import Environment, nodes

from hypot.build.languages.messages import PLACEHOLDER, Message, Translate, has_words

JINJA = Environment(keep_trailing_newline=True)
WORDS_AT = {"heading": 2, "deeper": 1, "cure": 1, "predict": 0, "answer": 0}  # the argument that is a message, unmarked
# These tags make blocks, so each ends a sentence.
BLOCKS = "heading figure exercise practice part formula listing from_vectors from_uses from_file if_edited your_work"
BLOCKS += " cure search_result"
NAMES = {"vec": "vector", "m": "symbol"}
ENDS = {"variable_end", "block_end", "comment_end", "raw_begin", "raw_end"}


class Token(NamedTuple):
    line: int
    kind: str
    text: str


def quoted(text: object) -> str:
    return json.dumps(text, ensure_ascii=False)


def _unquoted(token: Token) -> str:
    return str(next(iter(JINJA.lexer.wrap([token]))).value)


def _name(node: nodes.Node) -> str:
    match node:
        case nodes.Call(node=nodes.Name(name="live"), args=[_, nodes.Const(value=str(readout))]):
            return readout
        case nodes.Call(node=inner) | nodes.Filter(node=nodes.Node() as inner):
            return _name(inner)
        case nodes.Name(name=name) | nodes.Getattr(attr=name):
            return NAMES.get(name, name)
    return "value"


class Tag:
    """One {{ … }}, {% … %} or {# … #}."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self._code = [n for n, token in enumerate(tokens) if token.kind != "whitespace"]
        self.function = tokens[self._code[1]].text if len(self._code) > 1 else ""
        self.is_inline = tokens[0].kind == "variable_begin" and self.function not in BLOCKS.split()

    def source(self) -> str:
        return "".join(token.text for token in self.tokens)

    def expression(self) -> str:
        return " ".join("".join(token.text for token in self.tokens[1:-1]).split())

    def name(self) -> str:
        """For its placeholder."""
        output = JINJA.parse(self.source()).find(nodes.Output)
        return re.sub(r"\W", "_", _name(output.nodes[0])) if output else "value"

    def _calls(self) -> Iterator[tuple[int, list[int | None]]]:
        """Where each call's name is, and each of its arguments that is just a string."""
        code = [self.tokens[n] for n in self._code]
        for at, token in enumerate(code[:-1]):
            if token.kind != "name" or code[at + 1].text != "(" or code[at - 1].text in (".", "macro"):
                continue
            arguments: list[list[int]] = [[]]
            depth = 0
            for n in range(at + 2, len(code)):
                sign = code[n].text if code[n].kind == "operator" else ""
                depth += (sign in ("(", "[", "{")) - (sign in (")", "]", "}"))
                if depth < 0:
                    break
                if sign == "," and not depth:
                    arguments.append([])
                else:
                    arguments[-1].append(self._code[n])
            strings = [each[0] if [self.tokens[n].kind for n in each] == ["string"] else None for each in arguments]
            yield self._code[at], strings

    def pressed(self) -> str | None:
        """The words of a `press`."""
        if not (self.is_inline and self.function == "press"):
            return None
        _, strings = next(self._calls(), (0, []))
        at = strings[1] if len(strings) > 1 else None
        return None if at is None else _unquoted(self.tokens[at])

    def pressed_as(self, words: str) -> str:
        """The same press with a translated label. It keeps its original words, which name the figure's preset."""
        return re.sub(r"press\s*\(", lambda _: f"press_as({quoted(words)}, ", self.source(), count=1)

    def translated(self, translate: Translate) -> str:
        texts = [token.text for token in self.tokens]
        for at, strings in self._calls():
            name = texts[at]
            first = WORDS_AT.get(name, 0)
            wanted = strings[first : first + (2 if name == "tr_n" else 1)]
            places = [n for n in wanted if n is not None]
            if name not in (*WORDS_AT, "tr", "tr_n") or not places or places != wanted:
                continue
            originals = tuple(_unquoted(self.tokens[n]) for n in places)
            if not has_words(originals[-1]):
                continue
            forms, rule, _ = translate(Message(originals))
            if name == "tr_n":
                texts[at], texts[places[0]], texts[places[1]] = "tr_forms", quoted(forms), quoted(rule)
            else:
                texts[places[0]] = quoted(forms[0])
        return "".join(texts)


def _pieces(source: str) -> Iterator[list[Token]]:
    """The tokens of each tag, and each text between two."""
    tokens: list[Token] = []
    for token in map(Token._make, JINJA.lex(source)):
        tokens.append(token)
        if token.kind == "data" or token.kind in ENDS:
            yield tokens
            tokens = []


def split(source: str) -> Iterator[str | Tag]:
    """A {% set %} with a body is one tag, body and all, since that may be code for a listing."""
    held: list[Token] = []
    depth = 0
    for tokens in _pieces(source):
        held += tokens
        statement = Tag(tokens).function if tokens[0].kind == "block_begin" else ""
        has_body = statement == "set" and not any(token.text == "=" for token in tokens)
        depth += has_body - (statement == "endset")
        if not depth:
            yield held[0].text if held[0].kind == "data" else Tag(held)
            held = []


def tr(message: str, /, **values: object) -> str:
    """In a page, for a message inside an expression. By now it is in the page's language."""
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), message)


def tr_forms(forms: list[str], rule: str, count: int, /, **values: object) -> str:
    """What a translated page calls in the place of `tr_n`."""
    return tr(forms[int(rule[min(count, 100 + count % 100)])], count=count, **values)


def tr_n(one: str, many: str, count: int, /, **values: object) -> str:
    return tr(one if count == 1 else many, count=count, **values)
