"""One file an exercise. Each defines `EXERCISE`, and `load` finds it by name."""

from hypot.exercise import load as load
