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
    s.Line(((-10.6, 0), (10.6, 0)), s.MUTED),
    *(s.Line(((n, -0.25), (n, 0.25)), s.MUTED, "hair") for n in range(-10, 11)),
    *(s.Text(str(n), (n, -1.35)) for n in range(-10, 11, 2)),
)


def scene(p: Parameters) -> s.Scene:
    a, b = p.a, p.b
    gap = distance_on_line(a, b)
    middle = (a + b) / 2
    shapes: list[s.Shape] = [
        *RULER,
        s.Arrow((b, 3.2), tail=(a, 3.2), role=s.X),
        s.Line(((a, -2.5), (a, -3.1), (b, -3.1), (b, -2.5)), s.DISTANCE, "bold"),
        s.Label("a", (a, 0.45), s.INK, toward=(-0.3 if a <= b else 0.3, 1)),
        s.Label("b", (b, 0.45), s.INK, toward=(0.3 if a <= b else -0.3, 1)),
        s.Label(f"b − a = {short(b - a)}", (middle, 3.4), s.X),
        s.Label(tr(f"distance = {short(gap)}"), (middle, -3.2), s.DISTANCE, toward=(0, -1)),
    ]
    handles = [s.Handle((a, 0), tr("Point a"), ("a",), snap=0.5), s.Handle((b, 0), tr("Point b"), ("b",), snap=0.5)]

    if a == b:
        where = tr("They are on the same spot, so both differences are zero.")
    elif b > a:
        where = tr("b is to the right of a, so b − a is positive.")
    else:
        where = tr("b is to the left of a, so b − a is negative.")
    places = tr(f"a is at {short(a)} and b at {short(b)}.")
    how_far = tr(f"The distance is {short(gap)}.")
    return s.Scene(
        panels=[s.Panel(s.View(-11.5, 11.5, -5.75, 5.75, aspect=0.5), shapes, handles)],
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
