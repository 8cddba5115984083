"""One file an exercise. Each defines `EXERCISE`, and `load` finds it by name."""

from importlib import import_module

from hypot.exercise import Exercise


def load(name: str) -> Exercise:
    exercise: Exercise = import_module(f"hypot.exercises.{name}").EXERCISE
    return exercise
