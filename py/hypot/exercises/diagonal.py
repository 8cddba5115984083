from hypot.exercises import pictures
from hypot.exercises.exercise import Exercise, Mistake
from hypot.vectors import velocity

KEYS = [(x, y) for x in (1, 0, -1) for y in (1, 0, -1)]
START = "from math import hypot\ndef velocity(keys, speed):\n    size = hypot(*keys)\n    "

EXERCISE = Exercise(
    name="diagonal",
    title="Fix the diagonal",
    task=(
        "`keys` is `(x, y)`, each −1, 0 or 1. Return the velocity: `speed` long in all eight directions, and "
        "`(0, 0)` when no key is held."
    ),
    function="velocity",
    starter="""import math

def velocity(keys, speed):
    x, y = keys
    return (x * speed, y * speed)
""",
    hints=(
        "Take only the heading from the keys: divide them by their length, and then multiply by the speed.",
        "With no key held that length is 0. Deal with that first.",
    ),
    solution="""import math

def velocity(keys, speed):
    x, y = keys
    size = math.hypot(x, y)
    if size == 0:
        return (0, 0)
    return (x / size * speed, y / size * speed)
""",
    moral="Nobody will zigzag through your game.",
    right=velocity,
    edge_cases=[(keys, speed) for speed in (6, 0) for keys in KEYS],
    random_case=lambda random: (random.choice(KEYS), round(random.uniform(0, 20), 1)),
    mistakes=(
        Mistake(
            "This is the diagonal bug: two keys make an input longer than 1, so it moves too fast.",
            START + "return [k * speed for k in keys]",
        ),
        Mistake(
            "The zero guard is missing: with no key held you divide by zero.",
            START + "return [k / size * speed for k in keys]",
        ),
        Mistake(
            "That is the heading alone. Multiply it by `speed`.",
            START + "return [k / (size or 1) for k in keys]",
        ),
        Mistake(
            "Halving overdoes it, and now diagonals are slow. Divide by the length.",
            START + "return [k / (round(size * size) or 1) * speed for k in keys]",
        ),
        Mistake(
            "Here no direction means rest. Return `(0, 0)`, not `None`.",
            START + "return [k / size * speed for k in keys] if size else None",
        ),
    ),
    allows=lambda keys, speed: keys in KEYS and speed >= 0,
    picture=pictures.arrows,
)
