"""The distance between two points on a line."""

from math import ceil, copysign, floor

from hypot import scene as s
from hypot.formats import short
from hypot.practice.mistakes import LOST_SIGN, NEGATIVE
from hypot.practice.pictures import ASPECT, pine
from hypot.practice.sums import term
from hypot.question import Answer, Dice, Mistake, Numbers, Practice, Question, Shapes, Type, Wrong
from hypot.vectors import distance_on_line
from hypot.words import tr

ADDED = Mistake("positions-added", tr("Adds two positions"), "line")
POSTS = Mistake("both-ends", tr("Counts the marks, and not the gaps between them"), "line")


def numbers(dice: Dice, level: int) -> Numbers:
    if level == 0:
        low: float = dice.between(2, 9)
        high: float = low + dice.between(4, 12)
    elif level == 1:
        low, high = -dice.between(2, 12), dice.between(2, 12)
    else:
        tenths = -dice.between(61, 129)
        low, high = tenths / 10, (tenths + dice.between(35, 150)) / 10
    if round(high - low, 1) in (abs(low), abs(high)):
        return numbers(dice, level)  # the answer would be in the question
    return (low, high) if dice.between(0, 1) else (high, low)


def ledge(view: s.View, unit: float) -> Shapes:
    """The ground, with a mark at each whole number. `unit` is a twentieth of the view's width."""
    left, right = view.left - 30 * unit, view.right + 30 * unit  # the view widens to show a wrong answer
    marks = range(ceil(left), floor(right))
    return [
        *[pine((view.left + x * unit, size * 2.5 * unit), size * unit) for x, size in ((1.4, 0.3), (18.6, 0.36))],
        s.Boxes(((left, -30 * unit, right, 0),), s.Y, fill=0.1),
        s.Line(((left, 0), (right, 0)), s.MUTED),
        s.Boxes(tuple([(n, -unit * (0.3 if n % 5 else 0.6), n, 0) for n in marks]), s.MUTED, "hair"),
        *[s.Text(short(n), (n, -1.3 * unit)) for n in marks if n % 5 == 0],
    ]


def question(you: float, gem: float) -> Question:
    gap = distance_on_line(you, gem)
    middle, unit = (you + gem) / 2, (gap + 4) / 14
    view = s.View(middle - 10 * unit, middle + 10 * unit, -5 * unit, (20 * ASPECT - 5) * unit, ASPECT)

    def run(given: Answer, role: str) -> Shapes:
        end, height = you + given[0] * copysign(1, gem - you), 4.2 * unit
        return [
            s.Line(((you, height - unit / 2), (you, height + unit / 2)), role),
            s.Arrow((end, height), (you, height), role, "heavy"),
            s.Line(((end, height - unit / 2), (end, height + unit / 2)), role),
            s.Dot((end, 0), role),
            s.Label(short(given[0]), ((you + end) / 2, height + unit / 4), role),
        ]

    wrongs = [Wrong(NEGATIVE, (-gap,), tr("A difference can be negative, but a distance cannot. Drop the sign."))]
    if you * gem < 0:
        advice = tr("A minus sign got lost. You and the gem are on opposite sides of 0, so you run to 0 and then on.")
        wrongs.append(Wrong(LOST_SIGN, (abs(you + gem),), advice))
    else:
        advice = tr("That adds the two positions. They are on the same side of 0, so take one from the other.")
        wrongs.append(Wrong(ADDED, (abs(you + gem),), advice))
    if you % 1 == gem % 1 == 0:
        wrongs.append(Wrong(POSTS, (gap + 1,), tr("That counts the marks at both ends. Count the gaps between them.")))
    difference = f"{short(gem)} − {term(you)} = {short(gem - you)}"
    return Question(
        text=tr(f"On a long ledge, you stand at x = {short(you)}, and a gem lies at x = {short(gem)}. How far is it?"),
        answer=(gap,),
        steps=[
            tr(f"Take your position from the gem's: {difference}."),
            tr(f"A distance has no sign, so it is {short(gap)}."),
        ],
        wrongs=wrongs,
        view=view,
        shapes=[
            *ledge(view, unit),
            s.Dot((you, 0.55 * unit), s.UNIT, "hero"),
            s.Dot((gem, 0.55 * unit), s.Z, "diamond"),
            s.Label(short(you), (you, 0.9 * unit), s.UNIT),
            s.Label(short(gem), (gem, 0.9 * unit), s.Z),
        ],
        draw=run,
    )


PRACTICE = Practice(
    title=tr("Along the ledge"),
    teaches=tr("The distance between two numbers, on either side of zero."),
    asks=Type((tr("distance"),)),
    numbers=numbers,
    question=question,
    mistakes=(NEGATIVE, LOST_SIGN, ADDED, POSTS),
)
