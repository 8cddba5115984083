"""The length of a vector."""

from math import sqrt

from hypot import scene as s
from hypot.formats import short, vector
from hypot.practice import legs
from hypot.practice.pictures import framing, woods
from hypot.practice.sums import equals, squares, term
from hypot.question import Mistake, Practice, Question, Type, Wrong
from hypot.vectors import length, length_squared
from hypot.words import tr

NEGATIVE_SQUARE = Mistake("negative-square", tr("Keeps the minus sign when squaring"), "triangle")
PARTS_ADDED = Mistake("parts-added", tr("Adds the parts, signs and all"), "triangle")


def question(x: float, y: float) -> Question:
    shot = (x, y)
    wrongs = legs.wrongs(s.ORIGIN, shot)
    if min(shot) < 0:
        advice = tr(f"That is {short(x)} + {term(y)}. Parts at right angles do not add like that: square them first.")
        wrongs.append(Wrong(PARTS_ADDED, (x + y,), advice))
    if min(shot) < 0 < x + y:
        square_sum = f"{term(min(shot))}² = {short(min(shot) * min(shot))}"
        advice = tr(f"A square is never negative: {square_sum}. Add it to the other.")
        wrongs.append(Wrong(NEGATIVE_SQUARE, (sqrt(x * abs(x) + y * abs(y)),), advice))
    view = framing([s.ORIGIN, shot])
    root_sum = f"√{short(length_squared(shot))} {equals(length(shot))}"
    return Question(
        text=tr(f"You throw a fireball along the vector {vector(shot)}. What is the length of that vector?"),
        answer=(length(shot),),
        steps=[
            tr(f"Square each part, and add: {squares(shot)}."),
            tr(f"Take the root: {root_sum}."),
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
    title=tr("Measure the throw"),
    teaches=tr("The length of a vector, by squaring, adding and taking the root."),
    asks=Type((tr("length"),)),
    numbers=legs.throw,
    question=question,
    mistakes=(*legs.MISTAKES, PARTS_ADDED, NEGATIVE_SQUARE),
)
