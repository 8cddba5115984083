"""How fast a character really goes when its input is not normalized."""

from hypot import scene as s
from hypot.formats import short, vector
from hypot.practice import legs
from hypot.practice.mistakes import LEGS_ADDED, NO_ROOT
from hypot.practice.pictures import ASPECT, pine
from hypot.practice.sums import equals, squares
from hypot.question import Dice, Mistake, Numbers, Practice, Question, Type, Wrong
from hypot.vectors import length, length_squared, multiply
from hypot.words import tr

NO_SPEED = Mistake("no-speed", tr("Gives the input's length, without the speed"), "direction")
AS_MEANT = Mistake("speed-as-meant", tr("Thinks that every direction is equally fast"), "direction")


def numbers(dice: Dice, level: int) -> Numbers:
    """A stick that makes a 3, 4, 5 triangle, then two keys, and then a stick at any angle."""
    if level == 0:
        return (*dice.pick(((1, 0.75), (0.75, 1))), 4 * dice.between(1, 6))
    full, other = dice.sign(), dice.sign() * (1 if level == 1 else dice.between(3, 9) / 10)
    return (*dice.pick(((full, other), (other, full))), dice.between(3, 12))


def question(x: float, y: float, speed: float) -> Question:
    velocity = multiply((x, y), speed)
    view = s.plane(speed * 1.15, ASPECT)
    corners = ((speed, speed), (-speed, speed), (-speed, -speed), (speed, -speed))
    stick = vector((x, y))
    velocity_sum = f"{stick} × {short(speed)} = {vector(velocity)}"
    root_sum = f"√{short(length_squared(velocity), 4)} {equals(length(velocity))}"
    return Question(
        text=tr(
            f"Your game moves you by input × {short(speed)} each second, and never normalizes. The input is "
            f"{stick}. How fast do you really go?"
        ),
        answer=(length(velocity),),
        steps=[
            tr(f"Your velocity is {velocity_sum}."),
            tr(f"Square each part, and add: {squares(velocity)}."),
            tr(f"Your speed is the root: {root_sum}."),
        ],
        wrongs=[
            Wrong(AS_MEANT, (speed,), tr("That is how fast you were meant to go. But this input is longer than 1.")),
            Wrong(
                LEGS_ADDED,
                (abs(velocity[0]) + abs(velocity[1]),),
                tr(
                    "That adds the two speeds, as if you walked round the corner. "
                    "You go straight, along the hypotenuse."
                ),
                legs.round_the_corner(s.ORIGIN, velocity),
            ),
            Wrong(NO_ROOT, (length_squared(velocity),), tr("That is the sum of the squares. Take its root.")),
            Wrong(NO_SPEED, (length((x, y)),), tr(f"That is the length of the input. Multiply it by {short(speed)}.")),
        ],
        view=view,
        shapes=[
            *[pine((across * speed, up * speed), speed / 30) for across, up in ((-1.7, 0.8), (1.75, -0.9), (1.55, -1))],
            s.Polygon(corners, s.RAW, "hair", 0.05),
            s.Circle(speed, role=s.UNIT, stroke="dashed", fill=0.06),
            s.Arrow(velocity, role=s.RAW, stroke="thin"),
            s.Dot(s.ORIGIN, s.UNIT, "hero"),
            s.Label(f"{stick} × {short(speed)}", velocity, s.RAW, toward=(x, y / 4)),
            s.Label(tr(f"speed {short(speed)}"), (-speed if x > 0 else speed, 0), s.UNIT, toward=(-x, 0)),
        ],
        draw=lambda given, role: legs.measure(s.ORIGIN, velocity, given[0], role),
        working=legs.triangle(s.ORIGIN, velocity),
    )


PRACTICE = Practice(
    title=tr("How fast, really?"),
    teaches=tr("Full input that is not normalized is longer than 1 off the axes, and so too fast."),
    asks=Type((tr("speed"),)),
    numbers=numbers,
    question=question,
    mistakes=(AS_MEANT, LEGS_ADDED, NO_ROOT, NO_SPEED),
)
