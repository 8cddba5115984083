"""Scenes to JSON and back, for the trip from a worker. The JSON is strict: NaN and infinity are tagged."""

import json
from math import isfinite
from typing import Any, get_args

from hypot.scene import Handle, Panel, Readout, Scene, Shape, Table, View

KINDS = {kind.__name__: kind for kind in (*get_args(Shape), Handle, View, Panel, Readout, Table, Scene)}


def _pack(value: Any) -> Any:
    if isinstance(value, float):
        return value if isfinite(value) else {"$": "float", "of": [str(value)]}
    if isinstance(value, (tuple, list)):
        items = [_pack(item) for item in value]
        return {"$": type(value).__name__, "of": items} if hasattr(value, "_fields") else items
    if isinstance(value, dict):
        return {key: _pack(item) for key, item in value.items()}
    return value


def _frozen(items: list[Any]) -> tuple[Any, ...]:
    return tuple([_frozen(item) if type(item) is list else item for item in items])


def _unpack(fields: dict[str, Any]) -> Any:
    if "$" not in fields:
        return fields
    kind = float if fields["$"] == "float" else KINDS[fields["$"]]
    return kind(*_frozen(fields["of"]))


def dumps(scene: Scene) -> str:
    return json.dumps(_pack(scene), allow_nan=False, separators=(",", ":"))


def loads(text: str) -> Scene:
    """The scene again, with tuples wherever it had sequences."""
    scene: Scene = json.loads(text, object_hook=_unpack)
    return scene
