"""What NaN does to comparisons, to arithmetic, and to two guards that look like twins."""

import math
from functools import cache
from types import CodeType
from typing import Annotated, NamedTuple

from hypot.controls import Typed
from hypot.figure import Figure
from hypot.formats import short
from hypot.ieee import ieee_divide
from hypot.scene import (
    INK,
    MUTED,
    UNIT,
    WRONG,
    Arrow,
    Dot,
    Label,
    Line,
    Panel,
    Readout,
    Scene,
    Shape,
    Table,
    Text,
    View,
)
from hypot.vectors import velocity


class Parameters(NamedTuple):
    value: Annotated[float, Typed("value")] = math.nan
    other: Annotated[float, Typed("other")] = 0.0


def move_if_positive(x: float, speed: float) -> float:
    if speed > 0:
        x += velocity((1, 0), speed)[0]
    return x


def return_unless_positive(x: float, speed: float) -> float:
    if speed <= 0:
        return x
    return x + velocity((1, 0), speed)[0]


TABLES = {
    "Comparing": (
        *(f"value {sign} other" for sign in ("<", "<=", ">", ">=", "==", "!=")),
        "value == value",
        "math.isnan(value)",
    ),
    "Calculating": (
        *(f"value {sign} other" for sign in "+-*/"),
        "ieee_divide(value, other)",
        "max(value, other)",
        "max(other, value)",
        "bool(value)",
    ),
    "Where Python raises": ("0.0 / 0.0", "math.sqrt(-1)"),
    "Where NaN gets in anyway": ("math.inf - math.inf", "math.inf * 0"),
}


@cache
def compiled(expression: str) -> CodeType:
    return compile(expression, "<table>", "eval")


def evaluate(expression: str, p: Parameters) -> str:
    """Run one of the expressions above. What the learner typed is only ever a float in a variable."""
    names = {"math": math, "ieee_divide": ieee_divide, "value": float(p.value), "other": float(p.other)}
    try:
        result = eval(compiled(expression), names)
    except (ArithmeticError, ValueError) as error:
        return type(error).__name__
    return f"{result:.10g}" if isinstance(result, float) else str(result)


def lane(guard: str, x: float) -> tuple[Panel, str]:
    """A character that started at 0 and is now at x, and what became of it."""
    shapes: list[Shape] = [
        Text(guard, (-1.2, 2.1), INK, "start", "code"),
        Line(((-1.2, -0.45), (10.2, -0.45)), MUTED),
        *(Line(((n, -0.45), (n, -0.65)), MUTED, "hair") for n in range(11)),
    ]
    if not math.isfinite(x):
        fate = "vanishes"
        shapes += [Dot((0, 0), WRONG, "cross"), Label(f"gone: x = {x}", (0.3, 0), WRONG, toward=(1, 0))]
    else:
        fate = "moves" if x else "stays"
        shown = min(x, 10)
        shapes += [
            Arrow((max(shown - 0.4, 0), 0), role=UNIT),
            Dot((shown, 0), UNIT, "hero"),
            Label(f"{fate}: x = {short(x)}", (shown, 0.4) if x else (0.3, 0), UNIT, toward=(0, 1) if x else (1, 0)),
        ]
    return Panel(View(-1.7, 10.7, -1.1, 2.8, aspect=0.29), shapes), fate


def scene(p: Parameters) -> Scene:
    first_x, second_x = move_if_positive(0.0, p.value), return_unless_positive(0.0, p.value)
    first, first_fate = lane("if speed > 0: move()", first_x)
    second, second_fate = lane("if speed <= 0: return  # else move()", second_x)

    if first_fate == second_fate:
        outcome = f"the two guards act alike: each character {first_fate}."
    else:
        outcome = f"both conditions are false. The first character {first_fate}, and the second {second_fate}."
    return Scene(
        panels=[first, second],
        readouts={
            "first": Readout(short(first_x), "x under speed > 0"),
            "second": Readout(short(second_x), "x under speed <= 0"),
        },
        tables=[
            Table(caption, ("Python", "result"), [(code, evaluate(code, p)) for code in expressions])
            for caption, expressions in TABLES.items()
        ],
        description=f"With a speed of {short(p.value)}, {outcome}",
    )


FIGURE = Figure(
    title="Not a number",
    teaches="NaN fails every ordering test, slips past guards and spreads through arithmetic.",
    hint="Pick or type two numbers. The first is also the speed of both characters.",
    math="velocity",
    parameters=Parameters,
    scene=scene,
)
