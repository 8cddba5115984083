"""Right triangles: numbers for them, and the usual ways to get a hypotenuse wrong."""

from math import sqrt

from hypot import scene as s
from hypot.formats import short
from hypot.practice.mistakes import LEGS_ADDED, NEGATIVE, NO_ROOT
from hypot.question import Dice, Mistake, Shapes, Wrong
from hypot.vectors import add, length, length_squared, multiply, subtract
from hypot.words import tr

SMALL = ((3, 4), (6, 8), (5, 12), (9, 12))  # legs with a whole hypotenuse
WHOLE = (*SMALL, (8, 15), (12, 16), (15, 20), (10, 24), (30, 40))

NO_SQUARES = Mistake("no-squares", tr("Takes the root without squaring"), "triangle")
LONGER_LEG = Mistake("diagonal-as-one", tr("Counts a diagonal square as 1"), "triangle")
SLOPE = Mistake("slope", tr("Gives the slope"), "triangle")
AREA = Mistake("area", tr("Gives the triangle's area"), "triangle")
MISTAKES = (LEGS_ADDED, NO_ROOT, NO_SQUARES, LONGER_LEG, SLOPE, AREA, NEGATIVE)


def throw(dice: Dice, level: int, whole: tuple[s.Point, ...] = WHOLE) -> s.Point:
    """A vector. From level 1 a part of it is negative. Its length is whole except at level 2, so no guess passes."""
    x, y = dice.pick(whole) if level < 2 else (dice.between(2, 9), dice.between(2, 9))
    if level == 2 and (min(x, y), max(x, y)) in SMALL:
        return throw(dice, level)
    if dice.between(0, 1):
        x, y = y, x
    across, up = dice.pick(((-1, 1), (1, -1), (-1, -1))) if level else (1, 1)
    return x * across, y * up


def triangle(a: s.Point, b: s.Point) -> Shapes:
    across, up = subtract(b, a)
    corner = (b[0], a[1])
    return [
        s.Polygon((a, corner, b), s.DISTANCE, fill=0.08),
        s.Line((a, corner), s.X, "bold"),
        s.Line((corner, b), s.X, "bold"),
        s.Label(short(abs(across)), (a[0] + across / 2, a[1]), s.X, toward=(0, -up)),
        s.Label(short(abs(up)), (b[0], a[1] + up / 2), s.X, toward=(across, 0)),
    ]


def measure(a: s.Point, b: s.Point, size: float, role: str) -> Shapes:
    """A tape of this length, laid from a towards b."""
    offset = subtract(b, a)
    share = size / length(offset)
    end = add(a, multiply(offset, share))
    middle = add(a, multiply(offset, min(max(share, -1), 1) / 2))
    above = (-offset[0] * offset[1] * offset[1], offset[1] * offset[0] * offset[0])  # away from the right angle
    return [s.Line((a, end), role, "heavy"), s.Dot(end, role, "ring"), s.Label(short(size), middle, role, above)]


def round_the_corner(a: s.Point, b: s.Point) -> Shapes:
    across, up = subtract(b, a)
    corner = (b[0], a[1])
    walked = f"{short(abs(across))} + {short(abs(up))} = {short(abs(across) + abs(up))}"
    return [
        s.Line((a, corner), s.WRONG, "heavy"),
        s.Arrow(b, corner, s.WRONG, "heavy"),
        s.Label(walked, (a[0] + across / 2, a[1]), s.WRONG, toward=(0, -up)),
    ]


def wrongs(a: s.Point, b: s.Point) -> list[Wrong]:
    offset = subtract(b, a)
    x, y = abs(offset[0]), abs(offset[1])
    area = x * y / 2
    shaded: Shapes = [
        s.Polygon((a, (b[0], a[1]), b), s.WRONG, "thin", 0.25),
        s.Label(tr(f"area {short(area)}"), a, s.WRONG),
    ]
    return [
        Wrong(
            LEGS_ADDED,
            (x + y,),
            tr(
                f"{short(x)} + {short(y)} is the walk round the corner. The straight way is shorter: square, add, and "
                "take the root."
            ),
            round_the_corner(a, b),
        ),
        Wrong(
            NO_ROOT, (length_squared(offset),), tr("That is the sum of the squares. One step is left: take its root.")
        ),
        Wrong(
            NO_SQUARES,
            (sqrt(x + y),),
            tr(f"That is the root of {short(x)} + {short(y)}. Square each of them before you add."),
        ),
        Wrong(
            LONGER_LEG,
            (max(x, y),),
            tr(
                "That is only the longer leg, as if crossing a square from corner to corner counted as 1. "
                "It is further."
            ),
        ),
        Wrong(SLOPE, (y / x,), tr(f"{short(y)} / {short(x)} says how steep the line is, not how long.")),
        Wrong(AREA, (area,), tr("That is the area of the triangle. You want the length of its longest side."), shaded),
        Wrong(NEGATIVE, (-length(offset),), tr("A length is never negative, whichever way the line points.")),
    ]
