"""Formulas as MathML. build/typefaces.py has the glyphs that they need."""

import re
from collections.abc import Mapping
from xml.etree import ElementTree

from latex2mathml.converter import convert
from markupsafe import Markup

from hypot.build.errors import BACKSLASHES, AuthorError
from hypot.formats import typeset
from hypot.scene import Readout

# What a single backslash makes of the letter after it, in Python and in Jinja.
ESCAPES = {"\a": "a", "\b": "b", "\f": "f", "\v": "v", "\t": "t", "\r": "r", "\n": "n"}


def _unknown_commands(root: ElementTree.Element) -> list[str]:
    """The converter leaves these as they were written."""
    texts = [node.text or "" for node in root.iter() if node.tag.endswith("mi")]
    return [text for text in texts if re.fullmatch(r"\\[A-Za-z]+", text)]


def _is_command(name: str) -> bool:
    try:
        return not _unknown_commands(ElementTree.fromstring(convert(f"\\{name}{{a}}{{b}}")))
    except Exception:  # it knows the command, and wants something else round it
        return True


def _converted(latex: str, block: bool) -> ElementTree.Element:
    for escape, letters in re.findall(f"([{''.join(ESCAPES)}])([A-Za-z]*)", latex):
        command = ESCAPES[escape] + letters
        if escape not in "\t\r\n" or (letters and _is_command(command)):  # a formula may hold tabs and line ends
            raise AuthorError(f"The backslash of \\{command} is lost before it reaches the formula. {BACKSLASHES}")
    try:
        root = ElementTree.fromstring(convert(latex, display="block" if block else "inline"))
    except Exception as error:  # the converter's errors have no class in common
        cure = "Check that its braces are closed, and that each command has its arguments."
        raise AuthorError(f"This formula cannot be read ({type(error).__name__}). {cure}") from None
    for command in _unknown_commands(root):
        raise AuthorError(f"{command} is no LaTeX command that a formula can use. Check its spelling.")
    return root


def mathml(
    latex: str,
    block: bool = False,
    figure: str = "",
    readouts: Mapping[str, Readout] = {},
    words: Mapping[str, str] = {},
) -> Markup:
    r"""\class{role}{…} takes that quantity's colour, and \text{@name} is one of `words`, or the figure's readout."""
    root = _converted(latex, block)
    for node in root.iter():
        node.tag = node.tag.rpartition("}")[2]
        if "class" in node.attrib:
            node.set("class", f"q-{node.get('class')}")
        slot = re.fullmatch(r"@(\w+)", node.text or "")
        if slot and slot[1] in words:
            node.text = words[slot[1]]
        elif slot:
            node.tag, node.text = "mn", typeset(readouts[slot[1]].text)
            node.set("data-readout", f"{figure}.{slot[1]}")
    return Markup(ElementTree.tostring(root, encoding="unicode", short_empty_elements=False))
