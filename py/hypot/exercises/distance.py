from random import Random

from hypot.exercises import pictures
from hypot.exercises.exercise import Case, Exercise, Mistake, random_vector
from hypot.vectors import distance


def random_case(random: Random) -> Case:
    a = random_vector(random)
    return a, random_vector(random, len(a))


EXERCISE = Exercise(
    name="distance",
    title="From one point to another",
    task="Return the distance between the points `a` and `b`, which have the same number of axes.",
    function="distance",
    starter="""import math

def distance(a, b):
    return abs(math.hypot(*a) - math.hypot(*b))
""",
    hints=(
        "Two points can be equally far from the origin, and far from each other. Subtract before you measure.",
        "`zip(a, b)` pairs up the axes. Each pair's difference is one leg.",
    ),
    solution="""import math

def distance(a, b):
    legs = [p - q for p, q in zip(a, b)]
    return math.hypot(*legs)
""",
    moral="Python has this one too, as `math.dist`.",
    right=distance,
    edge_cases=[((1, 1), (4, 5)), ((4, 5), (1, 1)), ((2, 2), (2, 2)), ((1, 0), (0, 1)), ((1, 1, 1), (3, 4, 7))],
    random_case=random_case,
    mistakes=(
        Mistake(
            "That is the difference of two lengths. You want the length of the difference.",
            "from math import hypot\ndef distance(a, b): return abs(hypot(*a) - hypot(*b))",
        ),
        Mistake(
            "That is the distance squared. Take its root.",
            "def distance(a, b): return sum((p - q) ** 2 for p, q in zip(a, b))",
        ),
        Mistake(
            "That is the walk along the legs. The distance cuts across.",
            "def distance(a, b): return sum(abs(p - q) for p, q in zip(a, b))",
        ),
        Mistake(
            "You added the points. The arrow between them is their difference.",
            "def distance(a, b): return sum((p + q) ** 2 for p, q in zip(a, b)) ** 0.5",
        ),
        Mistake(
            "You measured only two axes. The points may have more.",
            "from math import hypot\ndef distance(a, b): return hypot(a[0] - b[0], a[1] - b[1])",
        ),
    ),
    picture=pictures.triangle,
)
