"""Who is in range, by comparing squares."""

from math import sqrt

from hypot import scene as s
from hypot.formats import short, vector
from hypot.practice.mistakes import LEGS_ADDED
from hypot.practice.pictures import framing, picked, woods
from hypot.practice.sums import term
from hypot.question import Answer, Dice, Mistake, Numbers, Pick, Practice, Question, Target, Wrong
from hypot.vectors import add, distance_squared, is_within, length_squared, subtract
from hypot.words import tr

TRAP = Mistake("radius-not-squared", tr("Compares the squared distance with the plain radius"), "radius")
BOX = Mistake("each-axis-alone", tr("Checks each axis by itself"), "radius")
EDGE = Mistake("edge-included", tr("Counts the very edge as in range"), "radius")


def numbers(dice: Dice, level: int) -> Numbers:
    """The reach, where you are, and each monster. One is close by, and the rest are near the edge."""
    reach = dice.between(7, 10) if level == 0 else dice.between(6, 8)
    you = (dice.between(1, 3), -dice.between(1, 3)) if level == 2 else (0, 0)
    low = -reach if level else 0
    offsets = [dice.pick(((2, 1), (1, 2)))]
    free = [(x, y) for x in range(low, reach + 1) for y in range(low, reach + 1)]
    near, far = reach - 2, reach + 1
    free = [(x, y) for x, y in free if near * near <= x * x + y * y <= far * far]
    room = 20 if level else 9  # the squared gap that leaves room for a finger
    while len(offsets) < 5 + level:
        a, b = offsets[-1]
        free = [(x, y) for x, y in free if (x - a) * (x - a) + (y - b) * (y - b) >= room]
        if not free:
            return numbers(dice, level)
        offsets.append(dice.pick(free))
    hits = len([offset for offset in offsets if is_within(offset, s.ORIGIN, reach)])
    if not 1 < hits < len(offsets):
        return numbers(dice, level)
    return (reach, *you, *[part for offset in sorted(offsets) for part in add(you, offset)])


def question(reach: float, x: float, y: float, *places: float) -> Question:
    you = (x, y)
    monsters = [(places[n], places[n + 1]) for n in range(0, len(places), 2)]
    offsets = [subtract(monster, you) for monster in monsters]
    view = framing([you, *monsters])
    limit = reach * reach
    answer = tuple([float(is_within(monster, you, reach)) for monster in monsters])

    def wrong(mistake: Mistake, hits: list[bool], advice: str, zone: s.Shape) -> Wrong:
        picks: Answer = tuple([float(hit) for hit in hits])
        return Wrong(mistake, picks, advice, [zone, *picked(view, monsters, picks, s.WRONG)])

    def outline(corners: tuple[s.Point, ...]) -> s.Polygon:
        return s.Polygon(tuple([(x + dx * reach, y + dy * reach) for dx, dy in corners]), s.WRONG, "dashed", 0.08)

    wrongs = [
        wrong(
            TRAP,
            [length_squared(offset) < reach for offset in offsets],
            tr(f"That compares each squared distance with {short(reach)}, which shrinks your reach. Square it too."),
            s.Circle(sqrt(reach), you, s.WRONG, "dashed", 0.08),
        ),
        wrong(
            LEGS_ADDED,
            [abs(dx) + abs(dy) < reach for dx, dy in offsets],
            tr("Those are in reach of a walk round the corner. A blast goes straight: add the squares of the legs."),
            outline(((1, 0), (0, 1), (-1, 0), (0, -1))),
        ),
        wrong(
            BOX,
            [max(abs(dx), abs(dy)) < reach for dx, dy in offsets],
            tr("That checks x and y one at a time, which makes a square. Its corners are out of reach."),
            outline(((1, 1), (-1, 1), (-1, -1), (1, -1))),
        ),
        wrong(
            EDGE,
            [is_within(monster, you, reach, inclusive=True) for monster in monsters],
            tr(f"A monster that is exactly {short(reach)} away is not closer than {short(reach)}."),
            s.Circle(reach, you, s.WRONG, "dashed", 0.08),
        ),
    ]
    reach_sum = f"{short(reach)}² = {short(limit)}"
    steps = [tr(f"Square the reach: {reach_sum}. Compare it with each monster's squared distance from you.")]
    for monster, (dx, dy) in zip(monsters, offsets, strict=True):
        summed = f"{term(dx)}² + {term(dy)}² = {short(distance_squared(monster, you))}"
        if is_within(monster, you, reach):
            comparison = f"{summed} < {short(limit)}"
            steps.append(tr(f"{vector(monster)} is hit: {comparison}."))
        else:
            comparison = f"{summed} ≥ {short(limit)}"
            steps.append(tr(f"{vector(monster)} is safe: {comparison}."))
    return Question(
        text=tr(
            f"You are at {vector(you)}, and your blast hits whatever is closer than {short(reach)}. Pick every "
            "monster that it hits. You need no square root."
        ),
        answer=answer,
        steps=steps,
        wrongs=[each for each in wrongs if each.answer != answer],
        view=view,
        shapes=[
            *woods(view, [you, *monsters]),
            s.Dot(you, s.UNIT, "hero"),
            *[s.Dot(monster, s.RADIUS, "enemy") for monster in monsters],
            *[s.Label(vector(monster), monster, toward=subtract(monster, you)) for monster in monsters],
        ],
        draw=lambda given, role: picked(view, monsters, given, role),
        working=[s.Circle(reach, you, s.UNIT, fill=0.1)],
        targets=[Target(monster, tr(f"The monster at {vector(monster)}")) for monster in monsters],
    )


PRACTICE = Practice(
    title=tr("Who is in the blast?"),
    teaches=tr("A range check compares the squared distance with the squared radius."),
    asks=Pick(tr("Monsters that are hit")),
    numbers=numbers,
    question=question,
    mistakes=(TRAP, LEGS_ADDED, BOX, EDGE),
)
