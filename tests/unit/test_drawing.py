import json
from math import inf, nan
from xml.etree import ElementTree

import pytest

from hypot.drawing.labels import place_text
from hypot.drawing.painter import Painter
from hypot.drawing.pen import Pen
from hypot.drawing.svg import to_svg
from hypot.figure import load
from hypot.formats import typeset
from hypot.scene import Arrow, Circle, Grid, Label, Line, Panel, Text, plane


def texts(panel):
    [(_, _, calls)] = json.loads(Painter().draw([panel]))
    return {call[1]: place_text(*call[1:])[1] for call in calls if call[0] == "text"}


def test_nan_infinity_and_markup_are_safe_to_draw():
    shapes = [Arrow((nan, 1)), Circle(inf), Label("x", (inf, 0)), Text("<b>&", (0, 0)), Grid(step=1e-9)]
    drawing = Painter().draw([Panel(plane(1, 1), shapes)])
    assert len(drawing) < 5000
    assert [text.text for text in ElementTree.fromstring(to_svg(drawing)).iter("text")] == ["<b>&"]


def test_a_crowded_label_is_still_drawn():
    assert len(texts(Panel(plane(1, 0.2), [Label(f"label number {n}", (0, 0)) for n in range(30)]))) == 30


@pytest.mark.parametrize(
    ("name", "values"),
    [("radius", {"x": -6, "y": 0}), ("radius", {"x": 0, "y": 6}), ("triangle", {"bx": 10, "by": 10}), ("triangle", {})],
)
def test_labels_near_a_border_keep_off_the_lines(name, values):
    panel = load(name).still(**values).panels[0]
    pen, boxes = Pen(panel.view), texts(panel)
    for line in (shape for shape in panel.shapes if type(shape) is Line and shape.stroke != "hair"):
        (ax, ay), (bx, by) = pen.place(line.points[0]), pen.place(line.points[1])
        for label in (shape.text for shape in panel.shapes if type(shape) is Label):
            x, y, across, up = boxes[typeset(label)]
            along = [(ax + (bx - ax) * n / 200, ay + (by - ay) * n / 200) for n in range(201)]
            assert not any(abs(px - x) < across - 2 and abs(py - y) < up - 2 for px, py in along), label
