"""The unit vector in a direction."""

from math import copysign

from hypot import scene as s
from hypot.formats import short, vector
from hypot.practice import legs
from hypot.practice.pictures import ASPECT, woods
from hypot.practice.sums import equals, root, squares
from hypot.question import Answer, Dice, Mistake, Numbers, Practice, Question, Shapes, Type, Wrong
from hypot.vectors import divide_by_length, length, length_squared, multiply
from hypot.words import tr

EASY = ((3, 4), (6, 8), (9, 12), (12, 16), (15, 20), (30, 40), (7, 24))  # whose unit vectors need no rounding
VIEW = s.plane(1.45, ASPECT)

BY_SUM = Mistake("divided-by-sum", tr("Divides by the sum of the parts"), "unit")
BY_SQUARES = Mistake("divided-by-squares", tr("Divides by the squared length"), "unit")
BY_LARGER = Mistake("divided-by-larger", tr("Divides by the larger part"), "direction")
ONES = Mistake("parts-of-one", tr("Makes each part 1"), "direction")
UNSIGNED = Mistake("signs-dropped", tr("Drops the signs"), "unit")
UPSIDE_DOWN = Mistake("length-over-parts", tr("Divides the length by the parts"), "unit")


def numbers(dice: Dice, level: int) -> Numbers:
    return legs.throw(dice, level, EASY)


def aim(given: Answer, role: str) -> Shapes:
    beside = (-given[1], given[0])
    equals_number = equals(length(given))
    # Translators: {equals_number} is such as "= 1" or "≈ 0.71".
    words = tr(f"length {equals_number}")
    return [
        s.Circle(1, role=s.UNIT, stroke="dashed"),
        s.Arrow(given, role=role, stroke="heavy"),
        s.Dot(given, role),  # so that a short arrow is not lost behind the hero
        s.Label(words, multiply(given, 0.6 / max(length(given), 1)), role, beside),
    ]


def question(x: float, y: float) -> Question:
    way = (x, y)
    unit, size = divide_by_length(way), length(way)
    summed, larger = abs(x) + abs(y), max(abs(x), abs(y))
    wrongs = [
        Wrong(
            BY_SUM,
            multiply(way, 1 / summed),
            tr(f"That divides by {short(summed)}, the walk round the corner. Divide by the straight length."),
        ),
        Wrong(
            BY_SQUARES,
            multiply(way, 1 / length_squared(way)),
            tr(f"That divides by {short(length_squared(way))}, the squared length. Take its root first."),
        ),
        Wrong(
            BY_LARGER,
            multiply(way, 1 / larger),
            tr("That makes the larger part 1, but it is the length that must be 1."),
        ),
        Wrong(
            ONES,
            (copysign(1, x), copysign(1, y)),
            tr("A unit vector has a length of 1, not parts of 1. Divide both parts by the length."),
        ),
        Wrong(
            UPSIDE_DOWN, (size / x, size / y), tr("That divides the length by each part. Turn it over: part / length.")
        ),
    ]
    if min(way) < 0:
        advice = tr("The length is right, but it points another way. Each part keeps its sign.")
        wrongs.append(Wrong(UNSIGNED, (abs(unit[0]), abs(unit[1])), advice))
    edge = multiply(unit, 1.45)
    tip = vector(way)
    root_sum = f"√{short(length_squared(way))} {equals(size, 3)}"
    x_sum = f"{short(x)} / {root(way)} {equals(unit[0])}"
    y_sum = f"{short(y)} / {root(way)} {equals(unit[1])}"
    return Question(
        text=tr(
            f"A monster is off the screen, along the vector {vector(way)}. Your compass needs the unit vector that "
            "points at it. What is that?"
        ),
        answer=unit,
        steps=[
            tr(f"Square each part, and add: {squares(way)}."),
            tr(f"The length is the root: {root_sum}."),
            tr(f"Divide each part by it: {x_sum}, and {y_sum}."),
        ],
        wrongs=wrongs,
        view=VIEW,
        shapes=[
            *woods(VIEW, [edge, (0, 1), (0, -1)]),
            s.Line((s.ORIGIN, way), s.RADIUS, "dashed"),
            s.Dot(s.ORIGIN, s.UNIT, "hero"),
            s.Dot(edge, s.RADIUS, "enemy", 0.2),  # as a game shows what is off the screen
            s.Label(tr(f"to {tip}"), edge, s.RADIUS, toward=(x, -y / 4)),
        ],
        draw=aim,
    )


PRACTICE = Practice(
    title=tr("Point the compass"),
    teaches=tr("A unit vector is a vector divided by its own length."),
    asks=Type(("x", "y")),
    numbers=numbers,
    question=question,
    mistakes=(BY_SUM, BY_SQUARES, BY_LARGER, ONES, UPSIDE_DOWN, UNSIGNED),
)
