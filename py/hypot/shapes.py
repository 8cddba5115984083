"""What a picture holds, as plain data in world coordinates. An author imports all of it from hypot.scene."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Point = tuple[float, ...]
ORIGIN: Point = (0.0, 0.0)

# Roles. The theme gives each one colour, shared by figures, formulas and prose.
INK, MUTED, FAINT = "ink", "muted", "faint"
X, Y, Z = "x", "y", "z"
DISTANCE, RADIUS, RAW, UNIT, WRONG = "distance", "radius", "raw", "unit", "wrong"

Stroke = Literal["none", "hair", "thin", "dashed", "bold", "heavy"]
Mark = Literal["disc", "ring", "square", "diamond", "cross", "hero", "ghost", "enemy", "sleeper", "sight"]


class Grid(NamedTuple):
    """Grid lines and both axes, with a number at each `numbered` units along the panel's edge."""

    step: float = 1
    numbered: float = 0
    axes: bool = True


class Line(NamedTuple):
    points: Sequence[Point]
    role: str = INK
    stroke: Stroke = "thin"


class Polygon(NamedTuple):
    points: Sequence[Point]
    role: str = INK
    stroke: Stroke = "none"
    fill: float = 0.14


class Boxes(NamedTuple):
    """Upright rectangles, each (left, bottom, right, top)."""

    boxes: Sequence[Point]
    role: str = INK
    stroke: Stroke = "none"
    fill: float = 1


class Circle(NamedTuple):
    radius: float
    center: Point = ORIGIN
    role: str = INK
    stroke: Stroke = "thin"
    fill: float = 0


class Arrow(NamedTuple):
    tip: Point
    tail: Point = ORIGIN
    role: str = INK
    stroke: Stroke = "bold"


class Dot(NamedTuple):
    """A mark that keeps its size whatever the view."""

    at: Point
    role: str = INK
    mark: Mark = "disc"
    fill: float = 1


class Text(NamedTuple):
    """Words that stay where they are put."""

    text: str
    at: Point
    role: str = MUTED
    align: Literal["start", "middle", "end"] = "middle"
    font: Literal["small", "label", "code"] = "small"


class Label(NamedTuple):
    """Words beside a point, on the side `toward` if there is room, and clear of lines, words and handles."""

    text: str
    at: Point
    role: str = INK
    toward: Point = (0.0, 1.0)


class Caption(NamedTuple):
    """Words in the panel's top left corner, whatever its view."""

    text: str
    role: str = MUTED


Shape = Grid | Line | Polygon | Boxes | Circle | Arrow | Dot | Text | Label | Caption


class Handle(NamedTuple):
    """Something to drag, and the parameters that it sets.

    point   its x and, if two are named, its y, each measured from `origin` and divided by `gain`
    angle   its angle about `origin`, in degrees
    radius  its distance from `origin`; the whole circle can be grabbed
    turn    two angles that follow the pointer's travel, like a trackball
    segment how far it is along the line from `origin`, at 0, to `end`, at 1, divided by `gain`
    stick   no parameter: it is a game's stick, and springs back
    """

    at: Point
    label: str
    sets: tuple[str, ...]
    role: str = INK
    kind: Literal["point", "angle", "radius", "turn", "segment", "stick"] = "point"
    gain: float = 1
    snap: float = 0  # multiples of this attract the pointer
    origin: Point = ORIGIN
    end: Point = ORIGIN
    main: bool = False  # for a figure whose drag is all that it needs at rest


class View(NamedTuple):
    """The part of the world that a panel shows, and the panel's height as a share of its width.

    With `bottom` greater than `top`, y points down.
    """

    left: float
    right: float
    bottom: float
    top: float
    aspect: float


# The share of a panel's half-height that `plane` leaves for the world.
REACHABLE = 0.88


def plane(reach: float, aspect: float, center: Point = ORIGIN) -> View:
    """An undistorted view that shows everything within `reach` of its centre, with a margin."""
    up = reach / REACHABLE
    across = up / aspect
    return View(center[0] - across, center[0] + across, center[1] - up, center[1] + up, aspect)


class Panel(NamedTuple):
    """One picture. A scene's panels are stacked, top to bottom, on one canvas."""

    view: View
    shapes: Sequence[Shape]
    handles: Sequence[Handle] = ()
