"""Two points on a number line. Their difference has a sign; their distance has none."""

from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Slider
from hypot.figure import Figure
from hypot.formats import short
from hypot.vectors import distance_on_line
from hypot.words import tr


class Parameters(NamedTuple):
    a: Annotated[float, Slider(tr("Point a"), -10, 10)] = -3
    b: Annotated[float, Slider(tr("Point b"), -10, 10)] = 4


RULER: tuple[s.Shape, ...] = (
    s.Boxes(((-12, -8, 12, 0),), s.MUTED, fill=0.07),
    s.Line(((-10.6, 0), (10.6, 0)), s.MUTED),
    *(s.Line(((n, -0.25), (n, 0.25)), s.MUTED, "hair") for n in range(-10, 11)),
    *(s.Text(str(n), (n, -1.35)) for n in range(-10, 11, 2)),
)


def door(x: float) -> list[s.Shape]:
    outline = ((x - 0.9, 0), (x - 0.9, 3.6), (x + 0.9, 3.6), (x + 0.9, 0))
    return [s.Polygon(outline, s.RAW, "thin", fill=0.18), s.Circle(0.12, (x + 0.5, 1.7), s.RAW, "none", fill=1)]


def scene(p: Parameters) -> s.Scene:
    a, b = p.a, p.b
    gap = distance_on_line(a, b)
    middle = (a + b) / 2
    shapes: list[s.Shape] = [
        *RULER,
        *door(b),
        s.Dot((a, 1.4), s.UNIT, "hero"),
        s.Arrow((b, 5.2), tail=(a, 5.2), role=s.X),
        s.Line(((a, -2.6), (a, -3.4), (b, -3.4), (b, -2.6)), s.DISTANCE, "bold"),
        s.Label(f"a = {short(a)}", (a, 1.4), s.INK, toward=(-1 if a <= b else 1, 0)),
        s.Label(f"b = {short(b)}", (b + (0.8 if a <= b else -0.8), 1.4), s.INK, toward=(1 if a <= b else -1, 0)),
        s.Label(f"b − a = {short(b - a)}", (middle, 5.4), s.X),
        s.Label(tr(f"distance = {short(gap)}"), (middle, -3.5), s.DISTANCE, toward=(0, -1)),
    ]
    handles = [
        s.Handle((a, 0), tr("Point a"), ("a",), snap=0.5, main=True),
        s.Handle((b, 0), tr("Point b"), ("b",), snap=0.5, main=True),
    ]

    if a == b:
        where = tr("They are on the same spot, so both differences are zero.")
    elif b > a:
        where = tr("b is to the right of a, so b − a is positive.")
    else:
        where = tr("b is to the left of a, so b − a is negative.")
    places = tr(f"a is at {short(a)} and b at {short(b)}.")
    how_far = tr(f"The distance is {short(gap)}.")
    return s.Scene(
        panels=[s.Panel(s.View(-11.5, 11.5, -6.58, 8.6, aspect=0.66), shapes, handles)],
        readouts={
            "difference": s.Readout(short(b - a), "b − a", s.X),
            "reverse": s.Readout(short(a - b), "a − b"),
            "distance": s.Readout(short(gap), tr("distance"), s.DISTANCE),
        },
        description=f"{places} {where} {how_far}",
    )


FIGURE = Figure(
    title=tr("Distance on a line"),
    teaches=tr("A difference has a sign, and a distance has none."),
    hint=tr("Drag a or b, or click the line to put the nearer one there."),
    math="distance_on_line",
    parameters=Parameters,
    scene=scene,
    presets={tr("Both negative"): {"a": -9, "b": -2}},
    swaps={tr("Swapped"): ("a", "b")},
)
