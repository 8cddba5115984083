"""Lessons that were started with release 1.0 import hypot.exercise by this name."""

from hypot.exercise import *  # noqa: F403
