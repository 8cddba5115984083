"""The lesson's recipes. The page prints these functions, and the tests run them."""

from collections.abc import Sequence
from math import atan2, degrees

from hypot.vectors import (
    Result,
    Vector,
    circles_overlap,
    dead_zone,
    distance_squared,
    is_within,
    move_toward,
    multiply,
    normalize,
    subtract,
    velocity,
)


def walk(keys: Vector, speed: float, dt: float) -> Result:
    """This frame's movement. No keys means rest."""
    return multiply(velocity(keys, speed), dt)


def aim(turret: Vector, target: Vector, heading: Result) -> Result:
    """A target right on top of the turret: hold the heading."""
    return normalize(subtract(target, turret)) or heading


def wall_normal(start: Vector, end: Vector) -> Result:
    """A wall with no length is bad data: say so."""
    along = normalize(subtract(end, start))
    if along is None:
        raise ValueError(f"the wall at {start} has no length")
    return (-along[1], along[0])


def clicked(cursor: Vector, button: Vector, radius: float) -> bool:
    return is_within(cursor, button, radius, inclusive=True)


def hit(bullet: Vector, ship: Vector) -> bool:
    return circles_overlap(bullet, 0.1, ship, 1.5)


def caught_in(
    center: Vector,
    radius: float,
    things: Sequence[Vector],
) -> list[Vector]:
    limit = radius * radius  # once, outside the loop
    return [t for t in things if distance_squared(t, center) < limit]


def nearest_first(me: Vector, things: Sequence[Vector]) -> list[Vector]:
    return sorted(things, key=lambda t: distance_squared(t, me))


def brightness(point: Vector, lamp: Vector, power: float) -> float:
    # The floor of 1 stops a division by zero at the lamp itself.
    return power / max(distance_squared(point, lamp), 1.0)


def follow(pet: Vector, owner: Vector, speed: float, dt: float) -> Result:
    return move_toward(pet, owner, speed * dt)


def look_at(eye: Vector, target: Vector, angle: float) -> float:
    toward = normalize(subtract(target, eye))
    if toward is None:
        return angle
    return degrees(atan2(toward[1], toward[0]))


def stick_velocity(stick: Vector, top_speed: float) -> Result:
    return multiply(dead_zone(stick, 0.2), top_speed)
