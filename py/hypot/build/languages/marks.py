"""Invisible characters that travel with a text through Python and scripts, until it reaches the page.

Some mark a message that was left in its original language: static/js/page/untranslated.ts does for a live page what
`finished` does here. The others keep math left to right among words that run right to left.
"""

import re
from html import escape

from hypot.build.languages.language import ENGLISH, Language
from hypot.build.languages.messages import TOKEN, is_tag

LEFT_TO_RIGHT, RIGHT_TO_LEFT, ISOLATE, END = "\u2066", "\u2067", "\u2068", "\u2069"
HYPOTS, LESSONS, CLOSE = f"\u2061{ISOLATE}", f"\u2062{ISOLATE}", f"{END}\u2063"  # whose words are untranslated
UNTRANSLATED = re.compile(f"{HYPOTS}|{LESSONS}|{CLOSE}")

RIGHT_TO_LEFT_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff"
ATOM, TAG = "\ue000", "\ue001"  # while a message is searched for math, these stand for its tokens
# A stretch with no such letter, that does not run on into another sentence or clause. A vector may have Arabic's
# own comma.
STRETCH = re.compile(f"(?:\\([-−\\d.\\s،]+\\)|(?![.:;!?]\\s)[^{RIGHT_TO_LEFT_LETTERS}{TAG}«»“”])+")
MATH = re.compile(rf"[-−+(\[|√]*[\w{ATOM}](?:.*[\w{ATOM}])?[)\]|%°²]*")
VECTOR = re.compile(r"\([−\d.e+-]+(,\s[−\d.e+-]+)+\)")

# Inside these, markup is not read, or is not ours to add to.
PIECE = re.compile(
    r"""(<(title|option|textarea|template|style|py-config|pre|code|math)\b(?:"[^"]*"|[^>"])*>)(.*?)(</\2>)"""
    r"""|<!--.*?-->|<(?:"[^"]*"|'[^']*'|[^>])*+>(?:</\w+>)?|[^<]+""",
    re.DOTALL,
)
SPOKEN = re.compile(r'\s(?:aria-label|title|alt|placeholder|content)="[^"]*"')


def plain(text: str) -> str:
    return re.sub("[\u2061-\u2069]", "", text)


def _isolated_math(math: re.Match[str]) -> str:
    """A bracket whose partner lies among the words round it belongs to those."""
    text, before, after = math[0], "", ""
    if text.startswith("(") and text.count("(") > text.count(")"):
        before, text = "(", text[1:]
    if text.endswith(")") and text.count(")") > text.count("("):
        text, after = text[:-1], ")"
    return f"{before}{ISOLATE}{text}{END}{after}"


def isolated(message: str) -> str:
    """For a language that runs right to left. Each stretch of math, code and placeholders keeps its own order."""
    tokens = iter(TOKEN.findall(message))
    masked = TOKEN.sub(lambda token: TAG if is_tag(token[0]) else ATOM, message)
    marked = STRETCH.sub(lambda stretch: MATH.sub(_isolated_math, stretch[0]), masked)
    if marked != masked and TAG not in masked:  # it may be drawn in a picture, which runs left to right
        marked = RIGHT_TO_LEFT + marked + END
    return re.sub(f"[{ATOM}{TAG}]", lambda _: next(tokens, ""), marked)


def finished(html: str, page: Language, written_in: Language) -> str:
    """A page in which each untranslated message has its `lang`, and each vector reads left to right."""
    if page.direction == "ltr" and not UNTRANSLATED.search(html):
        return html
    languages = {HYPOTS: ENGLISH, LESSONS: written_in}
    attributes = {mark: f' lang="{escape(language.code)}"' for mark, language in languages.items()}
    in_picture = False

    def tag(opening: str, content: str, takes_lang: bool) -> str:
        marks = UNTRANSLATED.findall(content or "".join(SPOKEN.findall(opening)))
        opening = SPOKEN.sub(lambda attribute: UNTRANSLATED.sub("", attribute[0]), opening)
        if marks and takes_lang and " lang=" not in opening:
            return re.sub(r"^<[\w-]+", lambda name: name[0] + attributes.get(marks[0], ""), opening)
        return opening

    def span(mark: re.Match[str]) -> str:
        name = "tspan" if in_picture else "span"
        if mark[0] == CLOSE:
            return f"</{name}>"
        return f'<{name}{attributes[mark[0]]} dir="{languages[mark[0]].direction}">'

    def piece(found: re.Match[str]) -> str:
        nonlocal in_picture
        text = found[0]
        if found[1]:
            return tag(found[1], found[3], True) + UNTRANSLATED.sub("", found[3]) + found[4]
        if text.startswith("<"):
            in_picture = (in_picture or bool(re.match(r"<text\b", text))) and "</text>" not in text
            is_empty = bool(re.match(r"<(input|img|meta)\b|<(\w+)\b.*</\2>$", text, re.DOTALL))
            return tag(text, "", takes_lang=is_empty)  # or the words inside it would take that language too
        if page.direction == "rtl" and not in_picture:
            text = VECTOR.sub(lambda vector: LEFT_TO_RIGHT + vector[0] + END, text)
        return UNTRANSLATED.sub(span, text)

    return PIECE.sub(piece, html)
