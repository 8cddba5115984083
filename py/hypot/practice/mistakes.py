"""The mistakes that more than one of our questions can show."""

from hypot.question import Mistake

LEGS_ADDED = Mistake("legs-added", "Adds the legs", "triangle")
NO_ROOT = Mistake("no-root", "Leaves out the square root", "triangle")
NEGATIVE = Mistake("negative-distance", "Gives a negative length or distance", "line")
LOST_SIGN = Mistake("lost-sign", "Loses a sign when subtracting a coordinate", "line")
NO_TIME = Mistake("no-dt", "Leaves out the time", "move")
NO_START = Mistake("step-for-position", "Gives the step, and not where it leads", "move")
REVERSED = Mistake("reversed", "Subtracts the wrong way round", "chase")
