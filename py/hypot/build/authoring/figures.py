"""The mistakes that a figure's file can hold."""

import ast
import re
from collections.abc import Collection, Iterator
from math import isclose
from pathlib import Path
from typing import Any, get_args

from hypot import scene as s
from hypot.build.authoring.own_math import Modules, function_fault, module_fault
from hypot.build.errors import AuthorError, blaming, choices, line_of, line_with, stop_at, text_of
from hypot.build.pages.formulas import mathml
from hypot.build.pages.posters import tries
from hypot.build.pages.samples import extremes
from hypot.controls import Choice, Control, Slider, Switch, to_text
from hypot.drawing.painter import Painter
from hypot.figure import Figure, Session, Values

RESERVED = ("theme", "code", "present", "name")  # an embed's own parameters
ROLES = [value for name, value in vars(s).items() if name.isupper() and isinstance(value, str)] + ["stage"]
WORDS = {"role": ROLES} | {
    field: get_args(owner.__annotations__[field])
    for owner, fields in ((s.Line, ["stroke"]), (s.Dot, ["mark"]), (s.Text, ["align", "font"]), (s.Handle, ["kind"]))
    for field in fields
}
MOST_SET = {"point": 2, "turn": 2, "angle": 1, "radius": 1, "segment": 1, "stick": 0}
MAKE_TEXT = "Make it a string, as `short(value)` does after `from hypot.formats import short`."
SAME = "The page is laid out once, so every scene needs the same"


def misfit(control: Control, value: object) -> str:
    """What is wrong with a value for a control, or nothing."""
    if isinstance(control, Switch):
        return "" if value in (True, False) else f"{value!r}, but a Switch takes True or False"
    if isinstance(control, Choice):
        return "" if value in list(control.options) else f"{value!r}, but its options are {list(control.options)}"
    if not isinstance(value, int | float):
        return f"{value!r}, but it takes a number"
    if isinstance(control, Slider) and not control.low <= value <= control.high:
        return f"{value!r}, outside its slider's range of {control.low} to {control.high}"
    return ""


def _value_faults(figure: Figure, values: Values, what: str) -> Iterator[str]:
    controls = figure.controls()
    for name, value in values.items():
        if name not in controls:
            yield f"{what} sets “{name}”, which is not a parameter. {choices(name, controls)}"
        elif fault := misfit(controls[name], value):
            yield f"{what} sets {name} to {fault}. Change one or the other."


def check_tag_values(figure: Figure, values: Values) -> None:
    if faults := list(_value_faults(figure, values, "This tag")):
        raise AuthorError(" ".join(faults))


def _control_of(figure: Figure, name: str) -> object:
    return getattr(figure.parameters.__annotations__.get(name), "__metadata__", [None])[0]


def _parameter_fault(figure: Figure, name: str) -> str:
    control = _control_of(figure, name)
    if not isinstance(control, Control):
        example = f'`{name}: Annotated[float, Slider("{name}", 0, 10)] = 5`'
        return f"{name} has no control. Write it like {example}, with no `from __future__ import annotations`."
    if name in RESERVED or not re.fullmatch("[a-z][a-z0-9_]*", name):
        return f"{name} cannot be set by a link. Rename it in small letters, and not as any of: {', '.join(RESERVED)}."
    if isinstance(control, Slider) and not (control.low < control.high and control.step > 0):
        return f"The slider of {name} cannot move. Give it a low end, then a higher one, and a step above 0."
    if isinstance(control, Slider) and not (isinstance(control.play, int | float) and control.play >= 0):
        return f"The slider of {name} has play={control.play!r}. Give it the seconds that it takes from end to end."
    if name not in figure.defaults():
        return f"{name} has no default. Add `= VALUE` to the end of this line."
    fault = misfit(control, figure.defaults()[name])
    return fault and f"The default of {name} is {fault}. Change one or the other."


def _handle_fault(handle: s.Handle, controls: dict[str, Control]) -> str:
    sliders = [name for name, control in controls.items() if isinstance(control, Slider)]
    about = f"The handle “{handle.label}”"
    if isinstance(handle.sets, str):
        return f'{about} needs a tuple of names. Write ("{handle.sets}",), with the comma.'
    for name in handle.sets:
        if name not in sliders:
            return f"{about} sets “{name}”, which is no parameter with a Slider. {choices(name, sliders)}"
    if not handle.sets and handle.kind != "stick":
        return f"{about} sets no parameter, so dragging it would do nothing. Name some of: {', '.join(sliders)}."
    most = MOST_SET[handle.kind]
    if len(handle.sets) > most:
        return f"{about} is of kind “{handle.kind}”, which sets at most {most}. Name fewer."
    return ""


def _is_point(value: object) -> bool:
    return isinstance(value, tuple | list) and len(value) > 1


def _piece_fault(piece: Any) -> str:
    for field, value in zip(piece._fields, piece, strict=True):
        if field in WORDS and value not in WORDS[field]:
            return f"{value!r} is not a {field}. {choices(value, WORDS[field])}"
        if field in ("points", "boxes") and not (isinstance(value, tuple | list) and all(map(_is_point, value))):
            return f"The {field} of this {type(piece).__name__} are {value!r:.60}. Give it a list of tuples."
        if field == "text" and not isinstance(value, str):
            return f"The text of this {type(piece).__name__} is {value!r}. {MAKE_TEXT}"
        if field in ("at", "tip", "tail", "center", "origin", "end") and not _is_point(value):
            return f"The {field} of this {type(piece).__name__} is {value!r}. Give it a point, (x, y)."
    return ""


def shape_fault(shape: object) -> str:
    if not isinstance(shape, s.Shape):
        return f"{shape!r:.60} is among the shapes, but is not one. Remove it."
    return _piece_fault(shape)


def _faults(scene: Any, controls: dict[str, Control]) -> Iterator[tuple[str, Any]]:
    """For each shape, handle and readout: what is wrong with it (or nothing), and the thing itself."""
    if not isinstance(scene, s.Scene) or not scene.panels or not all(type(p) is s.Panel for p in scene.panels):
        yield "`scene` must return a Scene, whose first argument is a list of Panels.", None
        return
    for panel in scene.panels:
        for shape in panel.shapes:
            yield shape_fault(shape), shape
        for handle in panel.handles:
            yield _piece_fault(handle) or _handle_fault(handle, controls), handle
    for name, readout in scene.readouts.items():
        known = isinstance(readout, s.Readout)
        yield _piece_fault(readout) if known else f"“{name}” is not a Readout. Write Readout(text, label).", readout


def _outline(scene: s.Scene) -> dict[str, Any]:
    return {
        "readouts": sorted(scene.readouts),
        "panel aspects": [panel.view.aspect for panel in scene.panels],
        "handles in each panel": [len(panel.handles) for panel in scene.panels],
        "cells in each row": [[len(row) for row in (table.head, *table.rows)] for table in scene.tables],
    }


def _line_making(path: Path, piece: Any, otherwise: int) -> int:
    """The call that is likeliest to have made a shape, a handle or a readout."""
    texts = repr(piece)

    def likeness(call: ast.Call) -> int:
        words = (part.value for part in ast.walk(call) if isinstance(part, ast.Constant))
        return sum(repr(word) in texts for word in words if isinstance(word, str))

    ranked = [
        (-likeness(node), node.lineno)
        for node in ast.walk(ast.parse(text_of(path)))
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == type(piece).__name__
    ]
    return min(ranked)[1] if ranked else otherwise


def _check_scenes(figure: Figure, path: Path, files: Collection[Path]) -> None:
    controls, defaults = figure.controls(), figure.defaults()
    line = line_of(path, getattr(figure.scene, "__name__", ""), "scene=")
    ends = extremes(figure)
    first: s.Scene | None = None
    for values in ({}, *ends, *tries(figure)):
        changed = ", ".join(f"{name}={to_text(value)}" for name, value in values.items() if value != defaults[name])
        when = f"With {changed}: " if changed else ""
        with blaming(files, (path, line), when):
            scene = Session(figure).frame({**defaults, **values})
            faults = [(fault, piece) for fault, piece in _faults(scene, controls) if fault]
            stop_at(AuthorError(when + fault, path, _line_making(path, piece, line)) for fault, piece in faults)
            if not first or values in ends:
                Painter().draw(scene.panels)
            first = first or scene
            for (what, now), usual in zip(_outline(scene).items(), _outline(first).values(), strict=True):
                if now != usual:
                    odd = [f"{q}{name}{q}" for name in scene.readouts.keys() ^ first.readouts.keys() for q in "\"'"]
                    words = f"{when}the {what} are {now}, but at the defaults {usual}. {SAME} {what}."
                    cure = " Give one that does not apply an empty text." if odd else ""
                    raise AuthorError(words + cure, path, line_with(path, *sorted(odd), "def scene") if odd else line)
    assert first
    for handle in (handle for panel in first.panels for handle in panel.handles):
        if handle.kind == "segment" and handle.end == handle.origin:
            words = f"The handle “{handle.label}” has no segment to slide along. Give it an `origin` and an `end`."
            raise AuthorError(words, path, _line_making(path, handle, line))
    with blaming((), (path, line_of(path, "formula="))):
        for formula in figure.formula:
            for name in set(re.findall(r"\\text\{@(\w+)", formula)) - first.readouts.keys():
                raise AuthorError(f"The formula shows “{name}”, which is no readout. {choices(name, first.readouts)}")
            mathml(formula, readouts=first.readouts)


def _button_mistakes(figure: Figure, path: Path) -> Iterator[AuthorError]:
    for words, values in figure.presets.items():
        for fault in _value_faults(figure, values, f"The preset “{words}”"):
            yield AuthorError(fault, path, line_with(path, f'"{words}"', "presets"))
    for words, names in figure.swaps.items():
        controls = [figure.controls().get(name) for name in names]
        ranges = [(control.low, control.high) for control in controls if isinstance(control, Slider)]
        if not (len(names) == len(ranges) == 2 and ranges[0] == ranges[1]):
            fault = f"The swap “{words}” needs the names of two sliders that have the same range."
            yield AuthorError(fault, path, line_with(path, f'"{words}"', "swaps"))


def _mistakes(figure: Figure, path: Path, files: Collection[Path], modules: Modules) -> Iterator[AuthorError]:
    """It stops early at a mistake that would make the later checks fail too."""
    if isinstance(figure.formula, str) and figure.formula:
        yield AuthorError("`formula` is a tuple of lines. Add a comma after it.", path, line_of(path, "formula="))
        figure = figure._replace(formula=(figure.formula,))
    if fault := module_fault(figure.module, modules):
        yield AuthorError(fault, path, line_of(path, "module="))
    elif figure.math and (fault := function_fault("math", figure.math, [figure.module], modules)):
        yield AuthorError(fault, path, line_of(path, "math="))
    fields = figure.parameters._fields
    for name in fields:
        if fault := _parameter_fault(figure, name):
            yield AuthorError(fault, path, line_of(path, f"{name}:"))
    if not all(isinstance(_control_of(figure, name), Control) for name in fields):
        return
    button_mistakes = list(_button_mistakes(figure, path))
    yield from button_mistakes
    if not any(_parameter_fault(figure, name) for name in fields):
        _check_scenes(figure._replace(presets={}) if button_mistakes else figure, path, files)


def check_figure(figure: object, path: Path, files: Collection[Path], modules: Modules) -> None:
    if not isinstance(figure, Figure):
        raise AuthorError("This file needs `FIGURE = Figure(...)`.", path, line_of(path, "FIGURE"))
    if not hasattr(figure.parameters, "_fields"):
        raise AuthorError("`parameters` must be a NamedTuple class.", path, line_of(path, "parameters="))
    stop_at(_mistakes(figure, path, files, modules))


def jumping_handles(figure: Figure, path: Path) -> Iterator[AuthorError]:
    """Warns of a point handle that is drawn along a slanted line, while a drag would read only its x."""

    def handles(values: Values) -> list[s.Handle]:
        scene = Session(figure).frame({**figure.defaults(), **values})
        return [handle for panel in scene.panels for handle in panel.handles]

    for n, handle in enumerate(handles({})):
        slider = figure.controls()[handle.sets[0]] if handle.kind == "point" and len(handle.sets) == 1 else None
        if isinstance(slider, Slider):
            low, high = (handles({handle.sets[0]: end})[n] for end in (slider.low, slider.high))
            travel = (high.at[0] - high.origin[0]) - (low.at[0] - low.origin[0])
            if low.at[1] != high.at[1] and not isclose(travel, (slider.high - slider.low) * handle.gain):
                words = f"The handle “{handle.label}” sets {handle.sets[0]} to its x, so it will jump when dragged."
                cure = 'To slide it from a to b, add kind="segment", origin=a, end=b.'
                yield AuthorError(f"{words} {cure}", path, _line_making(path, handle, 1))
