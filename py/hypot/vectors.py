"""Length, distance and direction, in any number of dimensions.

A vector is any sequence of numbers. Nothing here changes its
arguments: a result is a number or a new tuple.
"""

from collections.abc import Iterable, Sequence
from math import cos, hypot, isfinite, isnan, sin

Vector = Sequence[float]
Result = tuple[float, ...]


def add(a: Vector, b: Vector) -> Result:
    """Follow a, then b: x adds to x, and y to y."""
    if len(a) != len(b):
        raise ValueError(f"dimensions differ: {len(a)} and {len(b)}")
    return tuple([a[i] + b[i] for i in range(len(a))])


def subtract(a: Vector, b: Vector) -> Result:
    """The arrow that leads from b to a."""
    if len(a) != len(b):
        raise ValueError(f"dimensions differ: {len(a)} and {len(b)}")
    return tuple([a[i] - b[i] for i in range(len(a))])


def multiply(v: Vector, factor: float) -> Result:
    """v stretched by a factor. A negative one turns it round."""
    return tuple([part * factor for part in v])


def dot(a: Vector, b: Vector) -> float:
    """x times x, plus y times y. It is 0 at a right angle."""
    if len(a) != len(b):
        raise ValueError(f"dimensions differ: {len(a)} and {len(b)}")
    return sum([a[i] * b[i] for i in range(len(a))])


def length(v: Vector) -> float:
    """Pythagoras: sqrt(x*x + y*y), with one square for each axis.

    hypot, short for hypotenuse, is Python's name for just that.
    """
    return hypot(*v)


def length_squared(v: Vector) -> float:
    """The summed squares. Past about 1e154 they overflow to inf."""
    total = 0.0
    for part in v:
        total += part * part
    return total


def distance_on_line(a: float, b: float) -> float:
    """The gap between two numbers, the same both ways."""
    return abs(a - b)


def distance(a: Vector, b: Vector) -> float:
    """The length of the arrow between two points."""
    return length(subtract(a, b))


def distance_squared(a: Vector, b: Vector) -> float:
    """For comparing and sorting. Never show it or move by it."""
    return length_squared(subtract(a, b))


def is_within(
    point: Vector,
    center: Vector,
    radius: float,
    *,
    inclusive: bool = False,
) -> bool:
    """Is the point in range? NaN never is.

    It compares squares, so keep sizes between 1e-150 and 1e150.
    """
    if radius < 0:
        raise ValueError(f"radius must not be negative: {radius}")
    squared = distance_squared(point, center)
    if inclusive:
        return squared <= radius * radius
    return squared < radius * radius


def normalize(v: Vector, epsilon: float = 1e-9) -> Result | None:
    """The same direction at length 1, or None if there is none.

    Zero, NaN, infinity and a length under epsilon have none.
    """
    size = length(v)
    if size == 0 or size < epsilon or not isfinite(size):
        return None
    return divide_by_length(v)


def divide_by_length(v: Vector) -> Result:
    """v / length(v), part by part. Zero raises ZeroDivisionError."""
    v = enlarge_if_tiny(v)
    size = length(v)
    return tuple([part / size for part in v])


def scale_to_length(v: Vector, size: float) -> Result | None:
    """The same direction at this length, or None if there is none."""
    unit = normalize(v)
    if unit is None:
        return None
    return multiply(unit, size)


def clamp_length(v: Vector, limit: float) -> Result:
    """Shorten v to the limit, but never lengthen it.

    NaN and infinity have no direction to keep, and give zeros.
    """
    if limit < 0:
        raise ValueError(f"limit must not be negative: {limit}")
    if length(v) <= limit:
        return tuple(v)
    unit = normalize(v, epsilon=0)
    if unit is None:
        return (0.0,) * len(v)
    return multiply(unit, limit)


def velocity(direction: Vector, speed: float) -> Result:
    """Heading from one argument, speed from the other.

    With no direction it gives zeros: an idle stick means rest.
    """
    scaled = scale_to_length(direction, speed)
    if scaled is None:
        return (0.0,) * len(direction)
    return scaled


def move_toward(point: Vector, target: Vector, step: float) -> Result:
    """One step closer, stopping at the target and never past it.

    A NaN or infinite target has no direction: the point stays.
    """
    if step < 0:
        raise ValueError(f"step must not be negative: {step}")
    offset = subtract(target, point)
    if length(offset) <= step:
        return tuple(target)
    return add(point, clamp_length(offset, step))


def dead_zone(stick: Vector, radius: float) -> Result:
    """Zeros inside the radius, then a length rising from 0 to 1.

    NaN and infinity count as a stick at rest.
    """
    if not 0 <= radius < 1:
        raise ValueError(f"radius must be from 0 to under 1: {radius}")
    tilt = length(stick)
    unit = normalize(stick, epsilon=0)
    if unit is None or tilt <= radius:
        return (0.0,) * len(stick)
    return multiply(unit, min(1.0, (tilt - radius) / (1 - radius)))


def circles_overlap(
    a: Vector,
    radius_a: float,
    b: Vector,
    radius_b: float,
) -> bool:
    """Do two circles overlap? Touching does not count, nor does NaN."""
    if radius_a < 0 or radius_b < 0:
        raise ValueError("a radius must not be negative")
    return is_within(a, b, radius_a + radius_b)


def square_edge(radians: float) -> Result:
    """Where full input lands when each axis stops at 1 by itself.

    A NaN angle gives NaN, and an infinite one raises ValueError.
    """
    x, y = cos(radians), sin(radians)
    longer = max(abs(x), abs(y))
    # Rounding makes the corners exact. Adding 0.0 turns -0.0 into 0.0.
    return (round(x / longer, 14) + 0.0, round(y / longer, 14) + 0.0)


def nearest(
    point: Vector,
    candidates: Iterable[Vector],
) -> Result | None:
    """The closest candidate, the first if they tie, or None.

    A candidate with NaN in it never wins.
    """
    best, best_gap = None, 0.0
    for candidate in candidates:
        offset = subtract(candidate, point)
        if any(map(isnan, offset)):
            continue
        gap = length(offset)
        if best is None or gap < best_gap:
            best, best_gap = tuple(candidate), gap
    return best


def enlarge_if_tiny(v: Vector) -> Vector:
    """The very smallest floats have too few digits to divide well."""
    return multiply(v, 1e300) if 0 < length(v) < 1e-300 else v
