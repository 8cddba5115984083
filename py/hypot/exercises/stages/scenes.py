"""What the lesson's exercises draw on the plane. The right result is teal, and the learner's has the run's colour."""

from math import ceil, floor

from hypot.exercise import Run
from hypot.formats import short
from hypot.scene import (
    DISTANCE,
    MUTED,
    ORIGIN,
    RADIUS,
    UNIT,
    Arrow,
    Boxes,
    Caption,
    Circle,
    Dot,
    Line,
    Point,
    Polygon,
    Shape,
    View,
    X,
    Y,
)
from hypot.stage import Draw, is_number, is_vector, marks
from hypot.vectors import distance, multiply
from hypot.words import tr

STEPS = 12  # of a chase
CELLS = 40  # across a region, at most


def is_point(value: object) -> bool:
    return isinstance(value, tuple) and is_vector(value) and len(value) == 2


def stride(run: Run, view: View) -> list[Shape]:
    (x, y), (vx, vy), _ = run.case
    return [
        Caption(tr("The grey arrow is one whole second's movement.")),
        Arrow((x + vx, y + vy), (x, y), MUTED, "thin"),
        Line(((x, y), run.expected), UNIT, "bold"),
        *([Line(((x, y), run.got), run.role, "dashed")] if is_point(run.got) else []),
        *marks(run),
    ]


def reach(run: Run, view: View) -> list[Shape]:
    """A length is a circle, which goes through the far point if it is right."""
    a, b = (ORIGIN, *run.case)[-2:]
    corner = (b[0], a[1])
    shapes: list[Shape] = [Line((a, corner), X), Line((corner, b), Y), Line((a, b), UNIT, "bold"), Dot(a)]
    if not is_number(run.got) or run.got < 0:
        return [*shapes, Caption(tr("Your result is not a length, so it has no circle."), run.role)]
    caption = Caption(tr("The circle's radius is your result. A right one reaches the far point."), run.role)
    return [Circle(run.got, a, run.role, "dashed", 0.06), *shapes, caption]


def heading(run: Run, view: View) -> list[Shape]:
    shapes: list[Shape] = [Caption(tr("The circle has radius 1.")), Circle(1, role=UNIT, stroke="dashed")]
    shapes.append(Arrow(run.case[0], role=MUTED, stroke="thin"))
    if is_point(run.got):
        shapes.append(Arrow(run.got, role=run.role))
    return [*shapes, *marks(run)]


def pursuit(run: Run, view: View) -> list[Shape]:
    position, target, speed, dt = run.case
    path = [position]
    while len(path) <= STEPS and is_point(at := run.theirs(path[-1], target, speed, dt)):
        path.append(at)
    return [
        Caption(tr("The small dots are your next steps. The circle is one step.")),
        Circle(speed * dt, position, UNIT, "dashed"),
        Line((position, target), MUTED, "hair"),
        Line(tuple(path), run.role),
        *(Circle((view.top - view.bottom) / 120, at, run.role, "none", 1) for at in path[2:]),
        *marks(run),
    ]


def outline(step: float) -> Draw:
    """Where full input leads, all the way round. The scale is such that `speed` is the circle."""
    side = [-1 + n * step for n in range(round(2 / step))]
    square = [*((n, -1) for n in side), *((1, n) for n in side), *((-n, 1) for n in side), *((-1, -n) for n in side)]

    def draw(run: Run, view: View) -> list[Shape]:
        speed = run.case[1]

        def scaled(velocity: Point) -> Point:
            return multiply((*velocity, 0)[:2], 1 / (speed or 1))

        traced = [run.theirs(point, speed) for point in square]
        shapes: list[Shape] = [
            Caption(tr(f"The dashed circle is speed {short(speed)}. Full input traces the filled shape."))
        ]
        shapes.append(Circle(1 if speed else 0, role=UNIT, stroke="dashed"))
        if all(map(is_point, traced)):
            shapes.append(Polygon(tuple(map(scaled, traced)), run.role, "thin", 0.1))
        if is_point(run.got):
            shapes.append(Arrow(scaled(run.got), role=run.role))
        return [*shapes, *marks(run, scaled)]

    return draw


def region(run: Run, view: View) -> list[Shape]:
    """A dot wherever the learner's test says yes."""
    point, center, radius = run.case
    step = ceil((view.right - view.left) / CELLS * 4) / 4
    across = [n * step for n in range(ceil(view.left / step), floor(view.right / step) + 1)]
    up = [n * step for n in range(ceil(view.bottom / step), floor(view.top / step) + 1)]
    half = step / 6
    inside = [(x, y) for x in across for y in up if run.theirs((x, y), center, radius) is True]
    return [
        Boxes(tuple((x - half, y - half, x + half, y + half) for x, y in inside), run.role, fill=0.6),
        Circle(radius, center, RADIUS, "bold"),
        Line((center, point), DISTANCE),
        Caption(tr("Dots mark where your function says True.")),
    ]


def choice(run: Run, view: View) -> list[Shape]:
    player = run.case[0]
    if run.expected is None:
        return [Caption(tr("There are no enemies.")), *marks(run)]
    shapes: list[Shape] = [
        Caption(tr("No enemy is inside the circle.")),
        Circle(distance(player, run.expected), player, UNIT, "dashed"),
    ]
    if is_point(run.got):
        shapes.append(Arrow(run.got, player, run.role))
    return [*shapes, *marks(run)]
