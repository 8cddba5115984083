"""The game world that our questions are drawn in."""

from collections.abc import Sequence

from hypot import scene as s
from hypot.formats import vector
from hypot.question import Shapes
from hypot.vectors import add, clamp_length, distance, subtract
from hypot.words import tr

ASPECT = 0.62
ACROSS, UP = 10, 6  # how far a dragged answer reaches in FIELD
FIELD = s.View(-12, 12, -7.74, 7.14, ASPECT)
# Where a tree may stand, as shares of the view's width and height.
TREES = ((0.1, 0.8), (0.15, 0.72), (0.93, 0.2), (0.87, 0.15), (0.9, 0.82), (0.13, 0.2), (0.36, 0.87), (0.68, 0.14))
PINE = ((0, 5), (2, 2), (1, 2), (3, -1), (0.5, -1), (0.5, -2.5), (-0.5, -2.5), (-0.5, -1), (-3, -1), (-1, 2), (-2, 2))


def framing(points: Sequence[s.Point]) -> s.View:
    """A view of these points, with room round them for labels."""
    xs, ys = [point[0] for point in points], [point[1] for point in points]
    reach = max((max(xs) - min(xs)) * ASPECT, max(ys) - min(ys)) * 0.66
    return s.plane(reach, ASPECT, ((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2 - reach * 0.04))


def pine(at: s.Point, size: float) -> s.Polygon:
    return s.Polygon(tuple([(at[0] + x * size, at[1] + y * size) for x, y in PINE]), s.Y, fill=0.16)


def woods(view: s.View, clear_of: Sequence[s.Point], room: float = 0) -> Shapes:
    """A grid, with trees wherever they are well over `room` away from these points."""
    width, height = view.right - view.left, view.top - view.bottom
    spots = [(view.left + x * width, view.bottom + y * height) for x, y in TREES]
    free = [spot for spot in spots if all(distance(spot, point) > room + width / 7 for point in clear_of)]
    # Only where an answer is dragged must its place be read from the grid.
    grid = s.Grid(step=1 if width < 40 else 5, numbered=2 if view == FIELD else 0)
    return [grid, *[pine(spot, width / 125) for spot in free]]


def in_field(point: s.Point) -> bool:
    return abs(point[0]) <= ACROSS and abs(point[1]) <= UP


def tip_label(tip: s.Point, tail: s.Point, role: str, toward: s.Point) -> s.Label:
    """Where an arrow ends. A typed answer may lie past the field's edge, at which the handle stops, so that one is
    named along its way."""
    if in_field(tip):
        return s.Label(vector(tip), tip, role, toward)
    across, up = subtract(tip, tail)
    # Translators: on an arrow, before the point that it leads to.
    return s.Label(tr(f"to {vector(tip)}"), add(tail, clamp_length((across, up), 2)), role, (-up, across))


def picked(view: s.View, places: Sequence[s.Point], picks: Sequence[float], role: str) -> Shapes:
    """A glow behind each place that is picked."""
    radius = (view.right - view.left) / 20
    return [s.Circle(radius, place, role, "none", 0.3) for place, pick in zip(places, picks, strict=True) if pick]
