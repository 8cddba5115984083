"""One frame of a chase."""

from hypot import scene as s
from hypot.formats import short, vector
from hypot.practice import legs
from hypot.practice.mistakes import NO_START, NO_TIME, REVERSED
from hypot.practice.pictures import framing, woods
from hypot.practice.sums import equals, root, term
from hypot.question import Answer, Dice, Mistake, Numbers, Practice, Question, Shapes, Type, Wrong
from hypot.vectors import add, clamp_length, divide_by_length, length, move_toward, multiply, subtract
from hypot.words import tr

FRAME = 0.1  # seconds

NOT_NORMALIZED = Mistake("not-normalized", tr("Moves by the whole arrow, without normalizing it"), "chase")
EACH_AXIS = Mistake("step-on-each-axis", tr("Takes a whole step on each axis"), "direction")
OVERSHOOT = Mistake("overshoot", tr("Steps past the target"), "chase")


def numbers(dice: Dice, level: int) -> Numbers:
    ghost = (dice.between(1, 6) * (dice.sign() if level else 1), dice.between(1, 5))
    offset = legs.throw(dice, level, ((6, 8), (9, 12), (12, 16)))
    step = dice.between(2, 4) if level == 2 else dice.pick([n for n in (5, 10, 15) if n < length(offset)])
    if level == 1 and dice.between(0, 3) == 0:
        step = length(offset) + 5
    return (*ghost, *add(ghost, offset), step * 10, FRAME)


def worked(ghost: s.Point, you: s.Point, speed: float, time: float) -> list[str]:
    offset, step = subtract(you, ghost), round(speed * time, 9)
    arrow_sum = f"{vector(you)} − {vector(ghost)} = {vector(offset)}"
    length_sum = f"√({term(offset[0])}² + {term(offset[1])}²) {equals(length(offset), 3)}"
    step_sum = f"{short(speed)} × {short(time)} = {short(step)}"
    steps = [tr(f"The arrow to you is {arrow_sum}."), tr(f"Its length is {length_sum}, and the step is {step_sum}.")]
    if step >= length(offset):
        return [*steps, tr(f"That step is enough to reach you, so the ghost stops at {vector(you)}.")]
    x, y = move_toward(ghost, you, step)
    x_sum = f"{short(ghost[0])} + {term(offset[0])} / {root(offset)} × {short(step)} {equals(x)}"
    y_sum = f"{short(ghost[1])} + {term(offset[1])} / {root(offset)} × {short(step)} {equals(y)}"
    return [
        *steps,
        tr(f"Divide by the length, multiply by the step, and add. Its x is {x_sum}."),
        tr(f"Its y is {y_sum}."),
    ]


def question(gx: float, gy: float, x: float, y: float, speed: float, time: float) -> Question:
    ghost, you, step = (gx, gy), (x, y), round(speed * time, 9)
    offset = subtract(you, ghost)
    unit = divide_by_length(offset)
    stride = multiply(unit, step)

    def glide(given: Answer, role: str) -> Shapes:
        way, words, beside = subtract(given, ghost), vector(given), given
        if length(way) >= 1.2 * length(offset):  # it may end outside the picture
            tip = vector(given)
            words, beside = tr(f"to {tip}"), add(ghost, clamp_length(way, length(offset) / 2))
        return [
            s.Arrow(given, ghost, role, "heavy"),
            s.Dot(given, role, "ghost", 0.25),
            s.Label(words, beside, role, toward=(offset[0], -offset[1])),
        ]

    each_axis = tuple([step if part > 0 else -step for part in offset])
    wrongs = [
        Wrong(
            NO_TIME,
            add(ghost, multiply(unit, speed)),
            tr(f"That is a whole second's travel. Multiply the speed by {short(time)}."),
        ),
        Wrong(
            NOT_NORMALIZED,
            add(ghost, multiply(offset, step)),
            tr("That multiplies the whole arrow by the step. Normalize the arrow first."),
        ),
        Wrong(
            EACH_AXIS,
            add(ghost, each_axis),
            tr(
                f"That moves {short(step)} across and {short(step)} up or down, which "
                f"is more than {short(step)} in all. Step along the unit vector."
            ),
        ),
        Wrong(NO_START, stride, tr(f"That is a step alone, as if from (0, 0). The ghost starts at {vector(ghost)}.")),
        Wrong(REVERSED, subtract(ghost, stride), tr("That ghost is running away. The arrow to you is you − ghost.")),
    ]
    if step > length(offset):
        advice = tr("That flies past you. When a step is longer than the gap, the ghost stops at its target.")
        wrongs.append(Wrong(OVERSHOOT, add(ghost, stride), advice))
    view = framing([ghost, you])
    return Question(
        text=tr(
            f"A ghost at {vector(ghost)} chases you at a speed of {short(speed)}, and never overshoots. You are at "
            f"{vector(you)}. Where is it after a frame of {short(time)} seconds?"
        ),
        answer=move_toward(ghost, you, step),
        steps=worked(ghost, you, speed, time),
        wrongs=wrongs,
        view=view,
        shapes=[
            *woods(view, [ghost, you]),
            s.Line((ghost, you), s.MUTED, "dashed"),
            s.Dot(ghost, s.RADIUS, "ghost"),
            s.Dot(you, s.UNIT, "hero"),
            s.Label(vector(ghost), ghost, s.RADIUS, toward=(-offset[0], 0)),
            s.Label(vector(you), you, s.UNIT, toward=(offset[0], 0)),
        ],
        draw=glide,
    )


PRACTICE = Practice(
    title=tr("One frame of a chase"),
    teaches=tr("Subtract, normalize, multiply by the step, add, and stop at the target."),
    asks=Type(("x", "y")),
    numbers=numbers,
    question=question,
    mistakes=(NO_TIME, NOT_NORMALIZED, EACH_AXIS, NO_START, REVERSED, OVERSHOOT),
)
