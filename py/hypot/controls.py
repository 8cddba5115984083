"""The kinds of parameter. A figure names one beside each field of its `Parameters`, with `Annotated`.

In a lesson, a figure that calls any control, handle, readout or table `main` keeps all the others under More.
"""

from collections.abc import Mapping
from math import ceil, floor
from typing import NamedTuple

Value = float | bool | str


class Slider(NamedTuple):
    label: str
    low: float
    high: float
    step: float = 0.1
    role: str = "ink"
    unit: str = ""
    wraps: bool = False  # an angle: past one end it comes in at the other
    play: float = 0  # gives it a Play button, which takes this many seconds from end to end
    main: bool = False

    def fit(self, value: float) -> float:
        """Brought into range. Rounding gives the float that a person would type: 0.3, not 3 * 0.1."""
        if self.wraps and not self.low <= value <= self.high:
            value = (value - self.low) % (self.high - self.low) + self.low
        return round(min(max(value, self.low), self.high), 10) + 0.0

    def snap(self, value: float, step: float = 0) -> float:
        """The nearest step in range."""
        step = step or self.step
        return self.fit(round(value / step) * step)

    def nudge(self, value: float, steps: int) -> float:
        """So many steps on. From between two steps, the first one leads to the next of them."""
        position = round(value / self.step, 6)
        start = floor(position) if steps > 0 else ceil(position)
        return self.snap((start + steps) * self.step)


class Switch(NamedTuple):
    label: str
    main: bool = False


class Choice(NamedTuple):
    label: str
    options: Mapping[str, str]  # the value in a URL, and its words
    main: bool = False


class Typed(NamedTuple):
    """Any float, NaN and the infinities included, typed or picked from a few buttons."""

    label: str
    picks: tuple[str, ...] = ("nan", "0", "1", "inf", "-inf")
    main: bool = False


Control = Slider | Switch | Choice | Typed


def from_text(control: Control, text: str) -> Value:
    """The value of a control's text, which the page has already checked and put in its plain form."""
    if isinstance(control, Switch):
        return text == "1"
    return text if isinstance(control, Choice) else float(text)


def to_text(value: Value) -> str:
    """The plain form, as in a URL."""
    if isinstance(value, bool):
        return str(int(value))
    return value if isinstance(value, str) else repr(value).removesuffix(".0")
