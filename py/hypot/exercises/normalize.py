from hypot.exercises import pictures
from hypot.exercises.exercise import Exercise, Mistake, random_vector
from hypot.vectors import normalize

START = "from math import hypot\ndef normalize(v):\n    size = hypot(*v)\n    "

EXERCISE = Exercise(
    name="normalize",
    title="A safe normalize",
    task=(
        "Return a new tuple that points the way `v` does and has length 1. If `v` is shorter than `1e-9`, it has "
        "no direction: return `None`."
    ),
    function="normalize",
    starter="""import math

def normalize(v):
    size = math.hypot(*v)
    return tuple(part / size for part in v)
""",
    hints=(
        "The starter is right for nearly every vector. Run it to find one for which it is not.",
        "Test `size` before you divide by it. Testing for exactly zero lets rounding noise through.",
    ),
    solution="""import math

def normalize(v):
    size = math.hypot(*v)
    if size < 1e-9:
        return None
    return tuple(part / size for part in v)
""",
    moral="Now each caller can choose what no direction means.",
    right=normalize,
    edge_cases=[((3, 4),), ((0, 0),), ((0, 0, 0),), ((0.1 + 0.2 - 0.3, 0),), ((1e-6, 0),), ((0, -2),), ((2, 3, 6),)],
    random_case=lambda random: (random_vector(random),),
    mistakes=(
        Mistake(
            "The zero guard is missing: a vector of length 0 makes you divide by zero.",
            START + "return [x / size for x in v]",
        ),
        Mistake(
            "You guard against exactly zero, but rounding noise gets through. Compare with `1e-9`.",
            START + "return [x / size for x in v] if size else None",
        ),
        Mistake(
            "Zeros look like an answer, and hide that there is none. Return `None`.",
            START + "return [x / size if size >= 1e-9 else 0 for x in v]",
        ),
        Mistake(
            "You divided by the length squared. Divide by the length.",
            START + "return [x / size / size for x in v] if size >= 1e-9 else None",
        ),
        Mistake(
            "A short vector that has a direction was turned away. Compare the length, not its square, with `1e-9`.",
            START + "return [x / size for x in v] if size * size >= 1e-9 else None",
        ),
    ),
    picture=pictures.arrows,
)
