"""Pictures of a failing case, for those that lie in the plane."""

from typing import Any

from hypot.exercise import Case
from hypot.formats import short
from hypot.scene import (
    DISTANCE,
    INK,
    MUTED,
    ORIGIN,
    RADIUS,
    UNIT,
    WRONG,
    Arrow,
    Circle,
    Dot,
    Grid,
    Label,
    Line,
    Panel,
    Point,
    Shape,
    X,
    Y,
    plane,
)
from hypot.vectors import distance, length, subtract
from hypot.words import tr

ASPECT = 0.7


def around(points: list[Point], shapes: list[Shape], least: float = 0.5) -> Panel:
    xs, ys = [point[0] for point in points], [point[1] for point in points]
    reach = 1.25 * max(least, (max(xs) - min(xs)) / 2 * ASPECT, (max(ys) - min(ys)) / 2)
    middle = ((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2)
    return Panel(plane(reach, ASPECT, middle), [Grid(step=1 if reach < 8 else 5), *shapes])


def triangle(case: Case, expected: Any, got: Point | None) -> Panel | None:
    a, b = (ORIGIN, *case)[-2:]
    if len(b) != 2 or a == b:
        return None
    corner, (dx, dy) = (b[0], a[1]), subtract(b, a)
    shapes: list[Shape] = [
        Line((a, corner), X, "bold"),
        Line((corner, b), Y, "bold"),
        Arrow(b, a, DISTANCE),
        Dot(a),
        Label(tr(f"expected {short(expected)}"), (a[0] + dx / 2, a[1] + dy / 2), DISTANCE, toward=(-dy, dx)),
    ]
    return around([a, b], shapes)


def circle(case: Case, expected: Any, got: Point | None) -> Panel | None:
    point, center, radius = case
    if len(point) != 2:
        return None
    place = tr("inside") if expected else tr("outside")
    if distance(point, center) == radius:
        place = tr("on the edge")
    shapes: list[Shape] = [
        Circle(radius, center, RADIUS, "bold", 0.08),
        Line((center, point), DISTANCE, "bold"),
        Dot(center, RADIUS),
        Dot(point, DISTANCE),
        Label(place, point, DISTANCE, toward=subtract(point, center)),
    ]
    corners = [(center[0] + side, center[1] + side) for side in (-radius, radius)]
    return around([point, *corners], shapes)


def arrows(case: Case, expected: Any, got: Point | None) -> Panel | None:
    """The expected vector and the learner's, on the circle that full length reaches."""
    full = case[1] if len(case) > 1 else 1
    if len(case[0]) != 2 or got is None or len(got) != 2:
        return None
    shapes: list[Shape] = [Circle(full, role=UNIT, stroke="dashed"), Arrow(got, role=WRONG)]
    if expected is not None:
        side = (-expected[1], expected[0])
        shapes += [Arrow(expected, role=UNIT, stroke="heavy"), Label(tr("expected"), expected, UNIT, toward=side)]
    shapes += [Dot(ORIGIN), Label(tr(f"yours: length {short(length(got))}"), got, WRONG, toward=(got[1], -got[0]))]
    return around([got, (-full, -full), (full, full)], shapes)


def crowd(case: Case, expected: Any, got: Point | None) -> Panel | None:
    player, enemies = case
    if expected is None:
        return None
    shapes: list[Shape] = [
        Circle(distance(player, expected), player, UNIT, "dashed"),
        *(Dot(enemy, MUTED, "enemy") for enemy in enemies),
        Dot(player, INK, "hero"),
        Dot(expected, UNIT, "sight"),
        Label(tr("nearest"), expected, UNIT, toward=(1, 1)),
    ]
    if got in enemies and got is not None:
        shapes += [Dot(got, WRONG, "sight"), Label(tr("yours"), got, WRONG, toward=(1, -1))]
    return around([player, *enemies], shapes, least=1.5)
