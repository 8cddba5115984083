"""The vector that leads from one point to another."""

from hypot import scene as s
from hypot.formats import short, vector
from hypot.practice.mistakes import LOST_SIGN, REVERSED
from hypot.practice.pictures import ACROSS, FIELD, UP, in_field, tip_label, woods
from hypot.practice.sums import term
from hypot.question import Answer, Dice, Drag, Mistake, Numbers, Practice, Question, Shapes, Wrong
from hypot.vectors import add, length, subtract
from hypot.words import tr

POSITION = Mistake("position-for-arrow", tr("Gives the target's position for the arrow to it"), "chase")
ADDED = Mistake("points-added", tr("Adds the two points"), "chase")


def numbers(dice: Dice, level: int) -> Numbers:
    """At level 0 nothing is negative, at level 1 the answer is, and at level 2 the points are too."""
    while True:
        a = (dice.between(1, 9), dice.between(1, 5))
        b = (dice.between(1, 9), dice.between(1, 5))
        if level == 2:
            a, b = (-a[0], a[1] * dice.sign()), (b[0] * dice.sign(), b[1] * dice.sign())
        offset = subtract(b, a)
        clear = all(offset) and length(offset) > 3 and length(a) > 2 and offset != a
        if clear and in_field(offset) and (min(offset) < 0) == (level > 0):
            return (*a, *b)


def question(ax: float, ay: float, bx: float, by: float) -> Question:
    a, b = (ax, ay), (bx, by)
    offset = subtract(b, a)

    def shoot(given: Answer, role: str) -> Shapes:
        """The arrow from the origin, and the same arrow as a shot from A."""
        return [
            s.Arrow(given, role=role, stroke="dashed"),
            s.Arrow(add(a, given), a, role, "heavy"),
            tip_label(given, s.ORIGIN, role, toward=given),
        ]

    wrongs = [
        Wrong(
            REVERSED, subtract(a, b), tr("That is A − B, which leads from B to A. Take the start from the end: B − A.")
        ),
        Wrong(POSITION, b, tr("That is where B is, seen from (0, 0). Shot from A, it misses. Subtract A from it.")),
        Wrong(ADDED, add(a, b), tr("That is A + B. The way from one point to another is their difference, B − A.")),
    ]
    if min(a) < 0 < max(a):
        negative, positive = min(a), -min(a)
        advice = tr(f"A minus sign got lost. To subtract {short(negative)} is to add {short(positive)}.")
        wrongs.append(Wrong(LOST_SIGN, subtract(b, (abs(ax), abs(ay))), advice))
    across_sum = f"{short(bx)} − {term(ax)} = {short(offset[0])}"
    up_sum = f"{short(by)} − {term(ay)} = {short(offset[1])}"
    check_sum = f"{vector(a)} + {vector(offset)} = {vector(b)}"
    return Question(
        text=tr(
            f"Archer A stands at {vector(a)}, and monster B at {vector(b)}. Drag out the vector that leads from "
            "A to B, with its tail at the origin."
        ),
        answer=offset,
        steps=[
            tr(f"Take the start from the end. Across, {across_sum}."),
            tr(f"Up, {up_sum}."),
            tr(f"Check that it leads to B: {check_sum}."),
        ],
        wrongs=wrongs,
        view=FIELD,
        shapes=[
            *woods(FIELD, [a, b]),
            s.Dot(a, s.UNIT, "hero"),
            s.Dot(b, s.RADIUS, "enemy"),
            s.Label("A", a, s.UNIT, toward=subtract(a, b)),
            s.Label("B", b, s.RADIUS, toward=offset),
        ],
        draw=shoot,
    )


PRACTICE = Practice(
    title=tr("Take aim"),
    teaches=tr("The arrow from A to B is B − A, wherever its tail is put."),
    asks=Drag(tr("Tip of the vector"), ACROSS, UP, lambda at: [s.Arrow(at, role=s.DISTANCE)]),
    numbers=numbers,
    question=question,
    mistakes=(REVERSED, POSITION, ADDED, LOST_SIGN),
)
