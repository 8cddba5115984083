from hypot.exercise import Exercise, Mistake, random_vector
from hypot.exercises import rules
from hypot.exercises.stages import scenes
from hypot.stage import plane
from hypot.vectors import clamp_length, length, multiply
from hypot.words import tr

START = "from math import hypot\ndef stick_velocity(stick, speed):\n    size = hypot(*stick)\n    "

EXERCISE = Exercise(
    name="tilt",
    title=tr("Keep the stick's tilt"),
    task=tr(
        "`stick` is `(x, y)`, each from −1 to 1. Return the velocity: half tilt gives half of `speed`, and no "
        "tilt, not even into a corner, gives more than `speed`. Leave dead zones out of it."
    ),
    function="stick_velocity",
    starter="""import math

def stick_velocity(stick, speed):
    size = length(stick)
    if size == 0:
        return Vec(0, 0)
    return stick / size * speed
""",
    hints=(
        tr("The starter makes every tilt full length. Which tilts really need changing?"),
        tr("Divide by the length only when it is over 1."),
    ),
    solution="""def stick_velocity(stick, speed):
    size = length(stick)
    if size > 1:
        stick = stick / size
    return stick * speed
""",
    moral=tr("Your players can tiptoe again."),
    right=lambda stick, speed: multiply(clamp_length(stick, 1), speed),
    edge_cases=[
        ((0.5, 0), 6),
        ((0, 0), 6),
        ((1, 0), 6),
        ((1, 1), 6),
        ((-1, 0.5), 2),
        ((0.6, -0.8), 6),
        ((0.05, 0), 6),
        ((0, 0.001), 6),
        ((1, 0.1), 6),
    ],
    random_case=lambda random: (random_vector(random, 2, reach=1), round(random.uniform(0, 20), 1)),
    mistakes=(
        Mistake(
            tr("Every tilt comes out at full speed, so a nudge is a sprint. Shorten, but never lengthen."),
            START + "return [k / (size or 1) * speed for k in stick]",
        ),
        Mistake(
            tr(
                "The stick's corners are longer than 1, and stay so: this is the diagonal bug again. "
                "Cap the length at 1."
            ),
            START + "return [k * speed for k in stick]",
        ),
        Mistake(
            tr("A stick at rest has length 0, and no zero guard stops it before the division."),
            START + "return [k / size * min(size, 1) * speed for k in stick]",
        ),
        Mistake(
            tr(
                "That is the wrong way round: short tilts are stretched to 1, and long ones are left. Divide only"
                " when the length is over 1."
            ),
            START + "return [k / (min(size, 1) or 1) * speed for k in stick]",
        ),
        Mistake(
            tr("The tilt is right, but `speed` is left out. Multiply by it."),
            START + "return [k / max(size, 1) for k in stick]",
        ),
        Mistake(
            tr("The tilt counts twice, so half tilt gives a quarter of the speed. The stick is already that long."),
            START + "return [k * min(size, 1) * speed for k in stick]",
        ),
    ),
    allows=lambda stick, speed: max(map(abs, stick)) <= 1 and speed >= 0,
    given=("length", "distance", "normalize", "velocity"),
    situations={
        tr("It is right until the stick is at rest. The answer then is `(0, 0)`."): lambda stick, speed: not any(stick),
        tr("It is right until the stick is longer than 1, toward a corner."): lambda stick, speed: length(stick) > 1,
        tr("It is right at full tilt, and wrong when the stick is shorter than 1."): lambda stick, speed: (
            length(stick) <= 1
        ),
        tr("It is right except for very small tilts. Leave dead zones out."): lambda stick, speed: (
            0 < length(stick) < 0.25
        ),
    },
    stage=plane(scenes.outline(step=0.125), limit=1, step=0.05),
    plays={"clamp_length": lambda theirs, stick, limit: theirs(stick, 1) if limit == 1 else NotImplemented},
    rules=(rules.no_direction,),
)
