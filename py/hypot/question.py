"""What a practice question is: from a seed to its numbers, and from those to its words, picture, answer and steps."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from hypot.scene import Point, Shape, View

Numbers = tuple[float, ...]
Answer = tuple[float, ...]  # one number for each box, a dragged point, or 1 and 0 for each target
Shapes = Sequence[Shape]

LEVELS = 3  # 0 suits mental arithmetic, 1 brings negatives, and 2 rounding
RIGHT = "y"  # the role of a right answer in the picture
MASK = 0xFFFFFFFF


class Dice:
    """Random choices that are the same for a seed on every Python, which those of `random` are not."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def between(self, low: int, high: int) -> int:
        """A whole number. Both ends can come up."""
        self.state = (self.state + 0x9E3779B9) & MASK
        mixed = self.state
        for _ in range(2):
            mixed = ((mixed ^ (mixed >> 16)) * 0x45D9F3B) & MASK
        return low + (mixed ^ (mixed >> 16)) % (high - low + 1)

    def pick(self, options: Sequence[Any]) -> Any:
        return options[self.between(0, len(options) - 1)]

    def sign(self) -> int:
        return 2 * self.between(0, 1) - 1


class Type(NamedTuple):
    """An answer that is typed, in one box for each label."""

    labels: tuple[str, ...]
    places: int = 2


class Drag(NamedTuple):
    """An answer that is a point with whole coordinates. Its handle starts at the origin."""

    label: str
    across: int  # how far it reaches, to either side
    up: int
    shapes: Callable[[Point], Shapes]  # what moves with it


class Pick(NamedTuple):
    """An answer that is one or more of the question's targets."""

    label: str


class Target(NamedTuple):
    at: Point
    label: str  # all that the picture says of it, for those who cannot see that


class Mistake(NamedTuple):
    """A usual way to go wrong. Saved work names it by its id, so that must never change."""

    id: str
    title: str  # for a teacher
    figure: str = ""  # one that shows why it is wrong


class Wrong(NamedTuple):
    """What a mistake gives for one question's numbers."""

    mistake: Mistake
    answer: Answer
    advice: str
    shapes: Shapes = ()  # a picture of its own, in place of the question's `draw`


class Question(NamedTuple):
    text: str
    answer: Answer  # not rounded
    steps: Sequence[str]
    wrongs: Sequence[Wrong]
    view: View
    shapes: Shapes
    draw: Callable[[Answer, str], Shapes]  # (any answer, a role) -> what that answer would do in the game
    working: Shapes = ()  # added to the picture once the answer is known
    targets: Sequence[Target] = ()


class Practice(NamedTuple):
    title: str
    teaches: str
    asks: Type | Drag | Pick
    numbers: Callable[[Dice, int], Numbers]  # (dice, level)
    question: Callable[..., Question]  # (*numbers). Saved work holds these, so their meaning must never change.
    mistakes: Sequence[Mistake] = ()
