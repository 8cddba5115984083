from hypot.exercise import Exercise, Mistake, random_vector
from hypot.exercises.stages import scenes
from hypot.stage import plane
from hypot.vectors import distance
from hypot.words import tr

START = "from math import hypot\ndef gap(a, b):\n    dx, dy = b - a\n    return "

EXERCISE = Exercise(
    name="gap",
    title=tr("Mind the gap"),
    task=tr(
        "`a` and `b` are points, each with an `.x` and a `.y`. Return the distance between them, in a straight line. "
        "`math.sqrt` takes a square root."
    ),
    function="gap",
    starter="""import math

def gap(a, b):
    dx = b.x - a.x
    dy = b.y - a.y
    return dx + dy
""",
    hints=(
        tr("`dx` and `dy` are the legs of a right triangle. The gap is its long side."),
        tr("Square each leg, add the two squares, and take the square root of that sum."),
    ),
    solution="""import math

def gap(a, b):
    dx = b.x - a.x
    dy = b.y - a.y
    return math.sqrt(dx * dx + dy * dy)
""",
    moral=tr("That is Pythagoras, and every distance in a game is this."),
    right=distance,
    edge_cases=[((1, 1), (4, 5)), ((4, 5), (1, 1)), ((2, 2), (2, 2)), ((1, 0), (0, 1)), ((0, 0), (3, 0))],
    random_case=lambda random: (random_vector(random, 2), random_vector(random, 2)),
    mistakes=(
        Mistake(tr("That is the two legs added up. Square each, add, and take the root."), START + "dx + dy"),
        Mistake(tr("That is the walk along the legs. The gap cuts across."), START + "abs(dx) + abs(dy)"),
        Mistake(
            tr("That is the size of `dx + dy`. Square each leg by itself, before you add them."), START + "abs(dx + dy)"
        ),
        Mistake(tr("That is the gap squared. Take its root."), START + "dx * dx + dy * dy"),
        Mistake(tr("That adds the points. The legs are their differences."), START + "hypot(*(a + b))"),
        Mistake(
            tr("That compares how far each point is from the origin. Subtract the points before you measure."),
            START + "abs(hypot(*a) - hypot(*b))",
        ),
        Mistake(
            tr("That takes each point's y from its own x. A leg is x minus x, or y minus y."),
            START + "hypot(a.x - a.y, b.x - b.y)",
        ),
    ),
    also_called=("distance",),
    stage=plane(scenes.reach),
    plays={"distance": lambda gap, a, b: gap(a, b)},
)
