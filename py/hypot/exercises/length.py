from hypot.exercise import Exercise, Mistake, random_vector
from hypot.exercises.stages import scenes
from hypot.stage import plane
from hypot.vectors import length
from hypot.words import tr

EXERCISE = Exercise(
    name="length",
    title=tr("Measure a vector"),
    task=tr(
        "Return the length of `v`, which may have any number of axes: `for part in v` visits each. The length of "
        "`(3, 4)` is 5."
    ),
    function="length",
    starter="""import math

def length(v):
    total = 0
    for part in v:
        total += part
    return total
""",
    hints=(
        tr("The starter adds up the legs. Pythagoras adds up something else."),
        tr("Add `part * part` for each axis, and take one square root at the very end."),
    ),
    solution="""import math

def length(v):
    total = 0
    for part in v:
        total += part * part
    return math.sqrt(total)
""",
    moral=tr("In a game, reach for `math.hypot(*v)`."),
    right=length,
    edge_cases=[((3, 4),), ((0, 0),), ((-3, 4),), ((1, 1),), ((-5,),), ((2, 3, 6),), ((1, 1, 1, 1),)],
    random_case=lambda random: (random_vector(random),),
    mistakes=(
        Mistake(
            tr("That is the sum of the parts themselves. Square each one first, and take the root of that sum."),
            "def length(v): return sum(v)",
        ),
        Mistake(
            tr("That is the walk along the legs. The length cuts across."),
            "def length(v): return sum(map(abs, v))",
        ),
        Mistake(tr("That is the length squared. Take its root."), "def length(v): return sum(x * x for x in v)"),
        Mistake(
            tr("That is the size of the parts' sum. Square each part by itself, before you add them."),
            "def length(v): return abs(sum(v))",
        ),
        Mistake(
            tr("That is the root of the walk along the legs. Square each part before you add it."),
            "def length(v): return sum(map(abs, v)) ** 0.5",
        ),
    ),
    stage=plane(scenes.reach),
)
