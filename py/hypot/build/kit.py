"""The makings of a SCORM package of any parts. static/js/teachers/kit.ts puts the same kit together in a browser.

Texts are cut into pieces. Each piece and each file names the parts that it needs, and is kept if all are chosen.
A need that is written "!ID" is for that part to be left out.
"""

import re
from collections.abc import Collection, Sequence
from typing import TypedDict
from xml.sax.saxutils import escape

from hypot.tools.files import Files

OPEN, THEN, CLOSE = "\x02", "\x1a", "\x03"
TITLE = "\x04"  # where the package's own title goes
COUNT = "\x05"  # and what it counts, which is one of these
COUNTS = ("code", "practice", "both")
MOST_NAMED, LONGEST_TITLE = 3, 100  # SCORM allows 200 characters, and some course systems 100

Piece = tuple[list[str], str]


class Kit(TypedDict):
    titles: list[str]  # for a package of no parts, of one, and so on up to all
    parts: list[tuple[str, str]]  # id and title
    texts: dict[str, list[Piece]]
    files: list[Piece]  # taken from the site as they are


def only(part: str, text: str) -> str:
    """Marks text that goes when the part does. The opening has no id, and always stays."""
    return f"{OPEN}{part}{THEN}{text}{CLOSE}" if part else text


def only_with_all(parts: Sequence[str], text: str) -> str:
    for part in parts:
        text = only(part, text)
    return text


def pieces(marked: str) -> list[Piece]:
    cut: list[Piece] = []
    needs: list[str] = []
    for text in filter(None, re.split(f"({OPEN}.*?{THEN}|{CLOSE})", marked)):
        if text.startswith(OPEN):
            needs = [*needs, text[1:-1]]
        elif text == CLOSE:
            needs = needs[:-1]
        else:
            cut.append((needs, text))
    return cut


def title(kit: Kit, chosen: Collection[str]) -> str:
    named = [words for id, words in kit["parts"] if id in chosen]
    some = len(named) < len(kit["parts"])
    return (" · ".join(named) if some and len(named) <= MOST_NAMED else kit["titles"][len(named)])[:LONGEST_TITLE]


def kept(every: Sequence[Piece], chosen: Collection[str]) -> list[str]:
    def is_met(need: str) -> bool:
        return need[1:] not in chosen if need.startswith("!") else need in chosen

    return [text for needs, text in every if all(map(is_met, needs))]


def assemble(kit: Kit, chosen: Collection[str], site: Files, count: str = "code") -> Files:
    words = escape(title(kit, chosen))
    package = {name: site[name] for name in kept(kit["files"], chosen)}
    for name, text in kit["texts"].items():
        if wanted := kept(text, chosen):
            package[name] = "".join(wanted).replace(TITLE, words).replace(COUNT, count).encode()
    return package
