"""Unicode's invisible isolates, which keep math and untranslated words in order where a page runs right to left."""

import re

from selectolax.lexbor import LexborHTMLParser

from hypot.build.languages.messages import TOKEN, is_tag

LEFT_TO_RIGHT, RIGHT_TO_LEFT, ISOLATE, END = "\u2066", "\u2067", "\u2068", "\u2069"

RIGHT_TO_LEFT_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff"
ATOM, TAG = "\ue000", "\ue001"  # while a message is searched for math, these stand for its tokens
# A stretch with no such letter, that does not run on into another sentence or clause. A vector may have Arabic's
# own comma.
STRETCH = re.compile(f"(?:\\([-−\\d.\\s،]+\\)|(?![.:;!?]\\s)[^{RIGHT_TO_LEFT_LETTERS}{TAG}«»“”])+")
MATH = re.compile(rf"[-−+(\[|√]*[\w{ATOM}](?:.*[\w{ATOM}])?[)\]|%°²]*")
VECTOR = re.compile(r"\([−\d.e+-]+(,\s[−\d.e+-]+)+\)")
AS_WRITTEN = ("title", "option", "textarea", "style", "py-config", "pre", "code", "math", "svg")


def plain(text: str) -> str:
    return re.sub("[\u2066-\u2069]", "", text)


def isolated(text: str) -> str:
    return ISOLATE + text + END


def _isolated_math(math: re.Match[str]) -> str:
    """A bracket whose partner lies among the words round it belongs to those."""
    text, before, after = math[0], "", ""
    if text.startswith("(") and text.count("(") > text.count(")"):
        before, text = "(", text[1:]
    if text.endswith(")") and text.count(")") > text.count("("):
        text, after = text[:-1], ")"
    return before + isolated(text) + after


def with_math_in_order(message: str) -> str:
    """Each stretch of math, code and placeholders keeps its own order."""
    tokens = iter(TOKEN.findall(message))
    masked = TOKEN.sub(lambda token: TAG if is_tag(token[0]) else ATOM, message)
    marked = STRETCH.sub(lambda stretch: MATH.sub(_isolated_math, stretch[0]), masked)
    if marked != masked and TAG not in masked:  # it may be drawn in a picture, which runs left to right
        marked = RIGHT_TO_LEFT + marked + END
    return re.sub(f"[{ATOM}{TAG}]", lambda _: next(tokens, ""), marked)


def with_vectors_in_order(html: str) -> str:
    """A page in which each vector reads left to right, also one that the build has worked out."""
    page = LexborHTMLParser(html)
    tags = ", ".join(AS_WRITTEN)
    for element in page.css(f":not({tags}, :is({tags}) *)"):
        for node in list(element.iter(include_text=True)):
            if node.text_content and VECTOR.search(node.text_content):
                node.replace_with(VECTOR.sub(rf"{LEFT_TO_RIGHT}\g<0>{END}", node.text_content))
    return page.html or ""
