"""What a figure shows: the panels and shapes of hypot.shapes, with readouts, tables and a description."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hypot.shapes import *  # noqa: F403 (so that an author needs one import)
from hypot.shapes import INK, Panel


class Readout(NamedTuple):
    """A value in words. One without a label shows only where the prose or a formula asks for it."""

    text: str
    label: str = ""
    role: str = INK
    wide: bool = False  # it takes two columns, as one with a long text does anyway
    main: bool = False


class Table(NamedTuple):
    """Cells may change from scene to scene, but the number of rows and columns may not."""

    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    code: bool = False  # its rows are code, which a browser must not translate
    main: bool = False


class Scene(NamedTuple):
    panels: Sequence[Panel]
    readouts: Mapping[str, Readout]
    description: str
    tables: Sequence[Table] = ()
    moving: bool = False  # time would change it, so it asks for another frame

    def _repr_svg_(self) -> str:
        """Jupyter shows this. It is never called in a browser, which lacks the module."""
        from hypot.notebook import picture

        return picture(self.panels, self.description)
