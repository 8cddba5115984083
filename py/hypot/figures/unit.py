"""A vector and its unit vector, in a view that never zooms."""

from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Slider
from hypot.figure import Figure
from hypot.formats import short, vector
from hypot.vectors import length, normalize
from hypot.words import tr


class Parameters(NamedTuple):
    x: Annotated[float, Slider("x", -4.6, 4.6, role=s.X)] = 2
    y: Annotated[float, Slider("y", -3.5, 3.5, role=s.Y)] = 1.5


def scene(p: Parameters) -> s.Scene:
    v = (p.x, p.y)
    size, unit = length(v), normalize(v)

    shapes: list[s.Shape] = [s.Grid(numbered=2), s.Circle(1, role=s.UNIT, stroke="dashed", fill=0.07)]
    shapes.append(s.Caption(tr(f"length of v: {short(size, 3)}"), s.DISTANCE))
    if unit is None:
        shapes.append(s.Label(tr("no direction"), (0, -1), s.WRONG, toward=(0, -1)))
        words = tr(f"v is {vector(v)}, of length {short(size, 3)}. normalize finds no direction, and returns None.")
    else:
        arrows = [s.Arrow(v, role=s.DISTANCE), s.Arrow(unit, role=s.UNIT, stroke="heavy")]
        shapes += arrows if size > 1 else [arrows[1], arrows[0]]  # the shorter one on top
        shapes += [
            s.Label(f"v = {vector(v)}", v, s.DISTANCE, toward=(v[1], -v[0]) if size < 1.3 else v),
            s.Label(tr(f"unit {vector(unit)}"), unit, s.UNIT, toward=(-unit[1], unit[0])),
        ]
        words = tr(f"v is {vector(v)}, of length {short(size, 3)}. Its unit vector is {vector(unit)}.")
    handle = s.Handle(v, tr("Tip of v"), ("x", "y"), s.DISTANCE, snap=0.5, main=True)
    return s.Scene(
        panels=[s.Panel(s.plane(3.1, aspect=0.76), shapes, [handle])],
        readouts={
            "length": s.Readout(short(size, 3), tr("length of v"), s.DISTANCE),
            "unit": s.Readout("None" if unit is None else vector(unit), tr("unit vector"), s.UNIT, wide=True),
        },
        description=words,
    )


FIGURE = Figure(
    title=tr("The unit vector"),
    teaches=tr("Dividing a vector by its length keeps its direction and makes its length 1, except at zero."),
    hint=tr("Drag the tip of v, through the middle too."),
    math="normalize",
    parameters=Parameters,
    scene=scene,
    presets={tr("Long"): {"x": 4, "y": 3}, tr("Short"): {"x": 0.4, "y": 0.3}, tr("Zero"): {"x": 0, "y": 0}},
)
