"""Lessons that were started with release 1.0 import hypot.stage by this name."""

from hypot.stage import *  # noqa: F403
