from math import inf, isnan
from random import Random

from hypot.exercises.exercise import Case, Exercise, Mistake
from hypot.scene import Point

NAN = inf - inf  # made by arithmetic, as a game's is, so it is not the object `math.nan`
START = "from math import isfinite, isnan, nan\ndef find_nan(positions):\n    "
FIRST = START + "return next((i for i, (x, y) in enumerate(positions) if {}), None)"


def find_nan(positions: list[Point]) -> int | None:
    return next((index for index, point in enumerate(positions) if any(map(isnan, point))), None)


def random_case(random: Random) -> Case:
    def part() -> float:
        return NAN if random.random() < 0.12 else round(random.uniform(-20, 20), 1)

    return ([(part(), part()) for _ in range(random.randint(1, 6))],)


EXERCISE = Exercise(
    name="nan",
    title="Find the NaN",
    task=(
        "A character has vanished. `positions` lists where it was on each frame, as `(x, y)`. Return the index of "
        "the first one with a NaN in it, or `None` if there is none. Infinity is not NaN."
    ),
    function="find_nan",
    starter="""import math

def find_nan(positions):
    for index, (x, y) in enumerate(positions):
        if x == math.nan or y == math.nan:
            return index
    return None
""",
    hints=(
        "In the NaN figure's table, look at `value == value`.",
        "The `math` module has a function that asks whether one number is NaN.",
    ),
    solution="""import math

def find_nan(positions):
    for index, (x, y) in enumerate(positions):
        if math.isnan(x) or math.isnan(y):
            return index
    return None
""",
    moral="The bug is in whatever ran on that frame.",
    right=find_nan,
    edge_cases=[
        ([(1, 2), (NAN, NAN)],),
        ([],),
        ([(0, 0)],),
        ([(NAN, 0)],),
        ([(0, NAN)],),
        ([(inf, 0)],),
        ([(inf, -inf)],),
        ([(0, 0), (NAN, 1), (NAN, NAN)],),
    ],
    random_case=random_case,
    mistakes=(
        Mistake("You looked only at x. Either axis can go bad first.", FIRST.format("isnan(x)")),
        Mistake("One NaN is enough. Use `or`, not `and`.", FIRST.format("isnan(x) and isnan(y)")),
        Mistake("That also catches infinity, which is not NaN.", FIRST.format("not (isfinite(x) and isfinite(y))")),
        Mistake("Adding can make a NaN of its own, from inf and −inf. Test each axis.", FIRST.format("isnan(x + y)")),
    ),
)
