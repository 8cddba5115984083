"""One range check made two ways: d against r, and d² against r²."""

from math import sqrt
from typing import Annotated, NamedTuple

from hypot.controls import Slider, Switch
from hypot.figure import Figure
from hypot.formats import number, short, vector
from hypot.scene import (
    DISTANCE,
    INK,
    MUTED,
    ORIGIN,
    RADIUS,
    WRONG,
    Boxes,
    Circle,
    Dot,
    Grid,
    Handle,
    Label,
    Line,
    Panel,
    Readout,
    Scene,
    Shape,
    Text,
    View,
    X,
    Y,
    plane,
)
from hypot.vectors import distance, distance_squared, is_within


class Parameters(NamedTuple):
    x: Annotated[float, Slider("x", -15, 15, role=X)] = 2
    y: Annotated[float, Slider("y", -15, 15, role=Y)] = 3
    r: Annotated[float, Slider("Radius r", 0, 15, role=RADIUS)] = 5
    inclusive: Annotated[bool, Switch("Count the edge as inside: <=")] = False
    trap: Annotated[bool, Switch("Forget to square r")] = False


def gauge(y: float, name: str, value: float, mark_name: str, mark: float, inside: bool) -> list[Shape]:
    """A bar, scaled so that its mark is always in the middle."""
    filled = min(value / mark, 2) if mark else 2 * bool(value)
    return [
        Boxes(((0, y, 2, y + 0.3),), MUTED, "hair", fill=0.08),
        Boxes(((0, y, filled, y + 0.3),), DISTANCE),
        Line(((1, y - 0.1), (1, y + 0.4)), RADIUS, "heavy"),
        Text(f"{name} = {short(value)}", (0, y + 0.66), DISTANCE, "start", "label"),
        Text(f"{mark_name} = {short(mark)}", (1, y + 0.66), RADIUS, "middle", "label"),
        Text("inside" if inside else "outside", (2, y + 0.66), INK, "end", "label"),
    ]


def scene(p: Parameters) -> Scene:
    point = (p.x, p.y)
    d, d_squared = distance(point, ORIGIN), distance_squared(point, ORIGIN)
    by_root = d <= p.r if p.inclusive else d < p.r
    if p.trap:
        limit, limit_name = p.r, "r"
        by_square = d_squared <= p.r if p.inclusive else d_squared < p.r
    else:
        limit, limit_name = p.r * p.r, "r²"
        by_square = is_within(point, ORIGIN, p.r, inclusive=p.inclusive)

    edge = (p.r * 0.8, p.r * -0.6)
    aside = (-p.y - p.x / 2, p.x - p.y / 2)  # and a little inward: clear of both the line and the edge
    shapes: list[Shape] = [
        Grid(numbered=5),
        Circle(p.r, role=RADIUS, stroke="bold", fill=0.08),
        Line((ORIGIN, edge), RADIUS, "dashed"),
        Line((ORIGIN, point), DISTANCE, "bold"),
        Dot(ORIGIN),
        Label(vector(point), point, DISTANCE, toward=aside if d < p.r else point),
        Label(f"r = {short(p.r)}", edge, RADIUS, toward=edge),
    ]
    if p.trap:
        shapes += [
            Circle(sqrt(p.r), role=WRONG, stroke="dashed", fill=0.12),
            Label("d² < r", (0, -sqrt(p.r)), WRONG, toward=(-0.4, -1)),
        ]
    handles = [
        Handle(point, "The point", ("x", "y"), DISTANCE),
        Handle(edge, "The circle's edge", ("r",), RADIUS, kind="radius"),
    ]
    view = plane(max(6, abs(p.x) * 0.84, abs(p.y), p.r), aspect=0.84)
    gauges = [
        *gauge(1.45, "d", d, "r", p.r, by_root),
        *gauge(0.2, "d²", d_squared, limit_name, limit, by_square),
    ]

    place = "inside" if by_root else "outside"
    if by_root == by_square and d == p.r:
        verdict = f"is exactly on the edge. Both tests count that as {place}."
    elif by_root == by_square:
        verdict = f"is {place} the circle of radius {short(p.r)}. Both tests agree."
    elif p.trap:
        verdict = f"is {place}, but the trap disagrees: it tests a circle of radius {short(sqrt(p.r))}."
    elif abs(d - p.r) < 1e-9:
        verdict = f"is on the edge, and rounding makes the tests differ: d = {d}, d² = {d_squared}, r² = {limit}."
    else:
        verdict = f"is {place} by the root, but the squares disagree."
    sign = "<=" if p.inclusive else "<"
    return Scene(
        panels=[Panel(view, shapes, handles), Panel(View(-0.1, 2.1, -0.1, 2.55, aspect=0.3), gauges)],
        readouts={
            "d": Readout(number(d, 4), "d", DISTANCE),
            "d_squared": Readout(number(d_squared), "d²", DISTANCE),
            "r_squared": Readout(number(p.r * p.r), "r²", RADIUS),
            "by_root": Readout(str(by_root), f"d {sign} r"),
            "by_square": Readout(str(by_square), f"d² {sign} {limit_name}"),
        },
        description=f"{vector(point)} {verdict}",
    )


FIGURE = Figure(
    title="In range, without a root",
    teaches="Comparing squares gives the same verdict as comparing distances, if both sides are squared.",
    hint="Drag the point across the edge, or drag the edge.",
    math="is_within",
    parameters=Parameters,
    scene=scene,
    presets={
        "On the edge": {"x": 3, "y": 4, "r": 5, "trap": False},
        "The trap": {"x": 2, "y": 3, "r": 5, "trap": True},
        "Rounding": {"x": 0.5, "y": 1.2, "r": 1.3, "inclusive": False, "trap": False},
    },
)
