"""A dot product by hand, with fresh numbers for each learner. The file's name is the practice's."""

from hypot import scene as s
from hypot.formats import short, vector
from hypot.question import Answer, Dice, Mistake, Numbers, Practice, Question, Shapes, Type, Wrong
from hypot.vectors import multiply
from hypot.words import tr

CROSSED = Mistake("crossed", tr("Multiplies x by y"), figure="guard")
ALL_ADDED = Mistake("all-added", tr("Adds all four parts"), figure="guard")


def unit_vector(dice: Dice, level: int) -> s.Point:
    """Tenths at level 0, negatives at level 1, and hundredths at level 2."""
    x, y = dice.pick(((0.6, 0.8), (0.8, 0.6), (1, 0), (0, 1)) if level < 2 else ((0.6, 0.8), (0.28, 0.96)))
    return (x * dice.sign(), y * dice.sign()) if level else (x, y)


def numbers(dice: Dice, level: int) -> Numbers:
    """The dice are thrown again if a mistake would give the right answer."""
    facing, to_you = unit_vector(dice, level), unit_vector(dice, level)
    return numbers(dice, level) if facing == to_you else (*facing, *to_you)


def question(fx: float, fy: float, x: float, y: float) -> Question:
    facing, to_you = (fx, fy), (x, y)
    x_by_x, y_by_y = fx * x, fy * y
    dot = x_by_x + y_by_y

    def draw(given: Answer, role: str) -> Shapes:
        """A dot product says how far you are ahead of the guard."""
        ahead = multiply(facing, given[0])
        return [s.Line((to_you, ahead), role, "dashed"), s.Dot(ahead, role), s.Label(short(given[0]), ahead, role)]

    return Question(
        text=tr(f"The guard faces {vector(facing)}, and the way to you is {vector(to_you)}. What is the dot product?"),
        answer=(dot,),
        steps=[
            tr(f"Multiply x by x to get {short(x_by_x, 4)}, and y by y to get {short(y_by_y, 4)}."),
            tr(f"Add the two, and round: {short(dot)}."),
        ],
        wrongs=[
            Wrong(CROSSED, (fx * y + fy * x,), tr("That multiplies x by y. Multiply x by x, and y by y.")),
            Wrong(ALL_ADDED, (fx + fy + x + y,), tr("That adds all four parts. Multiply them in pairs first.")),
        ],
        view=s.plane(1.2, aspect=0.62),
        shapes=[
            s.Grid(0.2),
            s.Arrow(facing, role=s.UNIT),
            s.Arrow(to_you, role=s.DISTANCE),
            s.Dot(s.ORIGIN, s.UNIT, "enemy"),
            s.Label(tr("facing"), facing, s.UNIT, toward=facing),
            s.Label(tr("to you"), to_you, s.DISTANCE, toward=to_you),
        ],
        draw=draw,
    )


PRACTICE = Practice(
    title=tr("A dot product by hand"),
    teaches=tr("Multiply x by x and y by y, and add."),
    asks=Type((tr("dot product"),)),
    numbers=numbers,
    question=question,
    mistakes=[CROSSED, ALL_ADDED],
)
