from hypot.exercises import pictures
from hypot.exercises.exercise import Exercise, Mistake, random_vector
from hypot.vectors import length

EXERCISE = Exercise(
    name="length",
    title="Measure a vector",
    task="Return the length of `v`, a tuple of one or more numbers. `length((3, 4))` is 5.",
    function="length",
    starter="""import math

def length(v):
    total = 0
    for part in v:
        total += part
    return total
""",
    hints=(
        "The starter adds up the legs. Pythagoras adds up something else.",
        "Add `part * part` for each axis, and take one square root at the very end.",
    ),
    solution="""import math

def length(v):
    total = 0
    for part in v:
        total += part * part
    return math.sqrt(total)
""",
    moral="In a game, reach for `math.hypot(*v)`.",
    right=length,
    edge_cases=[((3, 4),), ((0, 0),), ((-3, 4),), ((1, 1),), ((-5,),), ((2, 3, 6),), ((1, 1, 1, 1),)],
    random_case=lambda random: (random_vector(random),),
    mistakes=(
        Mistake("You added the parts themselves. Square each one first.", "def length(v): return sum(v)"),
        Mistake(
            "That is the walk along the legs. The length cuts across.",
            "def length(v): return sum(map(abs, v))",
        ),
        Mistake("That is the length squared. Take its root.", "def length(v): return sum(x * x for x in v)"),
        Mistake(
            "You assumed two axes. `v` may have any number of them.",
            "def length(v): return (v[0] ** 2 + v[1] ** 2) ** 0.5",
        ),
        Mistake(
            "Unpacking assumes two axes. `v` may have any number of them.",
            "def length(v):\n    x, y = v\n    return (x * x + y * y) ** 0.5",
        ),
    ),
    picture=pictures.triangle,
)
