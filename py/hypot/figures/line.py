"""Two points on a number line. Their difference has a sign; their distance has none."""

from typing import Annotated, NamedTuple

from hypot.controls import Slider
from hypot.figure import Figure
from hypot.formats import short
from hypot.scene import DISTANCE, INK, MUTED, Arrow, Handle, Label, Line, Panel, Readout, Scene, Shape, Text, View, X
from hypot.vectors import distance_on_line


class Parameters(NamedTuple):
    a: Annotated[float, Slider("Point a", -10, 10)] = -3
    b: Annotated[float, Slider("Point b", -10, 10)] = 4


RULER: tuple[Shape, ...] = (
    Line(((-10.6, 0), (10.6, 0)), MUTED),
    *(Line(((n, -0.25), (n, 0.25)), MUTED, "hair") for n in range(-10, 11)),
    *(Text(str(n), (n, -1.35)) for n in range(-10, 11, 2)),
)


def scene(p: Parameters) -> Scene:
    a, b = p.a, p.b
    gap = distance_on_line(a, b)
    middle = (a + b) / 2
    shapes: list[Shape] = [
        *RULER,
        Arrow((b, 3.2), tail=(a, 3.2), role=X),
        Line(((a, -2.5), (a, -3.1), (b, -3.1), (b, -2.5)), DISTANCE, "bold"),
        Label("a", (a, 0.45), INK, toward=(-0.3 if a <= b else 0.3, 1)),
        Label("b", (b, 0.45), INK, toward=(0.3 if a <= b else -0.3, 1)),
        Label(f"b − a = {short(b - a)}", (middle, 3.4), X),
        Label(f"distance = {short(gap)}", (middle, -3.2), DISTANCE, toward=(0, -1)),
    ]
    handles = [Handle((a, 0), "Point a", ("a",), snap=0.5), Handle((b, 0), "Point b", ("b",), snap=0.5)]

    if a == b:
        where = "They are on the same spot, so both differences are zero."
    else:
        side, sign = ("right", "positive") if b > a else ("left", "negative")
        where = f"b is to the {side} of a, so b − a is {sign}."
    return Scene(
        panels=[Panel(View(-11.5, 11.5, -5.75, 5.75, aspect=0.5), shapes, handles)],
        readouts={
            "difference": Readout(short(b - a), "b − a", X),
            "reverse": Readout(short(a - b), "a − b"),
            "distance": Readout(short(gap), "distance", DISTANCE),
        },
        description=f"a is at {short(a)} and b at {short(b)}. {where} The distance is {short(gap)}.",
    )


FIGURE = Figure(
    title="Distance on a line",
    teaches="A difference has a sign, and a distance has none.",
    hint="Drag a or b, or click the line to put the nearer one there.",
    math="distance_on_line",
    parameters=Parameters,
    scene=scene,
    presets={"Swapped": {"a": 4, "b": -3}, "Both negative": {"a": -9, "b": -2}},
)
