"""A drawing as SVG, for posters. Colours come from the page's style sheet, by class."""

import html
import json
from typing import Any

from hypot.drawing.measuring import WIDEST, full_width
from hypot.drawing.pen import FONT_SIZES, WIDTH


def _path(outline: str, role: str, width: int, dashed: int, fill: float) -> str:
    paint = f'fill="currentColor" fill-opacity="{fill:g}"' if fill else 'fill="none"'
    if width:
        paint += f' stroke="currentColor" stroke-width="{width:d}"'
    if dashed:
        paint += ' stroke-dasharray="55 40" stroke-linecap="butt"'
    return f'<path class="q-{html.escape(role)}" d="{html.escape(outline)}" {paint}/>'


def _text(words: str, role: str, x: int, y: int, align: str, font: str) -> str:
    size = FONT_SIZES[font]
    squeezed = f' textLength="{WIDEST}" lengthAdjust="spacingAndGlyphs"' if full_width(words, font) > WIDEST else ""
    return (
        f'<text class="q-{html.escape(role)} {font}" x="{x:d}" y="{y + size * 0.35:g}" font-size="{size}" '
        f'text-anchor="{html.escape(align)}"{squeezed}>{html.escape(words)}</text>'
    )


def to_svg(drawing: str) -> str:
    panels: list[Any] = json.loads(drawing)
    parts = []
    for top, height, calls in panels:
        body = "".join((_path if kind == "path" else _text)(*call) for kind, *call in calls)
        rule = _path(f"M0 0H{WIDTH}", "faint", 20, 0, 0) if top else ""
        parts.append(f'<svg y="{top}" width="{WIDTH}" height="{height}">{body}{rule}</svg>')
    total = sum(height for _, height, _ in panels)
    return f'<svg viewBox="0 0 {WIDTH} {total}" aria-hidden="true">{"".join(parts)}</svg>'
