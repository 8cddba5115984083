"""The mistakes that more than one of our questions can show."""

from hypot.question import Mistake
from hypot.words import tr

LEGS_ADDED = Mistake("legs-added", tr("Adds the legs"), "triangle")
NO_ROOT = Mistake("no-root", tr("Leaves out the square root"), "triangle")
NEGATIVE = Mistake("negative-distance", tr("Gives a negative length or distance"), "line")
LOST_SIGN = Mistake("lost-sign", tr("Loses a sign when subtracting a coordinate"), "line")
NO_TIME = Mistake("no-dt", tr("Leaves out the time"), "move")
NO_START = Mistake("step-for-position", tr("Gives the step, and not where it leads"), "move")
REVERSED = Mistake("reversed", tr("Subtracts the wrong way round"), "chase")
