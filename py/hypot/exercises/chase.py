from random import Random

from hypot.exercise import Case, Exercise, Mistake, random_vector
from hypot.exercises import rules
from hypot.exercises.stages import scenes
from hypot.stage import plane
from hypot.vectors import distance, move_toward
from hypot.words import tr

START = """def chase(position, target, speed, dt):
    arrow, reach = target - position, speed * dt
    gap = length(arrow)
    return """


def random_case(random: Random) -> Case:
    position, target = (random_vector(random, 2, reach=6) for _ in range(2))
    return position, target, round(random.uniform(0.5, 9), 1), round(random.uniform(0.05, 1.5), 2)


EXERCISE = Exercise(
    name="chase",
    title=tr("Give chase"),
    task=tr(
        "An enemy at `position` runs straight at `target`, at `speed` units a second. Both points have an x and a y. "
        "Return where it is `dt` seconds later. If it can get there in that time, it stops on the target."
    ),
    function="chase",
    starter="""def chase(position, target, speed, dt):
    arrow = target - position
    return position + arrow * speed * dt
""",
    hints=(
        tr("The starter runs faster the further away the target is. Take only the heading from `arrow`: normalize it."),
        tr(
            "This step is `speed * dt` long. If the arrow is no longer than that, return the target. Test that first, "
            "since an arrow of length 0 has no heading."
        ),
    ),
    solution="""def chase(position, target, speed, dt):
    arrow = target - position
    reach = speed * dt
    if length(arrow) <= reach:
        return target
    return position + arrow / length(arrow) * reach
""",
    moral=tr("Engines have this built in: in Godot it is `move_toward`."),
    right=lambda position, target, speed, dt: move_toward(position, target, speed * dt),
    edge_cases=[
        ((0, 0), (3, 4), 2, 0.5),
        ((1, 1), (4, 1), 2, 1),
        ((0, 0), (1, 0), 3, 1),
        ((0, 0), (3, 4), 5, 1),
        ((2, 1), (2, 1), 3, 0.5),
        ((2, 1), (2, 1), 0, 0.5),
        ((1, 1), (-2, 5), 0, 0.5),
        ((0, 0), (0.05, 0), 1, 0.01),
    ],
    random_case=random_case,
    mistakes=(
        Mistake(
            tr(
                "The step grows with the distance to the target. "
                "Normalize the arrow, so that only `speed` sets the pace."
            ),
            START + "position + arrow * reach",
        ),
        Mistake(
            tr("It stops on a near target, but the step grows with the distance to a far one. Normalize the arrow."),
            START + "target if gap <= reach else position + arrow * reach",
        ),
        Mistake(
            tr(
                "It overshoots: a whole step is taken even when the target is nearer than that. Return the target then."
            ),
            START + "position + arrow / (gap or 1) * reach",
        ),
        Mistake(
            tr("It runs away. The arrow toward the target is `target - position`, and the step is added."),
            START + "target if gap <= reach else position - arrow / gap * reach",
        ),
        Mistake(
            tr("That is the step alone. Add it to `position`."),
            START + "target if gap <= reach else arrow / gap * reach",
        ),
        Mistake(
            tr("It stops short when the target is within one step. It should land on the target."),
            START + "position if gap <= reach else position + arrow / gap * reach",
        ),
        Mistake(
            tr("That is a whole second's movement, whatever `dt` is. One step is `speed * dt` long."),
            START + "target if gap <= speed else position + arrow / gap * speed",
        ),
        Mistake(
            tr("That takes a whole step on each axis by itself, so it is too fast on a slant. Step along the arrow."),
            "def chase(position, target, speed, dt):\n"
            "    return position + Vec((n > 0) - (n < 0) for n in target - position) * speed * dt",
        ),
    ),
    allows=lambda position, target, speed, dt: speed >= 0 and dt >= 0,
    given=("length", "distance", "normalize"),
    also_called=("move_toward",),
    situations={
        tr(
            "It is right until the target is within one step, which is `speed * dt` long. Then it should land on the "
            "target."
        ): lambda position, target, speed, dt: distance(position, target) <= speed * dt,
        tr("It is right only when the target is within one step. Look at the step toward a far target."): (
            lambda position, target, speed, dt: distance(position, target) > speed * dt
        ),
    },
    stage=plane(scenes.pursuit),
    plays={"move_toward": lambda chase, point, target, step: chase(point, target, step, 1)},
    rules=(rules.loops_over_time, rules.no_direction, rules.normalizes_the_target, rules.near_enough),
)
