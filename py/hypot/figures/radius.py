"""One range check made two ways: d against r, and d² against r²."""

from math import sqrt
from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Slider, Switch
from hypot.figure import Figure
from hypot.formats import compared, number, short, vector
from hypot.vectors import distance, distance_squared, is_within
from hypot.words import tr


class Parameters(NamedTuple):
    x: Annotated[float, Slider("x", -15, 15, role=s.X)] = 2
    y: Annotated[float, Slider("y", -15, 15, role=s.Y)] = 3
    r: Annotated[float, Slider(tr("Radius r"), 0, 15, role=s.RADIUS)] = 5
    inclusive: Annotated[bool, Switch(tr("Count the edge as inside: <="))] = False
    trap: Annotated[bool, Switch(tr("Forget to square r"))] = False


def gauge(y: float, name: str, value: float, mark_name: str, mark: float, inside: bool) -> list[s.Shape]:
    """A bar, scaled so that its mark is always in the middle."""
    filled = min(value / mark, 2) if mark else 2 * bool(value)
    value_text, mark_text = compared(value, mark)
    return [
        s.Boxes(((0, y, 2, y + 0.3),), s.MUTED, "hair", fill=0.08),
        s.Boxes(((0, y, filled, y + 0.3),), s.DISTANCE),
        s.Line(((1, y - 0.1), (1, y + 0.4)), s.RADIUS, "heavy"),
        s.Text(f"{name} = {value_text}", (0, y + 0.66), s.DISTANCE, "start", "label"),
        s.Text(f"{mark_name} = {mark_text}", (1, y - 0.4), s.RADIUS, "middle", "label"),
        s.Text(tr("inside") if inside else tr("outside"), (2, y + 0.66), s.INK, "end", "label"),
    ]


def agreeing(point: str, d: float, r: float, inside: bool) -> str:
    if d == r:
        if inside:
            return tr(f"{point} is exactly on the edge. Both tests count that as inside.")
        return tr(f"{point} is exactly on the edge. Both tests count that as outside.")
    if abs(d - r) < 1e-9:
        if inside:
            return tr(f"{point} is on the edge, but for rounding. Both tests count it as inside.")
        return tr(f"{point} is on the edge, but for rounding. Both tests count it as outside.")
    if inside:
        return tr(f"{point} is inside the circle of radius {short(r)}. Both tests agree.")
    return tr(f"{point} is outside the circle of radius {short(r)}. Both tests agree.")


def verdict(p: Parameters, d: float, d_squared: float, by_root: bool, by_square: bool) -> str:
    point, r_squared = vector((p.x, p.y)), p.r * p.r
    if not abs(d * d - d_squared) < 1e-9:
        return tr(f"At {point} the math gives d = {short(d)} and d² = {short(d_squared)}. They cannot both be right.")
    if by_root == by_square:
        return agreeing(point, d, p.r, by_root)
    if p.trap and p.r != 1:
        radius = short(sqrt(p.r))
        if by_root:
            return tr(f"{point} is inside, but the trap disagrees: it tests a circle of radius {radius}.")
        return tr(f"{point} is outside, but the trap disagrees: it tests a circle of radius {radius}.")
    if abs(d - p.r) < 1e-9 and (d != p.r or d_squared != r_squared):
        return tr(f"{point} is on the edge, and rounding makes the tests differ: d² = {d_squared}, r² = {r_squared}.")
    if by_root:
        return tr(f"{point} is inside by the root, but the squares disagree.")
    return tr(f"{point} is outside by the root, but the squares disagree.")


def scene(p: Parameters) -> s.Scene:
    point = (p.x, p.y)
    d, d_squared = distance(point, s.ORIGIN), distance_squared(point, s.ORIGIN)
    sign = "<=" if p.inclusive else "<"
    by_root = d <= p.r if p.inclusive else d < p.r
    if p.trap:
        limit, limit_name = p.r, "r"
        by_square = d_squared <= p.r if p.inclusive else d_squared < p.r
    else:
        limit, limit_name = p.r * p.r, "r²"
        by_square = is_within(point, s.ORIGIN, p.r, inclusive=p.inclusive)

    edge = (p.r * 0.8, p.r * -0.6)
    aside = (-p.y - p.x, p.x - p.y)  # and inward: clear of both the line and the edge
    shapes: list[s.Shape] = [
        s.Grid(numbered=5),
        s.Circle(p.r, role=s.RADIUS, stroke="bold", fill=0.08),
        s.Line((s.ORIGIN, edge), s.RADIUS, "dashed"),
        s.Line((s.ORIGIN, point), s.DISTANCE, "bold"),
        s.Dot(s.ORIGIN),
        s.Label(vector(point), point, s.DISTANCE, toward=aside if d < p.r else point),
        s.Label(f"r = {short(p.r)}", edge, s.RADIUS, toward=edge),
    ]
    if p.trap:
        shapes += [
            s.Circle(sqrt(p.r), role=s.WRONG, stroke="dashed", fill=0.12),
            s.Label(f"d² {sign} r", (0, -sqrt(p.r)), s.WRONG, toward=(-0.4, -1)),
        ]
    handles = [
        s.Handle(point, tr("The point"), ("x", "y"), s.DISTANCE, main=True),
        s.Handle(edge, tr("The circle's edge"), ("r",), s.RADIUS, kind="radius"),
    ]
    view = s.plane(max(5, abs(p.x) * 0.6, abs(p.y), p.r), aspect=0.6)
    gauges = [
        *gauge(2.25, "d", d, "r", p.r, by_root),
        *gauge(0.45, "d²", d_squared, limit_name, limit, by_square),
    ]
    d_squared_text, limit_text = compared(d_squared, limit, 2, number)
    return s.Scene(
        panels=[s.Panel(view, shapes, handles), s.Panel(s.View(-0.1, 2.1, -0.35, 3.35, aspect=0.26), gauges)],
        readouts={
            "d": s.Readout(compared(d, p.r, 4, number)[0], "d", s.DISTANCE, wide=True),
            "by_root": s.Readout(str(by_root), f"d {sign} r"),
            "d_squared": s.Readout(d_squared_text, "d²", s.DISTANCE, wide=True),
            "by_square": s.Readout(str(by_square), f"d² {sign} {limit_name}"),
            "r_squared": s.Readout(number(p.r * p.r) if p.trap else limit_text, "r²", s.RADIUS, wide=True),
        },
        description=verdict(p, d, d_squared, by_root, by_square),
    )


FIGURE = Figure(
    title=tr("In range, without a root"),
    teaches=tr("Comparing squares gives the same verdict as comparing distances, if both sides are squared."),
    hint=tr("Drag the point across the edge, or drag the edge."),
    math="is_within",
    parameters=Parameters,
    scene=scene,
    presets={
        tr("On the edge"): {"x": 3, "y": 4, "r": 5, "inclusive": False, "trap": False},
        tr("The trap"): {"x": 2, "y": 3, "r": 5, "trap": True},
        tr("Rounding"): {"x": 0.5, "y": 1.2, "r": 1.3, "inclusive": False, "trap": False},
    },
)
