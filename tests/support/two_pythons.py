"""Whether two Pythons draw a figure alike: the same words, and drawings within a pixel."""

import json
import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import Any

from hypot.build.pages.samples import extremes, samples
from hypot.controls import Slider, to_text
from hypot.drawing.pen import WIDTH
from hypot.engine import Message
from hypot.engine.asking import as_figure, written
from hypot.engine.marking import deal, places_of, rounded
from hypot.engine.session import LiveFigure
from hypot.figure import Figure, Values
from hypot.micropython.bytecode import WASM
from hypot.paths import STATIC
from hypot.question import LEVELS, Practice
from hypot.tools import files, npm

PIXEL = WIDTH / 1920  # in a drawing's units, on the widest stage
NUMBER = re.compile(r"-?\d+")


def answers(code: bytes, requests: list[Any]) -> list[Any]:
    """MicroPython's frame for each request. At an error, its last line comes instead, and no more."""
    sources = files.read(STATIC / "js/runtime", "micropython.ts") | files.read(Path(__file__).parent, "micropython-*")
    runner = npm.bundle(sources, "micropython-trial.ts")
    given = {"trial.mjs": runner, "archive": code, "requests": "\n".join(map(json.dumps, requests)).encode()}
    with files.on_disk(given) as folder:
        # Imported, because as the main script MicroPython's loader would start its own command line.
        run = ("--eval", 'import("./trial.mjs")', npm.packages() / WASM, "archive", "requests")
        return [json.loads(line) for line in npm.run("node", *run, cwd=folder).splitlines()]


def _values(figure: Figure, random: Random, count: int) -> Iterator[Values]:
    sliders = {name: control for name, control in figure.controls().items() if isinstance(control, Slider)}
    ends = extremes(figure)
    yield from ({}, *figure.presets.values(), *ends)
    for n, values in enumerate(map(dict, samples(figure, random, count))):
        if n % 4 == 1:
            values |= {name: random.choice(ends)[name] for name in sliders if random.random() < 0.5}
        if n % 4 == 2:  # a link may name a value between two steps, such as one that is a tie to round
            values |= {name: slider.snap(float(values[name]), 0.125) for name, slider in sliders.items()}
        if n % 8 == 3:
            values |= {name: random.uniform(slider.low, slider.high) for name, slider in sliders.items()}
        yield values


def _questions(practice: Practice, count: int) -> Iterator[Values]:
    """Each seed's question is shown, and then given its answer, a mistake's, or the steps."""
    for seed in range(1, count + 1):
        _, question = deal(practice, seed)
        answers = [question.answer, *(wrong.answer for wrong in question.wrongs)]
        given = rounded(answers[seed // LEVELS % len(answers)], places_of(practice))
        yield {"seed": str(seed), "steps": seed % 2 == 0}
        yield {"seed": str(seed), "given": written(given)}


def trials(name: str, shown: Figure | Practice, count: int) -> list[tuple[Message, Message]]:
    """Seeded requests, with edge cases, drags and keys among them, and this Python's frame for each."""
    figure = as_figure(shown) if isinstance(shown, Practice) else shown
    random, session = Random(name), LiveFigure(figure)
    made: list[tuple[Message, Message]] = []

    def ask(request: Message) -> Message:
        made.append(({"figure": name, **request}, session.frame(json.loads(json.dumps(request)))))
        return made[-1][1]

    tried = _questions(shown, count) if isinstance(shown, Practice) else _values(figure, random, count)
    for n, values in enumerate(tried):
        texts = {key: to_text(value) for key, value in {**figure.defaults(), **values}.items()}
        frame = ask({"values": texts})
        if n % 5 or not frame["handles"]:
            continue
        handle = n // 5 % len(frame["handles"])
        start = frame["handles"][handle]["at"]
        for done in (False, True):
            to = [random.uniform(-0.1, 1.1), random.uniform(-0.1, 1.1)]
            drag = {"kind": "drag", "id": n, "start": start, "to": to, "knob": True, "zone": -1, "done": done}
            frame = ask({"values": frame["values"], "grab": frame["grab"], "gestures": [drag]})
        key = random.choice(("ArrowLeft", "ArrowUp", "PageDown"))
        ask({"values": frame["values"], "gestures": [{"kind": "key", "handle": handle, "key": key, "shift": False}]})
    return made


def _near(ours: Any, theirs: Any, tolerance: float) -> bool:
    if isinstance(ours, list | tuple) and isinstance(theirs, list | tuple):
        return len(ours) == len(theirs) and all(_near(a, b, tolerance) for a, b in zip(ours, theirs, strict=True))
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return _near(sorted(ours.items()), sorted(theirs.items()), tolerance)
    if isinstance(ours, int | float) and isinstance(theirs, int | float):
        return abs(ours - theirs) <= tolerance
    return bool(ours == theirs)


def _same_call(ours: Any, theirs: Any) -> bool:
    if not (ours and theirs and ours[0] == theirs[0] == "path"):
        return _near(ours, theirs, PIXEL)
    outlines = [(NUMBER.sub("", call[1]), list(map(int, NUMBER.findall(call[1])))) for call in (ours, theirs)]
    return _near(outlines[0], outlines[1], PIXEL) and _near(ours[2:], theirs[2:], 1e-9)


def difference(ours: Message, theirs: Message) -> str:
    """The first thing in which `theirs` differs, in words, or nothing."""
    words: list[list[Any]] = [
        [*sorted(f["values"].items()), *sorted(f["readouts"].items()), *f["cells"], f["description"]]
        + [[h["text"], h["now"], h["low"], h["high"]] for h in f["handles"]]
        + [f["picked"], f["moving"], f["grab"]]
        for f in (ours, theirs)
    ]
    for right, got in zip_longest(*words):
        if not _near(right, got, 1e-9):
            return f"it gives {got} for {right}"
    places = [[[handle["at"], handle["zone"]] for handle in frame["handles"]] for frame in (ours, theirs)]
    if not _near(places[0], places[1], PIXEL / WIDTH):
        return "it puts a handle elsewhere"
    if ours["drawing"] == theirs["drawing"]:
        return ""
    calls = [[call for *box, calls in json.loads(f["drawing"]) for call in (box, *calls)] for f in (ours, theirs)]
    for right, got in zip_longest(*calls):
        if right != got and not _same_call(right, got):
            return f"it draws {str(got)[:80]} for {str(right)[:80]}"
    return ""
