import ast
from random import Random

from hypot.exercise import Case, Exercise, Mistake
from hypot.exercises.roots import find_root
from hypot.exercises.stages import scenes
from hypot.stage import plane
from hypot.vectors import distance_squared, is_within
from hypot.words import tr

SQUARED = "sum((p - c) ** 2 for p, c in zip(point, center))"
START = "def is_within(point, center, radius):\n    dx, dy = point - center\n    return "


def objection(tree: ast.AST) -> str:
    root = find_root(tree)
    if root is None:
        return ""
    code = ast.unparse(root)
    quoted = code if len(code) <= 90 else f"{code[:44]}…{code[-44:]}"  # the root may be at either end
    return tr(f"`{quoted}` takes a root. Compare the squares instead.")


def random_case(random: Random) -> Case:
    """Quarters, whose squares are exact, so that rounding decides nothing."""
    point, center = ((random.randint(-24, 24) / 4, random.randint(-24, 24) / 4) for _ in range(2))
    return point, center, random.randint(0, 48) / 4


EXERCISE = Exercise(
    name="range",
    title=tr("In range, with no root"),
    task=tr(
        "Return `True` if `point` is less than `radius` away from `center`, and `False` if not. Both are `(x, y)`. "
        "The edge is outside. Take no square root, not even by way of `hypot`, `length` or `distance`."
    ),
    function="is_within",
    starter="""def is_within(point, center, radius):
    dx = point[0] - center[0]
    dy = point[1] - center[1]
    return abs(dx) < radius and abs(dy) < radius
""",
    hints=(
        tr("The starter tests a square. For a circle, you need both legs in one sum."),
        tr("`dx * dx + dy * dy` is the distance squared. What must you compare that with?"),
    ),
    solution="""def is_within(point, center, radius):
    dx = point[0] - center[0]
    dy = point[1] - center[1]
    return dx * dx + dy * dy < radius * radius
""",
    moral=tr("Both sides squared, and no root."),
    right=is_within,
    edge_cases=[
        ((3, 3), (0, 0), 4),
        ((2, 1), (0, 0), 4),
        ((3, 4), (0, 0), 10),
        ((6, 8), (0, 0), 10),
        ((7, 8), (0, 0), 10),
        ((5, 5), (3, 2), 5),
        ((0.5, 0), (0, 0), 0.5),
        ((1, 1), (1, 1), 0),
        ((2, 0), (0, 0), 4),
        ((1, 1), (1, 1), 1),
    ],
    random_case=random_case,
    mistakes=(
        Mistake(
            tr("This is the trap, `d² < r`: the two sides are not squared alike. Square each of them once."),
            f"def is_within(point, center, radius): return {SQUARED} < radius",
        ),
        Mistake(
            tr("A point on the edge comes out as inside. It is outside, so the test is `<`, not `<=`."),
            f"def is_within(point, center, radius): return {SQUARED} <= radius * radius",
        ),
        Mistake(
            tr("This is the trap, `d² <= r`: the two sides are not squared alike. Square each of them once."),
            f"def is_within(point, center, radius): return {SQUARED} <= radius",
        ),
        Mistake(
            tr("Testing each axis by itself makes a square, whose corners reach too far."),
            "def is_within(point, center, radius): return all(abs(p - c) < radius for p, c in zip(point, center))",
        ),
        Mistake(
            tr("That measures from the origin. Subtract `center` first."),
            "def is_within(point, center, radius): return point[0] ** 2 + point[1] ** 2 < radius * radius",
        ),
        Mistake(
            tr("Adding the legs makes a diamond, whose sides cut off part of the circle. Add their squares."),
            START + "abs(dx) + abs(dy) < radius",
        ),
        Mistake(
            tr("That goes by the size of the legs' sum. Square each leg by itself, and then add."),
            START + "(dx + dy) ** 2 < radius * radius",
        ),
        Mistake(
            tr("The legs are added as they are, so a negative one cancels the other. Add their squares."),
            START + "dx + dy < radius",
        ),
    ),
    allows=lambda point, center, radius: radius >= 0 and all(n * 4 % 1 == 0 for n in (*point, *center, radius)),
    objection=objection,
    given=("length", "distance", "normalize"),
    situations={
        tr("It is right except on the edge itself, which counts as outside."): (
            lambda point, center, radius: distance_squared(point, center) == radius * radius
        ),
    },
    stage=plane(scenes.region, step=0.25),
)
