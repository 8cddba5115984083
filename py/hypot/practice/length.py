"""The length of a vector."""

from math import sqrt

from hypot import scene as s
from hypot.formats import short, vector
from hypot.practice import legs
from hypot.practice.pictures import framing, woods
from hypot.practice.sums import equals, squares, term
from hypot.question import Mistake, Practice, Question, Type, Wrong
from hypot.vectors import length, length_squared

NEGATIVE_SQUARE = Mistake("negative-square", "Keeps the minus sign when squaring", "triangle")
PARTS_ADDED = Mistake("parts-added", "Adds the parts, signs and all", "triangle")


def question(x: float, y: float) -> Question:
    shot = (x, y)
    wrongs = legs.wrongs(s.ORIGIN, shot)
    if min(shot) < 0:
        advice = f"That is {short(x)} + {term(y)}. Parts at right angles do not add like that: square them first."
        wrongs.append(Wrong(PARTS_ADDED, (x + y,), advice))
    if min(shot) < 0 < x + y:
        advice = (
            f"A square is never negative: {term(min(shot))}² = {short(min(shot) * min(shot))}. Add it to the other."
        )
        wrongs.append(Wrong(NEGATIVE_SQUARE, (sqrt(x * abs(x) + y * abs(y)),), advice))
    view = framing([s.ORIGIN, shot])
    return Question(
        text=f"You throw a fireball along the vector {vector(shot)}. What is the length of that vector?",
        answer=(length(shot),),
        steps=[
            f"Square each part, and add: {squares(shot)}.",
            f"Take the root: √{short(length_squared(shot))} {equals(length(shot))}.",
        ],
        wrongs=wrongs,
        view=view,
        shapes=[
            *woods(view, [s.ORIGIN, shot, (x, 0)]),
            s.Arrow(shot, role=s.DISTANCE),
            s.Dot(s.ORIGIN, s.UNIT, "hero"),
            s.Dot(shot, s.DISTANCE, "sight"),
            s.Label(vector(shot), shot, s.DISTANCE, toward=(x, 0)),
        ],
        draw=lambda given, role: legs.measure(s.ORIGIN, shot, given[0], role),
        working=legs.triangle(s.ORIGIN, shot),
    )


PRACTICE = Practice(
    title="Measure the throw",
    teaches="The length of a vector, by squaring, adding and taking the root.",
    asks=Type(("length",)),
    numbers=legs.throw,
    question=question,
    mistakes=(*legs.MISTAKES, PARTS_ADDED, NEGATIVE_SQUARE),
)
