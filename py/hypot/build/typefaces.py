"""The two typefaces, cut down to what the pages use.

Each function imports fontTools itself, since that takes a tenth of an unchanged build's time.
"""

import io

from hypot.tools import npm
from hypot.tools.cache import cached

TEXT_FACE = "@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2"
TEXT_WEIGHTS = (400, 700)  # as in static/css/theme.css
MATH_FACE = "@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2"
# Browsers draw a lone letter in its mathematical italic form. Italic h has a code point of its own.
GLYPHS = "0123456789.,()|+−=<>≤≥±·×/…√‖%e^ˆ∞Δℎ " + "".join(map(chr, range(0x1D44E, 0x1D468)))  # noqa: RUF001
GLYPHS += "abcdfghijklmnopqrstuvwxyz-\N{NO-BREAK SPACE}\N{COMBINING CIRCUMFLEX ACCENT}"


@cached
def text_face() -> bytes:
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    font = instantiateVariableFont(TTFont(npm.packages() / TEXT_FACE, recalcTimestamp=False), {"wght": TEXT_WEIGHTS})
    for record in font["name"].names:  # the licence forbids a changed copy to use the name "Source"
        record.string = str(record).replace("Source Serif 4", "Hypot Text").replace("SourceSerif4", "HypotText")
    written = io.BytesIO()
    font.save(written)
    return written.getvalue()


@cached
def math_face() -> bytes:
    from fontTools import subset

    options = subset.Options(flavor="woff2", layout_features=["ssty"], hinting=False)
    font = subset.load_font(npm.packages() / MATH_FACE, options)
    cutter = subset.Subsetter(options)
    cutter.populate(text=GLYPHS)
    cutter.subset(font)
    written = io.BytesIO()
    subset.save_font(font, written, options)
    return written.getvalue()
