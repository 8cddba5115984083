from itertools import pairwise
from random import Random

from hypot.exercise import Case, Exercise, Mistake, random_vector
from hypot.exercises import rules
from hypot.exercises.stages import scenes
from hypot.scene import Point
from hypot.stage import plane
from hypot.vectors import distance, nearest
from hypot.words import tr

START = "from math import dist, hypot\ndef nearest(player, enemies):\n    "


def random_case(random: Random) -> Case:
    reach = random.choice((5, 20, 5000))
    return random_vector(random, 2, reach), [random_vector(random, 2, reach) for _ in range(random.randint(1, 5))]


def no_tie(player: Point, enemies: list[Point]) -> bool:
    return all(far - near > 1e-6 for near, far in pairwise(sorted(distance(player, e) for e in enemies)))


EXERCISE = Exercise(
    name="nearest",
    title=tr("The nearest enemy"),
    task=tr(
        "`player` is `(x, y)`, and `enemies` is a list of such points. Return the one nearest to the player, or "
        "`None` if there are none. The game still needs its list as it was."
    ),
    function="nearest",
    starter="""import math

def nearest(player, enemies):
    best = None
    for enemy in enemies:
        best = enemy
    return best
""",
    hints=(
        tr("Remember the best enemy so far, and how far away it is. Squared distances will do."),
        tr('Start that distance at infinity, `float("inf")`, so that the first enemy always beats it.'),
    ),
    solution="""import math

def nearest(player, enemies):
    best, best_squared = None, math.inf
    for enemy in enemies:
        dx, dy = enemy - player
        squared = dx * dx + dy * dy
        if squared < best_squared:
            best, best_squared = enemy, squared
    return best
""",
    moral=tr("One pass finds it, with no need to sort."),
    right=nearest,
    edge_cases=[
        ((1, 0), [(4, 3), (-1, 1), (2, -4)]),
        ((0, 0), [(1, 0), (0, 2)]),
        ((0, 0), []),
        ((0, 0), [(0, 3), (2, 2)]),
        ((5, 5), [(0, 0), (4, 4)]),
        ((1, 1), [(2, 1), (1, 1), (3, 3)]),
        ((0, 0), [(1e6, 0)]),
        ((0, 0), [(1e12, 0)]),
    ],
    random_case=random_case,
    mistakes=(
        Mistake(
            tr(
                "That is always the last enemy, wherever it is. One should be kept only if it is nearer than the "
                "best so far."
            ),
            START + "return enemies[-1] if enemies else None",
        ),
        Mistake(
            tr("With no enemies there is nothing to take the least of. Return `None`."),
            START + "return min(enemies, key=lambda e: dist(e, player))",
        ),
        Mistake(
            tr("That is the enemy nearest to the origin. Measure from the player."),
            START + "return min(enemies, key=lambda e: hypot(*e), default=None)",
        ),
        Mistake(
            tr("That is the distance. Return the enemy."),
            START + "return min((dist(e, player) for e in enemies), default=None)",
        ),
        Mistake(
            tr("That measures along the legs. Square them, or the diagonal looks further than it is."),
            START + "return min(enemies, key=lambda e: abs(e[0] - player[0]) + abs(e[1] - player[1]), default=None)",
        ),
        Mistake(
            tr("That is the furthest enemy. Keep the least distance, not the greatest."),
            START + "return max(enemies, key=lambda e: dist(e, player), default=None)",
        ),
        Mistake(
            tr("That is always the first enemy, wherever it is."), START + "return enemies[0] if enemies else None"
        ),
        Mistake(
            tr("That is the enemy with the least x, wherever the player is. Compare their distances from the player."),
            START + "return min(enemies, default=None)",
        ),
        Mistake(
            tr("That is the enemy's index in the list. Return the enemy."),
            START + "return min(range(len(enemies)), key=lambda i: dist(enemies[i], player), default=None)",
        ),
        Mistake(
            tr("That is the distance squared. Return the enemy."),
            START + "return min((dist(e, player) ** 2 for e in enemies), default=None)",
        ),
        Mistake(
            tr("That adds the legs as they are, so a negative one counts as near. Add their squares."),
            START + "return min(enemies, key=lambda e: e[0] + e[1], default=None)",
        ),
        Mistake(
            tr("An enemy that stands right on the player is passed over, though none can be nearer."),
            START + "return min((e for e in enemies if e != player), key=lambda e: dist(e, player), default=None)",
        ),
        Mistake(
            tr("That compares only x. Both legs count."),
            START + "return min(enemies, key=lambda e: abs(e[0] - player[0]), default=None)",
        ),
    ),
    allows=no_tie,
    given=("length", "distance", "normalize"),
    stage=plane(scenes.choice),
    rules=(rules.best_starts_too_low,),
)
