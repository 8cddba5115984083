"""Two circles overlap when their centres are closer than their radii added together."""

from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Slider
from hypot.figure import Figure
from hypot.formats import compared
from hypot.vectors import circles_overlap, distance_squared
from hypot.words import tr


class Parameters(NamedTuple):
    x: Annotated[float, Slider("B, x", -7.8, 7.8, role=s.X)] = 4
    y: Annotated[float, Slider("B, y", -5.7, 5.7, role=s.Y)] = 2
    a: Annotated[float, Slider(tr("Radius a"), 0.5, 2.5, role=s.RADIUS)] = 2
    b: Annotated[float, Slider(tr("Radius b"), 0.5, 2.5, role=s.RADIUS)] = 1.5


def scene(p: Parameters) -> s.Scene:
    centre, reach = (p.x, p.y), p.a + p.b
    d_squared, limit = distance_squared(centre, s.ORIGIN), reach * reach
    overlap = circles_overlap(s.ORIGIN, p.a, centre, p.b)

    left, right = compared(d_squared, limit)
    role = s.WRONG if overlap else s.RADIUS
    edge_a, edge_b = (-0.8 * p.a, -0.6 * p.a), (p.x + 0.8 * p.b, p.y - 0.6 * p.b)
    shapes: list[s.Shape] = [
        s.Grid(axes=False),
        s.Caption(tr("hit!") if overlap else tr("no hit")),
        s.Circle(reach, role=s.MUTED, stroke="dashed"),
        s.Circle(p.a, s.ORIGIN, role, "bold", fill=0.25 if overlap else 0.08),
        s.Circle(p.b, centre, role, "bold", fill=0.25 if overlap else 0.08),
        s.Line((s.ORIGIN, edge_a), s.RADIUS),
        s.Line((centre, edge_b), s.RADIUS),
        s.Line((s.ORIGIN, centre), s.DISTANCE, "bold"),
        s.Dot(s.ORIGIN),
        s.Label(f"d² = {left}", (p.x / 2, p.y / 2), s.DISTANCE, toward=(p.y, -p.x)),
        s.Label("A", s.ORIGIN, toward=(-1, 1)),
        s.Label("B", centre, toward=(0, 1)),
        s.Label("a", edge_a, s.RADIUS, toward=edge_a),
        s.Label("b", edge_b, s.RADIUS, toward=(1, -1)),
        s.Label(f"(a + b)² = {right}", (-0.6 * reach, 0.8 * reach), s.MUTED, toward=(-1, 1)),
    ]
    handles = [
        s.Handle(centre, tr("Centre of B"), ("x", "y"), s.DISTANCE, main=True),
        s.Handle(edge_a, tr("Edge of A"), ("a",), s.RADIUS, kind="radius"),
        s.Handle(edge_b, tr("Edge of B"), ("b",), s.RADIUS, kind="radius", origin=centre),
    ]

    if overlap != (d_squared < limit):
        words = tr(f"d² is {left} and (a + b)² is {right}, yet circles_overlap returns {overlap}.")
    elif d_squared == limit:
        words = tr(f"d² and (a + b)² are both {left}. The circles just touch, which is not a hit.")
    elif abs(d_squared - limit) < 1e-9:
        words = tr("The circles just touch, and the last digits decide whether that is a hit.")
    elif overlap:
        words = tr(f"{left} is less than {right}, so the circles overlap.")
    else:
        words = tr(f"{left} is more than {right}, so there is a gap between the circles.")
    return s.Scene(
        panels=[s.Panel(s.plane(5.1, aspect=0.74), shapes, handles)],
        readouts={
            "d_squared": s.Readout(left, "d²", s.DISTANCE, wide=True),
            "reach_squared": s.Readout(right, "(a + b)²", s.RADIUS, wide=True),
            "overlap": s.Readout(str(overlap), "d² < (a + b)²"),
        },
        description=words,
    )


FIGURE = Figure(
    title=tr("Do they collide?"),
    teaches=tr("Two circles overlap when their centres are within the sum of the radii. Add first, then square."),
    hint=tr("Drag B, or the edge of either circle."),
    math="circles_overlap",
    parameters=Parameters,
    scene=scene,
    presets={
        tr("A hit"): {"x": 3, "y": 1, "a": 2, "b": 1.5},
        tr("Just touching"): {"x": 3.5, "y": 0, "a": 2, "b": 1.5},
    },
)
