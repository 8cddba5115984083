from math import inf, isnan
from random import Random

from hypot.exercise import Case, Exercise, Mistake
from hypot.exercises import rules
from hypot.exercises.stages.frames import frames
from hypot.scene import Point
from hypot.words import tr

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
    title=tr("Find the NaN"),
    task=tr(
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
        tr("Put `print(math.nan == math.nan)` on a line of its own at the top, under the import, and press Run."),
        tr("The `math` module has a function that asks whether one number is NaN."),
    ),
    solution="""import math

def find_nan(positions):
    for index, (x, y) in enumerate(positions):
        if math.isnan(x) or math.isnan(y):
            return index
    return None
""",
    moral=tr("The bug is in whatever ran on that frame."),
    right=find_nan,
    edge_cases=[
        ([(1, 1), (2, 3), (4, NAN), (NAN, NAN)],),
        ([(1, 2), (NAN, NAN)],),
        ([],),
        ([(0, 0)],),
        ([(NAN, 0)],),
        ([(0, NAN)],),
        ([(inf, 0)],),
        ([(inf, -inf)],),
        ([(0, 0), (NAN, 1), (NAN, NAN)],),
        ([(inf, NAN)],),
    ],
    random_case=random_case,
    mistakes=(
        Mistake(tr("A NaN is found only in x. Either axis can go bad first."), FIRST.format("isnan(x)")),
        Mistake(
            tr("A position is found only when both of its parts are NaN. One is enough."),
            FIRST.format("isnan(x) and isnan(y)"),
        ),
        Mistake(tr("That also catches infinity, which is not NaN."), FIRST.format("not (isfinite(x) and isfinite(y))")),
        Mistake(
            tr("`(inf, -inf)` is taken for NaN, as it is when its parts are added. Test each axis by itself."),
            FIRST.format("isnan(x + y)"),
        ),
        Mistake(
            tr("The length of `(inf, nan)` is `inf`, so a length can hide a NaN. Test each axis by itself."),
            FIRST.format("isnan(length((x, y)))"),
        ),
        Mistake(tr("A NaN is found only in y. Either axis can go bad first."), FIRST.format("isnan(y)")),
        Mistake(
            tr("That finds the first position whose x and y differ. NaN is the one value that differs from itself."),
            FIRST.format("x != y"),
        ),
        Mistake(
            tr("That is the last position with a NaN in it. Return as soon as you find the first."),
            START + "return max((i for i, p in enumerate(positions) if any(map(isnan, p))), default=None)",
        ),
        Mistake(
            tr("That is the position itself. Return its index in the list."),
            START + "return next((p for p in positions if any(map(isnan, p))), None)",
        ),
        Mistake(
            tr("That finds the first position with no NaN in it. The test is the wrong way round."),
            FIRST.format("not (isnan(x) or isnan(y))"),
        ),
    ),
    given=("length", "distance", "normalize"),
    stage=frames,
    rules=(rules.compared_with_nan, rules.nan_as_text_or_none, rules.isnan_not_called, rules.whole_position_compared),
)
