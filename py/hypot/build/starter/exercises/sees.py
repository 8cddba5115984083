"""The learner's function is called beside `right`, on the edge cases and on random ones."""

from hypot import scene as s
from hypot.exercise import Exercise, Mistake, random_vector
from hypot.vec import Vec
from hypot.vectors import dot, normalize
from hypot.words import tr


def right(facing: Vec, offset: Vec) -> bool:
    a, b = normalize(facing), normalize(offset)
    return a is not None and b is not None and dot(a, b) > 0.5


STARTER = """def can_see(facing, offset):
    dot = facing.x * offset.x + facing.y * offset.y
    return dot > 0.5
"""

SOLUTION = """def can_see(facing, offset):
    a = normalize(facing)
    b = normalize(offset)
    return a.x * b.x + a.y * b.y > 0.5
"""

EXERCISE = Exercise(
    name="sees",
    title=tr("Spot the intruder"),
    task=tr(
        "`facing` points the way that the guard looks, and `offset` goes from him to you. Each may be of any length "
        "but zero. Return `True` if the dot product of their unit vectors is more than 0.5, and otherwise `False`."
    ),
    function="can_see",
    starter=STARTER,
    hints=[
        tr("Longer vectors give a bigger dot product, at the very same angle."),
        tr("Normalize both vectors first."),
    ],
    solution=SOLUTION,
    moral=tr("That is a cone of sight, with no angle in it."),
    right=right,
    edge_cases=[((1, 0), (3, 0)), ((1, 0), (-3, 0)), ((1, 0), (1, 3)), ((3, 0), (1, 3)), ((1, 0), (0.2, 0))],
    random_case=lambda random: (random_vector(random, 2, reach=4), random_vector(random, 2, reach=4)),
    allows=lambda facing, offset: any(facing) and any(offset),
    mistakes=[Mistake(tr("That lets the vectors' lengths count. Normalize both first."), STARTER)],
    given=["normalize", "length"],
    picture=lambda case, expected, got: s.Panel(
        s.plane(5, aspect=0.75), [s.Arrow(case[0], role=s.UNIT), s.Arrow(case[1], role=s.DISTANCE)]
    ),
)
