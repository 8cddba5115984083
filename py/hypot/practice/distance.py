"""The distance between two points of the plane."""

from hypot import scene as s
from hypot.formats import short, vector
from hypot.practice import legs
from hypot.practice.mistakes import LOST_SIGN
from hypot.practice.pictures import framing, woods
from hypot.practice.sums import equals, squares, term
from hypot.question import Dice, Mistake, Numbers, Practice, Question, Type, Wrong
from hypot.vectors import add, distance, distance_squared, length, subtract
from hypot.words import tr

FROM_ORIGIN = Mistake("from-origin", tr("Measures from the origin"), "triangle")


def numbers(dice: Dice, level: int) -> Numbers:
    offset = legs.throw(dice, level, legs.SMALL)
    you = (dice.between(1, 6) * (dice.sign() if level else 1), dice.between(1, 5))
    return (*you, *add(you, offset))


def question(ax: float, ay: float, bx: float, by: float) -> Question:
    you, gem = (ax, ay), (bx, by)
    across, up = subtract(gem, you)
    wrongs = legs.wrongs(you, gem)
    advice = tr("That is how far the gem is from (0, 0). Subtract your own position first.")
    wrongs.append(Wrong(FROM_ORIGIN, (length(gem),), advice, [s.Line((s.ORIGIN, gem), s.WRONG, "heavy")]))
    if ax * bx < 0 or ay * by < 0:
        advice = tr(
            "A minus sign got lost. When two coordinates are on opposite sides of 0, the gap spans both of them."
        )
        wrongs.append(Wrong(LOST_SIGN, (distance((abs(ax), abs(ay)), (abs(bx), abs(by))),), advice))
    view = framing([you, gem])
    across_sum = f"{short(bx)} − {term(ax)} = {short(across)}"
    up_sum = f"{short(by)} − {term(ay)} = {short(up)}"
    root_sum = f"√{short(distance_squared(you, gem))} {equals(distance(you, gem))}"
    return Question(
        text=tr(
            f"You stand at {vector(you)}, and a gem lies at {vector(gem)}. How far away is it, in a straight line?"
        ),
        answer=(distance(you, gem),),
        steps=[
            tr(f"Across, it is {across_sum}. Up, it is {up_sum}."),
            tr(f"Square both, and add: {squares((across, up))}."),
            tr(f"Take the root: {root_sum}."),
        ],
        wrongs=wrongs,
        view=view,
        shapes=[
            *woods(view, [you, gem, (bx, ay)]),
            s.Line((you, gem), s.DISTANCE, "dashed"),
            s.Dot(you, s.UNIT, "hero"),
            s.Dot(gem, s.Z, "diamond"),
            s.Label(vector(you), you, s.UNIT, toward=(-across, 0)),
            s.Label(vector(gem), gem, s.Z, toward=(across, 0)),
        ],
        draw=lambda given, role: legs.measure(you, gem, given[0], role),
        working=legs.triangle(you, gem),
    )


PRACTICE = Practice(
    title=tr("How far to the gem?"),
    teaches=tr("The distance between two points, as the hypotenuse of a right triangle."),
    asks=Type((tr("distance"),)),
    numbers=numbers,
    question=question,
    mistakes=(*legs.MISTAKES, FROM_ORIGIN, LOST_SIGN),
)
