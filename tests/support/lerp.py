"""A teacher's section on lerp, with a math module of its own."""

from hypot.tools import files

MATH = '''"""Blending between two points."""

from hypot.vectors import add, multiply, subtract

SOFTNESS = 3.0


def lerp(a, b, t):
    """The point that is the share t of the way from a to b."""
    return add(a, multiply(subtract(b, a), t))


def eased(t):
    return t * t * (SOFTNESS - 2 * t)
'''
FIGURE = """from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Slider
from hypot.figure import Figure
from hypot.formats import short, vector
from lib import blend

A, B = (-3, -1), (3, 2)


class Parameters(NamedTuple):
    t: Annotated[float, Slider("t", 0, 1, step=0.01, play=2)] = 0.25


def scene(p):
    at = blend.lerp(A, B, p.t)
    handle = s.Handle(at, "The point", ("t",), s.UNIT, kind="segment", origin=A, end=B)
    shapes = [s.Grid(), s.Line([A, B], stroke="dashed"), s.Dot(A), s.Dot(B), s.Label("a", A), s.Label("b", B)]
    readouts = {"at": s.Readout(vector(at), "point"), "eased": s.Readout(short(blend.eased(p.t)), "eased")}
    return s.Scene([s.Panel(s.plane(3, 0.7), shapes, [handle])], readouts, f"The point is at {vector(at)}.")


FIGURE = Figure("Part of the way", "Lerp.", "Slide the point.", "lerp", Parameters, scene, module="lib.blend")
"""
SOLUTION = "def midway(a, b):\n    return lerp(a, b, 0.5)\n"
EXERCISE = f"""from hypot.exercise import Exercise, random_vector
from lib.blend import lerp

EXERCISE = Exercise(
    name="midway",
    title="Meet in the middle",
    task="Return the point halfway from `a` to `b`.",
    function="midway",
    starter="def midway(a, b):\\n    return lerp(a, b, 1)\\n",
    hints=["Halfway is t = 0.5."],
    solution={SOLUTION!r},
    moral="That is a midpoint.",
    right=lambda a, b: lerp(a, b, 0.5),
    edge_cases=[((0, 0), (4, 2))],
    random_case=lambda random: (random_vector(random, 2), random_vector(random, 2)),
    mistakes=[],
    module="lib.blend",
    given=["lerp", "length"],
)
"""
SECTION = """{{ heading(2, "lerp", "Part of the way") }}
{{ figure("slide") }}
<p>At {{ m("t = \\\\frac{1}{2}") }} it is {{ press("slide", "halfway", t=0.5) }}.</p>
{{ exercise("midway") }}
"""


def add_lerp(folder):
    written = {"lib/blend.py": MATH, "figures/slide.py": FIGURE, "exercises/midway.py": EXERCISE}
    written["index.html"] = (folder / "index.html").read_text(encoding="utf-8") + SECTION
    files.write(folder, {path: text.encode() for path, text in written.items()})
