"""Two points, and the right triangle whose hypotenuse is the distance between them."""

from math import copysign, sqrt
from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Slider
from hypot.figure import Figure
from hypot.formats import compared, short, vector
from hypot.vectors import distance, distance_on_line, length, length_squared
from hypot.words import tr


class Parameters(NamedTuple):
    ax: Annotated[float, Slider("A, x", -10, 10, role=s.X)] = -2
    ay: Annotated[float, Slider("A, y", -10, 10, role=s.Y)] = -2
    bx: Annotated[float, Slider("B, x", -10, 10, role=s.X)] = 2
    by: Annotated[float, Slider("B, y", -10, 10, role=s.Y)] = 1


def at_other_sizes(across: float, up: float) -> s.Table:
    rows = []
    for size in (1e-200, 1e-100, 1, 1e100, 1e200):
        x, y = across * size, up * size
        rows.append((f"{size:g}", f"{length((x, y)):.3g}", f"{sqrt(x * x + y * y):.3g}"))
    return s.Table(
        tr("The same triangle at other sizes"), (tr("scaled by"), "hypot(x, y)", "sqrt(x*x + y*y)"), rows, code=True
    )


def scene(p: Parameters) -> s.Scene:
    a, b, corner = (p.ax, p.ay), (p.bx, p.by), (p.bx, p.ay)
    across, up = distance_on_line(p.ax, p.bx), distance_on_line(p.ay, p.by)
    d = distance(a, b)
    # Digits enough to show that the hypotenuse of a thin triangle is longer than its long leg.
    brief, full = (compared(round(d, 8), round(max(across, up), 8), places)[0] for places in (2, 3))

    right, above = copysign(1, p.bx - p.ax), copysign(1, p.by - p.ay)
    nook = min(0.45, across, up)
    inner = (p.bx - right * nook, p.ay + above * nook)
    middle = ((p.ax + p.bx) / 2, (p.ay + p.by) / 2)
    shapes: list[s.Shape] = [
        s.Grid(numbered=2),
        s.Polygon((a, corner, b), s.DISTANCE, fill=0.1),
        s.Line(((inner[0], p.ay), inner, (p.bx, inner[1])), s.MUTED),
        s.Line((a, corner), s.X, "bold"),
        s.Line((corner, b), s.Y, "bold"),
        s.Line((a, b), s.DISTANCE, "heavy"),
        s.Label(f"d = {brief}", middle, s.DISTANCE, toward=(-right * up, above * across)),
        s.Label(f"Δx = {short(across)}", (middle[0], p.ay), s.X, toward=(0, -above)),
        s.Label(f"Δy = {short(up)}", (p.bx, middle[1]), s.Y, toward=(right, 0)),
        s.Label("A", a, s.INK, toward=(-right, -above)),
        s.Label("B", b, s.INK, toward=(right, above)),
    ]
    handles = [
        s.Handle(a, tr("Point A"), ("ax", "ay"), snap=0.5, main=True),
        s.Handle(b, tr("Point B"), ("bx", "by"), snap=0.5, main=True),
    ]
    view = s.plane(max(3, abs(p.ax) * 0.72, abs(p.bx) * 0.72, abs(p.ay), abs(p.by)), aspect=0.72)

    if above > 0:
        legs = tr(f"From A at {vector(a)} to B at {vector(b)} is {short(across)} across and {short(up)} up.")
    else:
        legs = tr(f"From A at {vector(a)} to B at {vector(b)} is {short(across)} across and {short(up)} down.")
    straight = tr(f"The straight way is {full}.")
    return s.Scene(
        panels=[s.Panel(view, shapes, handles)],
        readouts={
            "dx": s.Readout(short(across), tr("leg Δx"), s.X),
            "dy": s.Readout(short(up), tr("leg Δy"), s.Y),
            "distance": s.Readout(full, tr("distance"), s.DISTANCE),
            "sum": s.Readout(short(length_squared((across, up)))),
        },
        tables=[at_other_sizes(across, up)],
        description=f"{legs} {straight}",
    )


FIGURE = Figure(
    title=tr("Distance in the plane"),
    teaches=tr("A distance is the hypotenuse of a right triangle, and hypot finds it at any size."),
    hint=tr("Drag A or B."),
    math="distance",
    parameters=Parameters,
    scene=scene,
    presets={
        "5, 12, 13": {"ax": -6, "ay": -2, "bx": 6, "by": 3},
        tr("One leg only"): {"ax": -3, "ay": 1, "bx": 3, "by": 1},
    },
    formula=(
        r"\class{distance}{d} = \sqrt{{\class{x}{\text{@dx}}}^2 + {\class{y}{\text{@dy}}}^2}"
        r" = \sqrt{\text{@sum}} = \class{distance}{\text{@distance}}",
    ),
)
