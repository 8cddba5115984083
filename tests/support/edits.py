"""The lesson's math as a learner finds it in the editor, and the lines that the prose says to delete."""

import inspect

from hypot import vectors

SOURCE = inspect.getsource(vectors)
GUARD = "    if size == 0 or size < epsilon or not isfinite(size):\n        return None\n"
