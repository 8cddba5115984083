"""What the lesson's exercises draw on the plane. The right result is teal, and the learner's has the run's colour."""

from math import ceil, floor

from hypot import scene as s
from hypot.exercise import Run
from hypot.formats import short
from hypot.stage import Draw, is_number, is_vector, marks
from hypot.vectors import distance, multiply
from hypot.words import tr

STEPS = 12  # of a chase
CELLS = 40  # across a region, at most


def is_point(value: object) -> bool:
    return isinstance(value, tuple) and is_vector(value) and len(value) == 2


def stride(run: Run, view: s.View) -> list[s.Shape]:
    (x, y), (vx, vy), _ = run.case
    return [
        s.Caption(tr("The grey arrow is one whole second's movement.")),
        s.Arrow((x + vx, y + vy), (x, y), s.MUTED, "thin"),
        s.Line(((x, y), run.expected), s.UNIT, "bold"),
        *([s.Line(((x, y), run.got), run.role, "dashed")] if is_point(run.got) else []),
        *marks(run),
    ]


def reach(run: Run, view: s.View) -> list[s.Shape]:
    """A length is a circle, which goes through the far point if it is right."""
    a, b = (s.ORIGIN, *run.case)[-2:]
    corner = (b[0], a[1])
    shapes: list[s.Shape] = [
        s.Line((a, corner), s.X),
        s.Line((corner, b), s.Y),
        s.Line((a, b), s.UNIT, "bold"),
        s.Dot(a),
    ]
    if not is_number(run.got) or run.got < 0:
        return [*shapes, s.Caption(tr("Your result is not a length, so it has no circle."), run.role)]
    caption = s.Caption(tr("The circle's radius is your result. A right one reaches the far point."), run.role)
    return [s.Circle(run.got, a, run.role, "dashed", 0.06), *shapes, caption]


def heading(run: Run, view: s.View) -> list[s.Shape]:
    shapes: list[s.Shape] = [s.Caption(tr("The circle has radius 1.")), s.Circle(1, role=s.UNIT, stroke="dashed")]
    shapes.append(s.Arrow(run.case[0], role=s.MUTED, stroke="thin"))
    if is_point(run.got):
        shapes.append(s.Arrow(run.got, role=run.role))
    return [*shapes, *marks(run)]


def pursuit(run: Run, view: s.View) -> list[s.Shape]:
    position, target, speed, dt = run.case
    path = [position]
    while len(path) <= STEPS and is_point(at := run.theirs(path[-1], target, speed, dt)):
        path.append(at)
    return [
        s.Caption(tr("The small dots are your next steps. The circle is one step.")),
        s.Circle(speed * dt, position, s.UNIT, "dashed"),
        s.Line((position, target), s.MUTED, "hair"),
        s.Line(tuple(path), run.role),
        *(s.Circle((view.top - view.bottom) / 120, at, run.role, "none", 1) for at in path[2:]),
        *marks(run),
    ]


def outline(step: float) -> Draw:
    """Where full input leads, all the way round. The scale is such that `speed` is the circle."""
    side = [-1 + n * step for n in range(round(2 / step))]
    square = [*((n, -1) for n in side), *((1, n) for n in side), *((-n, 1) for n in side), *((-1, -n) for n in side)]

    def draw(run: Run, view: s.View) -> list[s.Shape]:
        speed = run.case[1]

        def scaled(velocity: s.Point) -> s.Point:
            return multiply((*velocity, 0)[:2], 1 / (speed or 1))

        traced = [run.theirs(point, speed) for point in square]
        shapes: list[s.Shape] = [
            s.Caption(tr(f"The dashed circle is speed {short(speed)}. Full input traces the filled shape."))
        ]
        shapes.append(s.Circle(1 if speed else 0, role=s.UNIT, stroke="dashed"))
        if all(map(is_point, traced)):
            shapes.append(s.Polygon(tuple(map(scaled, traced)), run.role, "thin", 0.1))
        if is_point(run.got):
            shapes.append(s.Arrow(scaled(run.got), role=run.role))
        return [*shapes, *marks(run, scaled)]

    return draw


def region(run: Run, view: s.View) -> list[s.Shape]:
    """A dot wherever the learner's test says yes."""
    point, center, radius = run.case
    step = ceil((view.right - view.left) / CELLS * 4) / 4
    across = [n * step for n in range(ceil(view.left / step), floor(view.right / step) + 1)]
    up = [n * step for n in range(ceil(view.bottom / step), floor(view.top / step) + 1)]
    half = step / 6
    inside = [(x, y) for x in across for y in up if run.theirs((x, y), center, radius) is True]
    return [
        s.Boxes(tuple((x - half, y - half, x + half, y + half) for x, y in inside), run.role, fill=0.6),
        s.Circle(radius, center, s.RADIUS, "bold"),
        s.Line((center, point), s.DISTANCE),
        s.Caption(tr("Dots mark where your function says True.")),
    ]


def choice(run: Run, view: s.View) -> list[s.Shape]:
    player = run.case[0]
    if run.expected is None:
        return [s.Caption(tr("There are no enemies.")), *marks(run)]
    shapes: list[s.Shape] = [
        s.Caption(tr("No enemy is inside the circle.")),
        s.Circle(distance(player, run.expected), player, s.UNIT, "dashed"),
    ]
    if is_point(run.got):
        shapes.append(s.Arrow(run.got, player, run.role))
    return [*shapes, *marks(run)]
