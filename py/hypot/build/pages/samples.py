"""Seeded values at which to try a figure."""

from collections.abc import Iterator
from random import Random

from hypot.controls import Choice, Control, Slider, Switch, Value, from_text
from hypot.figure import Figure, Values


def _sample(control: Control, random: Random) -> Value:
    if isinstance(control, Slider):
        return control.snap(random.uniform(control.low, control.high))
    if isinstance(control, Switch):
        return random.random() < 0.5
    return from_text(control, random.choice(list(control.options if isinstance(control, Choice) else control.picks)))


def samples(figure: Figure, random: Random, count: int) -> Iterator[Values]:
    for _ in range(count):
        yield {name: _sample(control, random) for name, control in figure.controls().items()}


def extremes(figure: Figure) -> list[Values]:
    """With every slider at its low end, at its high end, and as near to zero as it goes."""
    sliders = {name: control for name, control in figure.controls().items() if isinstance(control, Slider)}
    return [{name: (slider.low, slider.high, slider.fit(0))[n] for name, slider in sliders.items()} for n in range(3)]
