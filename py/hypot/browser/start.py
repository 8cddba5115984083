"""Brings the page's figures to life, one at a time. One that fails leaves the others running."""

import gc
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

from hypot.browser.bridge import Bridge
from hypot.browser.view import View

views: list[View] = []


def bring_to_life(surface: Any) -> None:
    bridge = Bridge(surface)
    try:
        views.append(View(bridge))
    except Exception as error:
        bridge.report(error)
    # What start-up made lives for good, so no later collection need walk through it in the middle of a frame.
    gc.freeze()
    gc.enable()


def start() -> None:
    """The page chooses the order: see static/js/loader.js."""
    window.hypot.bringToLife = create_proxy(bring_to_life)
