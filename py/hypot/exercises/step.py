from random import Random

from hypot.exercise import Case, Exercise, Mistake, random_vector
from hypot.exercises import rules
from hypot.exercises.stages import scenes
from hypot.stage import plane
from hypot.vectors import add, multiply
from hypot.words import tr

START = "def step(position, velocity, dt): return "


def random_case(random: Random) -> Case:
    return random_vector(random, 2), random_vector(random, 2, reach=8), round(random.uniform(0.01, 2), 2)


EXERCISE = Exercise(
    name="step",
    title=tr("Take a step"),
    task=tr(
        "A character is at `position`, and moves by `velocity` each second. Both have an x and a y. Return where it "
        "is `dt` seconds later."
    ),
    function="step",
    starter="""def step(position, velocity, dt):
    return position + velocity
""",
    hints=(
        tr("The starter always moves a whole second's worth. How far does the character get in half a second?"),
        tr(
            "A vector times a number is a longer or shorter vector. Scale the velocity, and only the velocity, by `dt`."
        ),
    ),
    solution="""def step(position, velocity, dt):
    return position + velocity * dt
""",
    moral=tr("Now it moves at the same speed at any frame rate."),
    right=lambda position, velocity, dt: add(position, multiply(velocity, dt)),
    edge_cases=[
        ((1, 1), (4, 2), 0.5),
        ((0, 0), (2, 1), 2),
        ((1, 2), (3, 1), 1),
        ((2, 1), (0, 0), 0.5),
        ((2, 1), (3, 2), 0),
        ((3, -1), (-4, 2), 0.25),
    ],
    random_case=random_case,
    mistakes=(
        Mistake(
            tr("That is a whole second's movement, whatever `dt` is. Scale the velocity by `dt`."),
            START + "position + velocity",
        ),
        Mistake(tr("That is the movement alone. Add it to `position`."), START + "velocity * dt"),
        Mistake(
            tr("The position is scaled by `dt` too. Only the velocity should be."), START + "(position + velocity) * dt"
        ),
        Mistake(tr("That steps backward. Add the movement to the position."), START + "position - velocity * dt"),
        Mistake(
            tr("`dt` scales the position, where it should scale the velocity."),
            START + "position * dt + velocity",
        ),
        Mistake(
            tr("`dt` is added on. It is a time: multiply the velocity by it to get a movement."),
            START + "position + velocity + (dt, dt)",
        ),
        Mistake(
            tr("Only x moves. The velocity has a y as well."),
            START + "(position.x + velocity.x * dt, position.y)",
        ),
    ),
    allows=lambda position, velocity, dt: dt >= 0,
    stage=plane(scenes.stride, tails={"velocity": "position"}),
    rules=(rules.loops_over_time,),
)
