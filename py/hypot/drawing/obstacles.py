"""The lines of a panel that labels keep clear of, in stage units."""

from math import cos, pi, sin

from hypot.drawing.pen import Pen
from hypot.shapes import Arrow, Circle, Line, Point, Polygon, Shape

Box = tuple[float, float, float, float]  # centre x and y, half width, half height
Trail = tuple[Box, list[Box]]  # its bounds, and each segment as its middle and half its run and rise

MOST_SEGMENTS = 8  # of a longer line, which is a smooth curve
RING = [(cos(n * pi / 12), sin(n * pi / 12)) for n in range(25)]


def _outline(shape: Shape) -> list[Point]:
    if type(shape) is Arrow:
        return [shape.tail, shape.tip]
    if type(shape) is Line and shape.stroke not in ("none", "hair"):
        points = list(shape.points)
        return points[: -1 : len(points) // MOST_SEGMENTS + 1] + points[-1:]
    if type(shape) is Polygon and shape.stroke not in ("none", "hair"):
        return list(shape.points) + list(shape.points[:1])
    if type(shape) is Circle and shape.stroke not in ("none", "hair"):
        return [(shape.center[0] + shape.radius * x, shape.center[1] + shape.radius * y) for x, y in RING]
    return []


def trail_of(pen: Pen, shape: Shape) -> Trail | None:
    places = [pen.place(point) for point in _outline(shape)]
    if len(places) < 2:
        return None
    xs, ys = [x for x, _ in places], [y for _, y in places]
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    segments = [
        ((xs[n] + xs[n - 1]) / 2, (ys[n] + ys[n - 1]) / 2, (xs[n] - xs[n - 1]) / 2, (ys[n] - ys[n - 1]) / 2)
        for n in range(1, len(places))
    ]
    return ((left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2), segments


def overlaps(box: Box, others: list[Box]) -> int:
    x, y, across, up = box
    count = 0
    for ox, oy, other_across, other_up in others:
        if abs(x - ox) < across + other_across and abs(y - oy) < up + other_up:
            count += 1
    return count


def crossings(box: Box, trails: list[Trail]) -> int:
    """How many of the trails pass through the box."""
    x, y, across, up = box
    count = 0
    for (tx, ty, wide, high), segments in trails:
        if abs(x - tx) < across + wide and abs(y - ty) < up + high:
            for mx, my, run, rise in segments:
                if (
                    abs(x - mx) < across + abs(run)
                    and abs(y - my) < up + abs(rise)
                    and abs((x - mx) * rise - (y - my) * run) <= across * abs(rise) + up * abs(run)
                ):
                    count += 1
                    break
    return count
