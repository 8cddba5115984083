"""One step of movement: position + velocity × time."""

from hypot import scene as s
from hypot.formats import short, vector
from hypot.practice.mistakes import NO_START, NO_TIME
from hypot.practice.pictures import ACROSS, FIELD, UP, in_field, tip_label, woods
from hypot.question import Answer, Dice, Drag, Mistake, Numbers, Practice, Question, Shapes, Wrong
from hypot.vectors import add, length, multiply, subtract
from hypot.words import tr

BACKWARDS = Mistake("step-subtracted", tr("Subtracts the step"), "move")
SWAPPED = Mistake("parts-swapped", tr("Swaps x and y"), "move")
STEP_SIGN = Mistake("step-sign", tr("Steps the wrong way along one axis"), "move")


def numbers(dice: Dice, level: int) -> Numbers:
    while True:
        position = (dice.between(1, 4), dice.between(0, 2))
        velocity = (dice.between(1, 4), dice.between(1, 3))
        if level:
            position = (dice.between(2, 8) * dice.sign(), dice.between(-4, 4))
            size = level  # at level 2 the parts are even, so that half of one is whole
            velocity = (velocity[0] * size * dice.sign(), -velocity[1] * size)
        time = dice.pick((0.5, 1.5) if level == 2 else (2, 3))
        arrived = add(position, multiply(velocity, time))
        clear_of_start = min(length(arrived), length(position)) > 2
        if in_field(arrived) and in_field(add(position, velocity)) and clear_of_start and arrived != velocity:
            return (*position, *velocity, time)


def question(x: float, y: float, vx: float, vy: float, time: float) -> Question:
    position, velocity = (x, y), (vx, vy)
    step = multiply(velocity, time)
    arrived, tip = add(position, step), add(position, velocity)

    def walk(given: Answer, role: str) -> Shapes:
        return [s.Arrow(given, position, role, "dashed"), tip_label(given, position, role, toward=(vx, 0))]

    step_sum = f"{vector(velocity)} × {short(time)} = {vector(step)}"
    position_sum = f"{vector(position)} + {vector(step)} = {vector(arrived)}"
    return Question(
        text=tr(
            f"You are at {vector(position)}, with a velocity of {vector(velocity)} a second. Where are you "
            f"{short(time)} seconds later? Drag the marker there."
        ),
        answer=arrived,
        steps=[
            tr(f"The step is velocity times time: {step_sum}."),
            tr(f"Add it to your position: {position_sum}."),
        ],
        wrongs=[
            Wrong(
                NO_TIME, tip, tr(f"That is where you are after 1 second. Multiply the velocity by {short(time)} first.")
            ),
            Wrong(NO_START, step, tr(f"That is the step alone, as if from (0, 0). Add it to {vector(position)}.")),
            Wrong(BACKWARDS, subtract(position, step), tr("That goes against the velocity. Add the step.")),
            Wrong(
                SWAPPED, add(position, (step[1], step[0])), tr("The first number goes across, and the second goes up.")
            ),
            Wrong(STEP_SIGN, (x - step[0], arrived[1]), tr("That goes the wrong way across. Mind the sign of x.")),
            Wrong(STEP_SIGN, (arrived[0], y - step[1]), tr("That goes the wrong way up or down. Mind the sign of y.")),
        ],
        view=FIELD,
        shapes=[
            *woods(FIELD, [position, tip]),
            s.Arrow(tip, position, s.UNIT),
            s.Dot(position, s.UNIT, "hero"),
            s.Label(vector(position), position, s.UNIT, toward=(-vx, -vy)),
            s.Label(tr("velocity"), add(position, multiply(velocity, 0.6)), s.UNIT, toward=(-vy, vx)),
        ],
        draw=walk,
    )


PRACTICE = Practice(
    title=tr("Where do you land?"),
    teaches=tr("A new position is the old one plus velocity times time."),
    asks=Drag(tr("The marker"), ACROSS, UP, lambda at: [s.Dot(at, s.DISTANCE, "sight")]),
    numbers=numbers,
    question=question,
    mistakes=(NO_TIME, NO_START, BACKWARDS, SWAPPED, STEP_SIGN),
)
