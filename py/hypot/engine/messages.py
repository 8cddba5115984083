"""The one call between the page and Python, as plain JSON. static/js/figure/messages.ts is the page's copy.

Places are in stage widths from the stage's top left corner, with y pointing down. Values are texts, as in a URL.
A request holds all that a drag has done so far, so any Python can answer the next one.
"""

from typing import Any, Literal, TypedDict


class Drag(TypedDict):
    kind: Literal["drag"]
    id: int  # the same from press to release
    start: list[float]
    to: list[float]
    knob: bool  # it began on a handle's knob
    zone: int  # the handle in whose zone it began, or -1
    done: bool


class Key(TypedDict):
    kind: Literal["key"]
    handle: int
    key: str
    shift: bool


class Pad(TypedDict):
    mapping: str
    axes: list[float]
    buttons: list[int]  # those that are down


class Play(TypedDict):
    held: list[str]  # keys, by their `code`
    tapped: list[str]  # pressed since the last request, even if already let go
    pads: list[Pad]
    calm: bool  # the learner prefers reduced motion


class Request(TypedDict, total=False):
    figure: str
    values: dict[str, str]
    gestures: list[Drag | Key]  # since the last frame, oldest first
    grab: list[Any] | None  # a drag that is under way, as the last frame gave it
    action: str
    running: bool  # time passes: the figure is in view and, if it is a game, has the focus
    dt: float  # seconds since the last request, or 0 if time was not passing then
    play: Play
    whole: bool  # a sweep at its end


class HandleFrame(TypedDict):
    at: list[float]
    zone: list[list[float]]  # a polygon in which it can also be grabbed, filled even-odd
    text: str  # for a screen reader, as is the rest
    now: float
    low: float
    high: float


class Frame(TypedDict):
    values: dict[str, str]
    grab: list[Any] | None
    picked: int  # the handle that a drag has just picked up, or -1
    drawing: str  # see hypot.drawing
    handles: list[HandleFrame]
    readouts: dict[str, list[str]]  # each one's text and label
    cells: list[str]  # those of every table, row by row
    description: str
    moving: bool  # it wants another request on the next animation frame
