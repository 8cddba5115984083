"""A vector that does arithmetic, as an engine's does.

It is a tuple, so it unpacks, it never changes, and every function
of vectors.py takes it.
"""

from collections.abc import Iterable, Sequence
from math import hypot
from typing import Any

TINY = 1e-5  # Godot counts anything smaller as zero


class Vec(tuple[float, ...]):
    """Vec(3, 4), or Vec(parts) from any run of numbers."""

    __slots__ = ()

    def __new__(cls, *parts: Any) -> "Vec":
        if len(parts) == 1 and isinstance(parts[0], Iterable):
            return super().__new__(cls, parts[0])
        return super().__new__(cls, parts)

    @property
    def x(self) -> float:
        return self[0]

    @property
    def y(self) -> float:
        return self[1]

    @property
    def z(self) -> float:
        return self[2]

    def length(self) -> float:
        return hypot(*self)

    def length_squared(self) -> float:
        return self.dot(self)

    def distance_to(self, other: Any) -> float:
        return (self - Vec(other)).length()

    def distance_squared_to(self, other: Any) -> float:
        return (self - Vec(other)).length_squared()

    def dot(self, other: Any) -> float:
        return sum(a * b for a, b in pairs(self, other))

    def cross(self, other: Any) -> "float | Vec":
        """A number in the plane, and a vector in space."""
        a, b = self, Vec(other)
        z = a.x * b.y - a.y * b.x
        return z if len(a) == len(b) == 2 else Vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, z)

    def lerp(self, to: Any, weight: float) -> "Vec":
        """As in Godot, a weight outside 0 to 1 goes past the ends. pygame refuses one."""
        return self + (Vec(to) - self) * weight

    def normalized(self) -> "Vec":
        """As in Godot, zero stays zero. The lesson's `normalize` gives None instead."""
        size = self.length()
        return self / size if size else self

    def normalize(self) -> "Vec":
        """As in pygame, it makes a new vector, and zero raises."""
        if not any(self):
            raise ValueError("a vector of length zero cannot be normalized")
        return self.normalized()

    def is_zero_approx(self) -> bool:
        return all(abs(part) < TINY for part in self)

    def direction_to(self, other: Any) -> "Vec":
        return (Vec(other) - self).normalized()

    def limit_length(self, length: float = 1.0) -> "Vec":
        size = self.length()
        return self / size * length if size > 0 and length < size else self

    def move_toward(self, to: Any, delta: float) -> "Vec":
        """Never past it. A negative step moves away."""
        arrow = Vec(to) - self
        size = arrow.length()
        return Vec(to) if size <= delta or size < TINY else self + arrow / size * delta

    def __add__(self, other: Any) -> "Vec":
        """One arrow after the other, tip to tail."""
        return Vec(a + b for a, b in pairs(self, other))

    def __sub__(self, other: Any) -> "Vec":
        """The arrow that leads from the other one to this."""
        return Vec(a - b for a, b in pairs(self, other))

    def __rsub__(self, other: Any) -> "Vec":
        return Vec(b - a for a, b in pairs(self, other))

    def __mul__(self, factor: Any) -> "Vec":
        """Stretched by a factor. A negative one turns it round."""
        factor = number(factor)
        return Vec(part * factor for part in self)

    def __truediv__(self, divisor: Any) -> "Vec":
        """Zero raises ZeroDivisionError, as it does for a number."""
        divisor = number(divisor)
        return Vec(part / divisor for part in self)

    def __neg__(self) -> "Vec":
        return Vec(-part for part in self)

    def __repr__(self) -> str:
        return f"Vec({', '.join(map(repr, self))})"

    __radd__ = __add__
    __rmul__ = __mul__


class EngineVector(type):
    """Makes `Vector2(…)` give a plain Vec, and has any Vec with that many axes count as one."""

    ZERO: Vec

    def __call__(cls, *parts: Any, **named: float) -> Vec:
        made = Vec(*parts, *(named.pop(axis) for axis in "xyz" if axis in named))
        made = Vec((*made, *made, *made)[: len(cls.ZERO)]) if len(made) == 1 else made or cls.ZERO
        if named or len(made) != len(cls.ZERO):
            raise TypeError(f"{cls.__name__} takes {len(cls.ZERO)} numbers")
        return made

    def __instancecheck__(cls, value: Any) -> bool:
        return isinstance(value, Vec) and len(value) == len(cls.ZERO)


class Vector2(metaclass=EngineVector):
    """As in an engine: Vector2(3, 4), Vector2(other), or Vector2() for zero. As in pygame, Vector2(5) is (5, 5)."""

    ZERO = Vec(0.0, 0.0)


class Vector3(metaclass=EngineVector):
    ZERO = Vec(0.0, 0.0, 0.0)


def pairs(v: Vec, other: Any) -> Iterable[tuple[float, float]]:
    """The parts of two vectors, axis by axis."""
    if not isinstance(other, (tuple, list)):
        raise TypeError(f"+ and - need two vectors, not {v} and {other!r}")
    if len(v) != len(other):
        raise ValueError(f"dimensions differ: {len(v)} and {len(other)}")
    return zip(v, other, strict=True)


def number(value: Any) -> Any:
    if value is None or isinstance(value, Sequence):
        raise TypeError(f"* and / scale a Vec by a number, not by {value!r}")
    return value
