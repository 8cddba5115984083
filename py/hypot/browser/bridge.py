"""A figure's link to its part of the page. Each callback becomes one proxy, made once and kept."""

import traceback
from collections.abc import Callable
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy


class Bridge:
    def __init__(self, surface: Any) -> None:
        self.surface = surface  # static/js/surface.js

    def report(self, error: Exception) -> None:
        window.console.error("".join(traceback.format_exception(error)))
        self.surface.fail(f"This figure stopped with {type(error).__name__}: {error}. The others still work.")

    def callback(self, function: Callable[..., None]) -> Any:
        def guarded(*arguments: Any) -> None:
            try:
                function(*arguments)
            except Exception as error:
                self.report(error)

        return create_proxy(guarded)

    def listen(self, target: Any, **handlers: Callable[[Any], None]) -> None:
        for event, handler in handlers.items():
            target.addEventListener(event, self.callback(handler))
