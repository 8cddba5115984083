"""Formulas as MathML, and the few glyphs of a math typeface that they need."""

import io
import re
from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree

from fontTools import subset
from latex2mathml.converter import convert
from markupsafe import Markup

from hypot.formats import typeset
from hypot.scene import Readout
from hypot.site import files, npm
from hypot.site.cache import cached

MATH_FACE = "@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2"
# Browsers draw a lone letter in its mathematical italic form. Italic h has a code point of its own.
GLYPHS = "0123456789.,()|+−=<>≤≥±·×/…√‖%e^ˆ∞Δℎ " + "".join(map(chr, range(0x1D44E, 0x1D468)))  # noqa: RUF001
GLYPHS += "abcdfghijklmnopqrstuvwxyz-\N{NO-BREAK SPACE}\N{COMBINING CIRCUMFLEX ACCENT}"


def mathml(latex: str, block: bool = False, figure: str = "", readouts: Mapping[str, Readout] = {}) -> Markup:
    r"""\class{role}{…} takes that quantity's colour, and \text{@name} is the figure's readout."""
    root = ElementTree.fromstring(convert(latex, display="block" if block else "inline"))
    for node in root.iter():
        node.tag = node.tag.rpartition("}")[2]
        if "class" in node.attrib:
            node.set("class", f"q-{node.get('class')}")
        if slot := re.fullmatch(r"@(\w+)", node.text or ""):
            node.tag, node.text = "mn", typeset(readouts[slot[1]].text)
            node.set("data-readout", f"{figure}.{slot[1]}")
    return Markup(ElementTree.tostring(root, encoding="unicode", short_empty_elements=False))


def math_face() -> bytes:
    whole = (npm.packages() / MATH_FACE).read_bytes()

    def make(folder: Path) -> None:
        options = subset.Options(flavor="woff2", layout_features=["ssty"], hinting=False)
        font = subset.load_font(io.BytesIO(whole), options)
        cutter = subset.Subsetter(options)
        cutter.populate(text=GLYPHS)
        cutter.subset(font)
        subset.save_font(font, folder / "math.woff2", options)

    return files.read(cached("typeface", {"font": whole, "glyphs": GLYPHS.encode()}, make))["math.woff2"]
