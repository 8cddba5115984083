"""How far two circles overlap."""

from hypot import scene as s
from hypot.formats import short, vector
from hypot.practice import legs
from hypot.practice.mistakes import LEGS_ADDED, NO_ROOT
from hypot.practice.pictures import framing, woods
from hypot.practice.sums import equals, root, term
from hypot.question import Answer, Dice, Mistake, Numbers, Practice, Question, Shapes, Type, Wrong
from hypot.vectors import add, distance, distance_squared, divide_by_length, length, multiply, subtract
from hypot.words import tr

CENTRES = Mistake("centres-only", tr("Gives the distance between the centres"), "circles")
RADII = Mistake("radii-only", tr("Gives the sum of the radii"), "circles")
BACKWARDS = Mistake("overlap-negative", tr("Takes the radii from the distance"), "circles")
SQUARES = Mistake("moved-by-squares", tr("Moves by a difference of squares"), "circles")


def numbers(dice: Dice, level: int) -> Numbers:
    you = (dice.between(1, 5) * (dice.sign() if level else 1), dice.between(1, 4))
    while True:
        offset = legs.throw(dice, level, legs.SMALL)
        shield, rock = dice.between(3, 11), dice.between(2, 9)
        if max(shield, rock) < length(offset) < shield + rock - 0.5:
            return (*you, shield, *add(you, offset), rock)


def question(ax: float, ay: float, shield: float, bx: float, by: float, rock: float) -> Question:
    you, boulder = (ax, ay), (bx, by)
    offset = subtract(boulder, you)
    apart, touching = distance(you, boulder), shield + rock
    away = divide_by_length(offset)

    def push(given: Answer, role: str) -> Shapes:
        pushed = add(boulder, multiply(away, given[0]))
        return [
            s.Circle(rock, pushed, role, "bold", 0.08),
            s.Arrow(pushed, boulder, role),
            s.Label(short(given[0]), pushed, role, toward=away),
        ]

    view = framing(
        [add(centre, (0, way * size * 0.8)) for centre, size in ((you, shield), (boulder, rock)) for way in (1, -1)]
    )
    radii_sum = f"{short(shield)} + {short(rock)} = {short(touching)}"
    arrow_sum = f"{vector(boulder)} − {vector(you)} = {vector(offset)}"
    length_sum = f"√({term(offset[0])}² + {term(offset[1])}²) {equals(apart)}"
    push_sum = f"{short(touching)} − {root(offset)} {equals(touching - apart)}"
    return Question(
        text=tr(
            f"Your shield at {vector(you)} has radius {short(shield)}. A boulder at {vector(boulder)} has radius "
            f"{short(rock)}. How far must it be pushed straight back, to just touch the shield?"
        ),
        answer=(touching - apart,),
        steps=[
            tr(f"They just touch when their centres are {radii_sum} apart."),
            tr(f"The arrow between the centres is {arrow_sum}."),
            tr(f"Its length is {length_sum}."),
            tr(f"The push makes up the rest: {push_sum}."),
        ],
        wrongs=[
            Wrong(
                CENTRES, (apart,), tr("That is how far apart the centres are now. How far apart do they need to be?")
            ),
            Wrong(
                RADII, (touching,), tr("That is how far apart the centres need to be. They are part of the way there.")
            ),
            Wrong(
                BACKWARDS, (apart - touching,), tr("That pulls the boulder in. Take the distance from the two radii.")
            ),
            Wrong(
                SQUARES,
                (touching * touching - distance_squared(you, boulder),),
                tr(
                    "That subtracts the squares. "
                    "They can say whether circles overlap, but a push needs the real distance."
                ),
            ),
            Wrong(
                NO_ROOT,
                (touching - distance_squared(you, boulder),),
                tr("That takes away the squared distance between the centres. Take its root first."),
            ),
            Wrong(
                LEGS_ADDED,
                (touching - abs(offset[0]) - abs(offset[1]),),
                tr("That adds the two legs between the centres. Their distance is the hypotenuse."),
            ),
        ],
        view=view,
        shapes=[
            *woods(view, [you, boulder], room=max(shield, rock)),
            s.Circle(shield, you, s.UNIT, fill=0.12),
            s.Circle(rock, boulder, s.MUTED, fill=0.22),
            s.Dot(you, s.UNIT, "hero"),
            s.Dot(boulder, s.MUTED),
            s.Label(vector(you), you, s.UNIT, toward=(-offset[0], 0)),
            s.Label(vector(boulder), boulder, toward=(offset[0], -offset[1])),
        ],
        draw=push,
        working=[s.Line((you, boulder), s.DISTANCE, "dashed")],
    )


PRACTICE = Practice(
    title=tr("Push the boulder out"),
    teaches=tr("Circles overlap by the sum of their radii, less the distance between their centres."),
    # Translators: a noun, for how far the boulder is pushed.
    asks=Type((tr("push"),)),
    numbers=numbers,
    question=question,
    mistakes=(CENTRES, RADII, BACKWARDS, SQUARES, NO_ROOT, LEGS_ADDED),
)
