"""The picture in docs/authoring.md. `python -m support.shapes` draws it again."""

from typing import get_args

from hypot import scene as s
from hypot.build.authoring.figures import ROLES
from support.tools import ROOT

PICTURE = ROOT / "docs" / "shapes.svg"


def sampler() -> s.Scene:
    def names(words, y, start=1.2, step=2.4):
        return [s.Text(word, (start + n * step, y), font="code") for n, word in enumerate(words)]

    shapes = [
        s.Caption("Caption, over a Grid"),
        s.Grid(axes=False),
        s.Line(((0.5, 3.4), (1, 4.4), (1.5, 3.7), (2, 4.5)), s.X, "bold"),
        s.Arrow((4.3, 4.5), (2.9, 3.4), s.UNIT),
        s.Polygon(((5.2, 3.4), (6.8, 3.4), (6.8, 4.6)), s.DISTANCE, "thin"),
        s.Circle(0.65, (8.4, 4), s.RADIUS, fill=0.1),
        s.Boxes(((10.1, 3.4, 10.7, 4), (10.9, 3.4, 11.5, 4.6)), s.RAW),
        *names(("Line", "Arrow", "Polygon", "Circle", "Boxes"), 2.8),
        s.Dot((1.2, 1.5), s.Y),
        s.Text("words", (3.6, 1.5), s.INK),
        s.Dot((6, 1.1), s.MUTED, "ring"),
        s.Label("beside it", (6, 1.1), s.WRONG),
        *names(("Dot", "Text", "Label", "Handle"), 0.5),
    ]
    marks, strokes = get_args(s.Mark), get_args(s.Stroke)[1:]
    styles = [s.Dot((1.2 + n % 5 * 2.4, 7.3 - n // 5 * 1.7), s.UNIT, mark) for n, mark in enumerate(marks)]
    styles += names(marks[:5], 6.6) + names(marks[5:], 4.7)
    styles += [s.Line(((0.4 + n * 2.4, 3.6), (2 + n * 2.4, 3.6)), stroke=stroke) for n, stroke in enumerate(strokes)]
    styles += names(strokes, 3.1)
    styles += [
        s.Text(role.upper(), (1.5 + n % 4 * 3, 2.1 - n // 4 * 0.7), role, font="label")
        for n, role in enumerate(ROLES[:-1])
    ]
    handle = s.Handle((8.4, 1.5), "A handle", ("x", "y"), s.DISTANCE)
    panels = [s.Panel(s.View(0, 12, 0, 5.7, 5.7 / 12), shapes, [handle]), s.Panel(s.View(0, 12, 0.2, 8, 0.65), styles)]
    return s.Scene(panels, {}, "Every shape, mark, stroke and role, with its name.")


if __name__ == "__main__":
    PICTURE.write_text(sampler()._repr_svg_(), encoding="utf-8")
