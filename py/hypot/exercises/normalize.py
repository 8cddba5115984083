from hypot.exercise import Exercise, Mistake, random_vector
from hypot.exercises import rules
from hypot.exercises.stages import scenes
from hypot.stage import plane
from hypot.vectors import length, normalize
from hypot.words import tr

START = "from math import hypot\ndef normalize(v):\n    size = hypot(*v)\n    "

EXERCISE = Exercise(
    name="normalize",
    title=tr("A safe normalize"),
    task=tr(
        "`v` may have any number of axes. Return a vector that points the same way and has length 1. If `v` is "
        "shorter than `1e-9`, which is a billionth, it has no direction: return `None`."
    ),
    function="normalize",
    starter="""import math

def normalize(v):
    size = length(v)
    return v / size
""",
    hints=(
        tr("The starter is right for nearly every vector. Run it to find one for which it is not."),
        tr("Test `size` before you divide by it. Testing for exactly zero lets rounding noise through."),
    ),
    solution="""def normalize(v):
    size = length(v)
    if size < 1e-9:
        return None
    return v / size
""",
    moral=tr("Now each caller can choose what no direction means."),
    right=normalize,
    edge_cases=[
        ((3, 4),),
        ((0, 0),),
        ((0, 0, 0),),
        ((0.1 + 0.2 - 0.3, 0),),
        ((1e-6, 0),),
        ((0, -2),),
        ((2, 3, 6),),
        ((0, 2e-9),),
        ((5e-10, 0),),
        ((1.01e-9, 0),),
        ((0, -9.9e-10),),
        ((8e-10, 8e-10),),
        ((6e-10, 6e-10),),
        ((1, -1),),
        ((0, 0, 2),),
        ((-5,),),
        ((3.1e-5, 0),),
        ((3.2e-5, 0),),
    ],
    random_case=lambda random: (random_vector(random),),
    mistakes=(
        Mistake(
            tr("A vector of length 0 gets as far as the division, with no zero guard to stop it first."),
            START + "return [x / size for x in v]",
        ),
        Mistake(
            tr(
                "Only a length of exactly zero is turned away, so rounding noise gets through. Compare the length"
                " with `1e-9`."
            ),
            START + "return [x / size for x in v] if size else None",
        ),
        Mistake(
            tr("Zeros look like an answer, and hide that there is none. Return `None`."),
            START + "return [x / size if size >= 1e-9 else 0 for x in v]",
        ),
        Mistake(
            tr("That is `v` divided by its length squared. Divide by the length."),
            START + "return [x / size / size for x in v] if size >= 1e-9 else None",
        ),
        Mistake(
            tr(
                "Short vectors that have a direction are turned away, as if the square of the length were "
                "compared with `1e-9`. Compare the length itself."
            ),
            START + "return [x / size for x in v] if size * size >= 1e-9 else None",
        ),
        Mistake(
            tr("That tests each part by itself. Two parts under `1e-9` can make a length that is over it."),
            START + "return [x / size for x in v] if max(map(abs, v)) >= 1e-9 else None",
        ),
        Mistake(
            tr("That divides by the sum of the parts' sizes, which is more than the length."),
            START + "return [x / sum(map(abs, v)) for x in v] if size >= 1e-9 else None",
        ),
    ),
    allows=lambda v: abs(length(v) - 1e-9) > 1e-12,
    given=("length", "distance"),
    situations={
        tr("It is right until `v` is shorter than `1e-9`. The answer then is `None`."): lambda v: length(v) < 1e-9
    },
    stage=plane(scenes.heading, least=2),
    rules=(rules.wrong_epsilon, rules.guards_each_part),
)
