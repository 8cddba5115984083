from hypot.exercises import pictures
from hypot.exercises.exercise import Exercise, Mistake, random_vector
from hypot.vectors import clamp_length, multiply

START = "from math import hypot\ndef stick_velocity(stick, speed):\n    size = hypot(*stick)\n    "

EXERCISE = Exercise(
    name="tilt",
    title="Keep the stick's tilt",
    task=(
        "`stick` is `(x, y)`, each from −1 to 1. Return the velocity: half tilt gives half of `speed`, and no "
        "tilt, not even into a corner, gives more than `speed`. Leave dead zones out of it."
    ),
    function="stick_velocity",
    starter="""import math

def stick_velocity(stick, speed):
    x, y = stick
    size = math.hypot(x, y)
    if size == 0:
        return (0, 0)
    return (x / size * speed, y / size * speed)
""",
    hints=(
        "The starter makes every tilt full length. Which tilts really need changing?",
        "Divide by the length only when it is over 1.",
    ),
    solution="""import math

def stick_velocity(stick, speed):
    x, y = stick
    size = max(1, math.hypot(x, y))
    return (x / size * speed, y / size * speed)
""",
    moral="Your players can tiptoe again.",
    right=lambda stick, speed: multiply(clamp_length(stick, 1), speed),
    edge_cases=[((0.5, 0), 6), ((0, 0), 6), ((1, 0), 6), ((1, 1), 6), ((-1, 0.5), 2), ((0.6, -0.8), 6), ((0.05, 0), 6)],
    random_case=lambda random: (random_vector(random, 2, reach=1), round(random.uniform(0, 20), 1)),
    mistakes=(
        Mistake(
            "Normalizing throws the tilt away, so a nudge is a sprint. Shorten, but never lengthen.",
            START + "return [k / (size or 1) * speed for k in stick]",
        ),
        Mistake(
            "The stick's corners are longer than 1, so this is the diagonal bug again. Cap the length, not each axis.",
            START + "return [k * speed for k in stick]",
        ),
        Mistake(
            "The zero guard is missing: a stick at rest makes you divide by zero.",
            START + "return [k / size * min(size, 1) * speed for k in stick]",
        ),
    ),
    allows=lambda stick, speed: max(map(abs, stick)) <= 1 and speed >= 0,
    picture=pictures.arrows,
)
