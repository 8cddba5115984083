from hypot.exercise import Exercise, Mistake
from hypot.exercises import rules
from hypot.exercises.stages import scenes
from hypot.stage import plane
from hypot.vectors import velocity
from hypot.words import tr

KEYS = [(x, y) for x in (1, 0, -1) for y in (1, 0, -1)]
START = "from math import hypot\ndef velocity(keys, speed):\n    size = hypot(*keys)\n    "

EXERCISE = Exercise(
    name="diagonal",
    title=tr("Fix the diagonal"),
    task=tr(
        "`keys` is `(x, y)`, each −1, 0 or 1. Return the velocity: `speed` long in all eight directions, and "
        "`(0, 0)` when no key is held."
    ),
    function="velocity",
    starter="""import math

def velocity(keys, speed):
    return keys * speed
""",
    hints=(
        tr("Take only the heading from the keys: divide them by their length, and then multiply by the speed."),
        tr("With no key held that length is 0. Deal with that first."),
    ),
    solution="""def velocity(keys, speed):
    size = length(keys)
    if size == 0:
        return Vec(0, 0)
    return keys / size * speed
""",
    moral=tr("Nobody will zigzag through your game."),
    right=velocity,
    edge_cases=[(keys, speed) for speed in (6, 0) for keys in KEYS],
    random_case=lambda random: (random.choice(KEYS), round(random.uniform(0, 20), 1)),
    mistakes=(
        Mistake(
            tr("This is the diagonal bug: two keys make an input longer than 1, so it moves too fast."),
            START + "return [k * speed for k in keys]",
        ),
        Mistake(
            tr("With no key held the length is 0, and no zero guard stops it before the division."),
            START + "return [k / size * speed for k in keys]",
        ),
        Mistake(
            tr("That is the heading alone. Multiply it by `speed`."),
            START + "return [k / (size or 1) for k in keys]",
        ),
        Mistake(
            tr("Diagonals are divided by 2, which is the length squared, so now they are slow. Divide by the length."),
            START + "return [k / (round(size * size) or 1) * speed for k in keys]",
        ),
        Mistake(
            tr("Two of the diagonals stand still: those where x and y add up to 0. Test the length of `keys` instead."),
            START + "return [k / size * speed for k in keys] if sum(keys) else (0, 0)",
        ),
        Mistake(
            tr("Only the diagonal `(1, 1)` is slowed down, and there are three more. Divide by the length of `keys`."),
            START + "return [k / (size if keys == (1, 1) else 1) * speed for k in keys]",
        ),
        Mistake(
            tr("Here no direction means rest. Return `(0, 0)`, not `None`."),
            START + "return [k / size * speed for k in keys] if size else None",
        ),
        Mistake(
            tr(
                "Every direction is divided by √2, so moving along one axis is now too slow. Divide by the length"
                " of `keys`."
            ),
            START + "return [k / 2**0.5 * speed for k in keys]",
        ),
        Mistake(
            tr(
                "The second part is divided by a length that was measured after the first had changed. Measure "
                "once, before both."
            ),
            START + "x = keys[0] / (size or 1)\n    return x * speed, keys[1] / (hypot(x, keys[1]) or 1) * speed",
        ),
    ),
    allows=lambda keys, speed: keys in KEYS and speed >= 0,
    given=("length", "distance", "normalize"),
    situations={
        tr("It is right until no key is held. The answer then is `(0, 0)`."): lambda keys, speed: not any(keys),
        tr("It is right along the axes, and wrong on the diagonals."): lambda keys, speed: all(keys),
        tr("It is right on the diagonals, and wrong when one key is held."): lambda keys, speed: (
            sum(map(abs, keys)) == 1
        ),
    },
    stage=plane(scenes.outline(step=1), limit=1, step=1),
    plays={"velocity": lambda theirs, keys, speed: theirs(keys, speed) if keys in KEYS else NotImplemented},
    rules=(rules.no_direction,),
)
