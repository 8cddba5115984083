"""A scene as a picture that needs no style sheet, for a notebook. Its colours are those of the light theme."""

import re
from collections.abc import Sequence
from html import escape

from hypot.drawing.painter import Painter
from hypot.drawing.pen import PAPER
from hypot.drawing.svg import to_svg
from hypot.paths import STATIC
from hypot.shapes import Panel

PIXELS = 520
FONTS = {
    "small": 'font-family="sans-serif"',
    "label": 'font-family="sans-serif" font-weight="600"',
    "code": 'font-family="monospace"',
}


def picture(panels: Sequence[Panel], description: str) -> str:
    theme = (STATIC / "css" / "theme.css").read_text(encoding="utf-8")
    colours = dict(re.findall(r"--(\w+): light-dark\((#\w+)", theme))

    def paint(element: re.Match[str]) -> str:
        tag, role, font, rest = element.groups()
        colour = colours.get(role, colours["ink"])
        if not font:
            return f"<{tag}{rest.replace('currentColor', colour)}"
        halo = f'stroke="{colours[PAPER]}" stroke-width="36" paint-order="stroke"'
        return f'<{tag} fill="{colour}" {halo} {FONTS[font]}{rest}'

    poster = re.sub(r'<(path|text) class="q-(\w+) ?(\w*)"([^>]*)', paint, to_svg(Painter().draw(panels)))
    opening, _, body = poster.partition(">")
    width, height = map(int, re.findall(r"\d+", opening)[2:])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{PIXELS}" '
        f'height="{PIXELS * height // width}" role="img" stroke-linecap="round" stroke-linejoin="round">'
        f'<title>{escape(description)}</title><rect width="100%" height="100%" fill="{colours[PAPER]}"/>{body}'
    )
