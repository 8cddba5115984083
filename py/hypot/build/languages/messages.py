"""What a message is made of, and what its translation must keep.

Besides words it holds {placeholders}, `code` or <code>code</code>, and in prose tags such as <a> and </a>. A tag has no
attributes here: it stands for the one in the page.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hypot.build.languages.language import Language

PLACEHOLDER = re.compile(r"\{(\w+)\}")
TOKEN = re.compile(r"(\{\w+\}|`[^`]*`|<code>.*?</code>|</?[A-Za-z][^<>]*>)", re.DOTALL)
ONE_OR_MANY = "10" + "1" * 198


class Message(NamedTuple):
    forms: tuple[str, ...]  # as written: one, or a singular and a plural
    comments: Sequence[str] = ()  # for translators


class Wording(NamedTuple):
    forms: tuple[str, ...]
    # The digit at each count below 200 says which form it takes. A greater count goes as 100 and its last two digits.
    rule: str = ONE_OR_MANY
    left_in: Language | None = None  # the original's language, if it has no translation


Translate = Callable[[Message], Wording]


def has_words(text: str) -> bool:
    """One letter alone, such as x, is a symbol. In Chinese and its like it counts as a word."""
    pairs = pairwise(f"{text} ")
    return any(first.isalpha() and (second.isalpha() or first >= "\u2e80") for first, second in pairs)


class Placeholders:
    """Gives each different expression in a message a name of its own."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}  # by expression

    def name(self, expression: str, *wanted: str) -> str:
        """The first of the wanted names that is free, or else the first with a number."""
        if expression not in self.names:
            numbered = (f"{wanted[0]}{n}" for n in range(2, len(self.names) + 3))
            self.names[expression] = next(name for name in (*wanted, *numbered) if name not in self.names.values())
        return self.names[expression]

    def comments(self) -> list[str]:
        return [f"{{{name}}} is {expression}" for expression, name in self.names.items() if name != expression]


def is_tag(token: str) -> bool:
    return token.startswith("<") and not token.startswith("<code>")


def _nesting(text: str) -> Iterator[tuple[str, str]]:
    """Each tag with the one that it is inside, and anything else that is inside a button's words."""
    within = [""]
    for token in TOKEN.findall(text):
        if is_tag(token) or (within[-1].startswith("<press") and not token.startswith("`")):
            yield token, within[-1]
        if is_tag(token) and token.startswith("</"):
            within = within[:-1] or [""]
        elif is_tag(token) and f"</{token[1:]}" in text:
            within.append(token)


def fault(originals: Sequence[str], translation: str, may_spell_count: bool = False) -> str:
    """Why a translation cannot stand for its original, or nothing. A form for just one count may spell that count."""
    tokens = [dict.fromkeys(TOKEN.findall(original)) for original in originals]
    allowed, given = [token for each in tokens for token in each], TOKEN.findall(translation)
    for token in given:
        if token not in allowed:
            known = ", ".join(dict.fromkeys(allowed)) or "none"
            return (
                f"The translation has {token[:60]}, which its original lacks. Its placeholders and tags are: {known}."
            )
    missing = [token for token in tokens[-1] if token not in given]
    if may_spell_count and len(missing) == 1 and PLACEHOLDER.fullmatch(missing[0]):
        missing = []
    if missing:
        return f"The translation lacks {missing[0]}. Keep it, just as its original writes it."
    for sign in "{}`":
        if TOKEN.sub("", translation).count(sign) != TOKEN.sub("", originals[-1]).count(sign):
            return f"The translation has a {sign} too many or too few. A placeholder is just a name in braces."
    if Counter(_nesting(translation)) != Counter(_nesting(originals[-1])):
        return (
            "The translation's tags do not pair up as its original's do. Open and close each once, in the same place."
        )
    return ""
