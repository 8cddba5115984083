from random import Random

from hypot.exercise import Case, Exercise, Mistake, random_vector
from hypot.exercises.stages import scenes
from hypot.stage import plane
from hypot.vectors import distance
from hypot.words import tr


def random_case(random: Random) -> Case:
    a = random_vector(random)
    return a, random_vector(random, len(a))


EXERCISE = Exercise(
    name="distance",
    title=tr("From one point to another"),
    task=tr(
        "Return the distance between the points `a` and `b`, which may have any number of axes, but both the same."
    ),
    function="distance",
    starter="""import math

def distance(a, b):
    return abs(length(a) - length(b))
""",
    hints=(
        tr("Two points can be equally far from the origin, and far from each other. Subtract before you measure."),
        tr("`b - a` is the arrow from one point to the other, and you have a function that measures an arrow."),
    ),
    solution="""def distance(a, b):
    return length(b - a)
""",
    moral=tr("Python has this one too, as `math.dist`."),
    right=distance,
    edge_cases=[
        ((3, 0), (0, 4)),
        ((1, 1), (4, 5)),
        ((4, 5), (1, 1)),
        ((2, 2), (2, 2)),
        ((1, 0), (0, 1)),
        ((1, 1, 1), (3, 4, 7)),
    ],
    random_case=random_case,
    mistakes=(
        Mistake(
            tr("That is the difference of two lengths. You want the length of the difference."),
            "from math import hypot\ndef distance(a, b): return abs(hypot(*a) - hypot(*b))",
        ),
        Mistake(
            tr("That is the distance squared. Take its root."),
            "def distance(a, b): return sum((p - q) ** 2 for p, q in zip(a, b))",
        ),
        Mistake(
            tr("That is the walk along the legs. The distance cuts across."),
            "def distance(a, b): return sum(abs(p - q) for p, q in zip(a, b))",
        ),
        Mistake(
            tr("That adds the points. The arrow between them is their difference."),
            "def distance(a, b): return sum((p + q) ** 2 for p, q in zip(a, b)) ** 0.5",
        ),
        Mistake(
            tr(
                "That is the difference of two lengths, which can even be negative. "
                "You want the length of the difference."
            ),
            "def distance(a, b): return length(b) - length(a)",
        ),
        Mistake(
            tr("That is the difference of two lengths, and it can be negative. You want the length of the difference."),
            "def distance(a, b): return length(a) - length(b)",
        ),
        Mistake(
            tr(
                "That is the way round by the origin. "
                "Measure the arrow that leads straight from one point to the other."
            ),
            "def distance(a, b): return length(a) + length(b)",
        ),
        Mistake(
            tr("That is the arrow between the points. The distance is its length."), "def distance(a, b): return b - a"
        ),
        Mistake(
            tr("That is the arrow from `b` to `a`. The distance is its length."), "def distance(a, b): return a - b"
        ),
        Mistake(
            tr("That subtracts the squares. Subtract first, and square each difference."),
            "def distance(a, b): return abs(sum(p * p - q * q for p, q in zip(a, b))) ** 0.5",
        ),
        Mistake(
            tr("That takes each point's y from its own x. A leg is x minus x, or y minus y."),
            "def distance(a, b): return length((a[0] - a[1], b[0] - b[1]))",
        ),
    ),
    given=("length",),
    stage=plane(scenes.reach),
)
