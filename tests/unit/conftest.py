import gc
from itertools import count

import pytest

from hypot.learner import loops


@pytest.fixture(autouse=True, scope="module")
def _spare_the_collector():
    """Each Run collects garbage, which would otherwise walk through all that pytest and the build hold."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def hasty_clock(monkeypatch):
    """A second passes whenever the watch on loops looks, so that an endless loop need not really run that long."""
    monkeypatch.setattr(loops, "monotonic", count().__next__)
