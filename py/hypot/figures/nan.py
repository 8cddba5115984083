"""What NaN does to comparisons, to arithmetic, and to two guards that look like twins."""

import math
from functools import cache
from types import CodeType
from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Typed
from hypot.figure import Figure
from hypot.formats import short
from hypot.ieee import ieee_divide
from hypot.vectors import velocity
from hypot.words import tr


class Parameters(NamedTuple):
    value: Annotated[float, Typed("value", main=True)] = math.nan
    other: Annotated[float, Typed("other", main=True)] = 0.0


def move_if_positive(x: float, speed: float) -> float:
    if speed > 0:
        x += velocity((1, 0), speed)[0]
    return x


def return_unless_positive(x: float, speed: float) -> float:
    if speed <= 0:
        return x
    return x + velocity((1, 0), speed)[0]


COMPARING = (
    *(f"value {sign} other" for sign in ("<", "<=", ">", ">=", "==", "!=")),
    "value == value",
    "math.isnan(value)",
)
CALCULATING = (
    *(f"value {sign} other" for sign in "+-*/"),
    "ieee_divide(value, other)",
    "max(value, other)",
    "max(other, value)",
    "bool(value)",
)
TABLES = (
    (tr("Comparing"), COMPARING),
    (tr("Calculating"), CALCULATING),
    (tr("Where Python raises"), ("0.0 / 0.0", "math.sqrt(-1)")),
    (tr("Where NaN gets in anyway"), ("math.inf - math.inf", "math.inf * 0")),
)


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
    return repr(result)


def table(caption: str, expressions: tuple[str, ...], p: Parameters) -> s.Table:
    rows = [(code, evaluate(code, p)) for code in expressions]
    return s.Table(caption, ("Python", tr("result")), rows, code=True, main=expressions is COMPARING)


def lane(guard: str, worked_out: str, x: float) -> tuple[s.Panel, str]:
    """A character that started at 0 and is now at x, and what became of it."""
    shapes: list[s.Shape] = [
        s.Boxes(((-1, -0.6, 5, -0.13),), s.MUTED, fill=0.07),
        s.Text(guard, (-0.4, 0.88), s.INK, "start", "code"),
        s.Text(worked_out, (-0.4, 0.63), s.DISTANCE, "start", "code"),
        s.Line(((-1, -0.13), (5, -0.13)), s.MUTED),
        *(s.Text(str(n), (n, -0.3)) for n in range(4)),
    ]
    if not math.isfinite(x):
        fate = "vanishes"
        shapes += [
            s.Dot((0, 0), s.WRONG, "ghost", fill=0.1),
            s.Label(tr(f"gone: x = {x}"), (0.1, 0.1), s.WRONG, toward=(1, 0)),
        ]
    else:
        fate = "moves" if x else "stays"
        words = tr(f"moves: x = {short(x)}") if x else tr(f"stays: x = {short(x)}")
        shown = min(x, 3.8)
        shapes += [
            s.Arrow((max(shown - 0.15, 0), 0), role=s.UNIT),
            s.Dot((shown, 0), s.UNIT, "hero"),
            s.Label(words, (shown + 0.1, 0.1), s.UNIT, toward=(1, 0)),
        ]
    return s.Panel(s.View(-0.55, 4.15, -0.46, 1.091, aspect=0.33), shapes), fate


def outcome(speed: float, first_fate: str, second_fate: str) -> str:
    if first_fate == second_fate == "moves":
        return tr(f"With a speed of {short(speed)}, the two guards act alike: each character moves.")
    if first_fate == second_fate == "stays":
        return tr(f"With a speed of {short(speed)}, the two guards act alike: each character stays.")
    if first_fate == second_fate:
        return tr(f"With a speed of {short(speed)}, the two guards act alike: each character vanishes.")
    if not math.isnan(speed):
        return tr(f"With a speed of {short(speed)}, the two characters end up differently.")
    cause = tr(f"With a speed of {short(speed)}, both conditions are false.")
    if second_fate == "moves":
        effect = tr("The first character stays, and the second moves.")
    else:
        effect = tr("The first character stays, and the second vanishes.")
    return f"{cause} {effect}"


def scene(p: Parameters) -> s.Scene:
    first_x, second_x = move_if_positive(0.0, p.value), return_unless_positive(0.0, p.value)
    speed = short(p.value)
    first, first_fate = lane("if speed > 0: move()", f"   {speed} > 0 → {p.value > 0}", first_x)
    second, second_fate = lane("if speed <= 0: return  # else move()", f"   {speed} <= 0 → {p.value <= 0}", second_x)
    return s.Scene(
        panels=[first, second],
        readouts={
            "first": s.Readout(short(first_x), tr("x of the first")),
            "second": s.Readout(short(second_x), tr("x of the second")),
        },
        tables=[table(caption, expressions, p) for caption, expressions in TABLES],
        description=outcome(p.value, first_fate, second_fate),
    )


FIGURE = Figure(
    title=tr("Not a number"),
    teaches=tr("NaN fails every ordering test, slips past guards and spreads through arithmetic."),
    hint=tr("Pick or type two numbers. The first is also the speed of both characters."),
    math="velocity",
    parameters=Parameters,
    waits="real Python is its subject",
    scene=scene,
    presets={tr("0.1 and 0.2"): {"value": 0.1, "other": 0.2}, tr("Zero by zero"): {"value": 0, "other": 0}},
)
