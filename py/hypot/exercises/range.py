import ast
from random import Random

from hypot.exercises import pictures
from hypot.exercises.exercise import Case, Exercise, Mistake
from hypot.vectors import is_within

ROOTS = {"sqrt", "isqrt", "hypot", "dist", "length", "distance", "complex"}
HALVES = {"0.5", "1 / 2", "1.0 / 2", "1 / 2.0", "1.0 / 2.0"}
SQUARED = "sum((p - c) ** 2 for p, c in zip(point, center))"


def objection(tree: ast.AST) -> str:
    """A root that is called, under any name that it was imported by, or a power of one half."""
    nodes = list(ast.walk(tree))
    roots = ROOTS | {node.asname for node in nodes if isinstance(node, ast.alias) and node.name in ROOTS}
    roots -= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}  # their own are looked into
    for node in nodes:
        called = ast.unparse(node.func).split(".")[-1] if isinstance(node, ast.Call) else ""
        power = node.right if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow) else None
        power = node.args[-1] if isinstance(node, ast.Call) and called == "pow" and node.args else power
        if called in roots or (power and ast.unparse(power) in HALVES):
            return f"`{ast.unparse(node)[:60]}` takes a root. Compare the squares instead."
    return ""


def random_case(random: Random) -> Case:
    """Quarters, whose squares are exact, so that rounding decides nothing."""
    point, center = ((random.randint(-24, 24) / 4, random.randint(-24, 24) / 4) for _ in range(2))
    return point, center, random.randint(0, 48) / 4


EXERCISE = Exercise(
    name="range",
    title="In range, with no root",
    task=(
        "Return `True` if `point` is less than `radius` away from `center`, and `False` if not. Both are `(x, y)`. "
        "The edge is outside. Take no square root, not even by way of `hypot`."
    ),
    function="is_within",
    starter="""def is_within(point, center, radius):
    dx = point[0] - center[0]
    dy = point[1] - center[1]
    return abs(dx) < radius and abs(dy) < radius
""",
    hints=(
        "The starter tests a square. For a circle, you need both legs in one sum.",
        "`dx * dx + dy * dy` is the distance squared. What must you compare that with?",
    ),
    solution="""def is_within(point, center, radius):
    dx = point[0] - center[0]
    dy = point[1] - center[1]
    return dx * dx + dy * dy < radius * radius
""",
    moral="Both sides squared, and no root.",
    right=is_within,
    edge_cases=[
        ((3, 4), (0, 0), 10),
        ((6, 8), (0, 0), 10),
        ((7, 8), (0, 0), 10),
        ((5, 5), (3, 2), 5),
        ((3, 3), (0, 0), 4),
        ((0.5, 0), (0, 0), 0.5),
        ((1, 1), (1, 1), 0),
    ],
    random_case=random_case,
    mistakes=(
        Mistake(
            "This is the trap, `d² < r`: the distance is squared and the radius is not.",
            f"def is_within(point, center, radius): return {SQUARED} < radius",
        ),
        Mistake(
            "You counted the edge as inside. Use `<`, not `<=`.",
            f"def is_within(point, center, radius): return {SQUARED} <= radius * radius",
        ),
        Mistake(
            "This is the trap, `d² <= r`: the distance is squared and the radius is not.",
            f"def is_within(point, center, radius): return {SQUARED} <= radius",
        ),
        Mistake(
            "Testing each axis by itself makes a square, whose corners reach too far.",
            "def is_within(point, center, radius): return all(abs(p - c) < radius for p, c in zip(point, center))",
        ),
        Mistake(
            "You measured from the origin. Subtract `center` first.",
            "def is_within(point, center, radius): return point[0] ** 2 + point[1] ** 2 < radius * radius",
        ),
    ),
    allows=lambda point, center, radius: radius >= 0 and all(n * 4 % 1 == 0 for n in (*point, *center, radius)),
    objection=objection,
    picture=pictures.circle,
)
