"""Brings every figure on the page to life. One that fails leaves the others running."""

import gc

from pyscript import window

from hypot.browser.bridge import Bridge
from hypot.browser.view import View

views: list[View] = []


def start() -> None:
    for surface in window.hypot.surfaces:
        bridge = Bridge(surface)
        try:
            views.append(View(bridge))
        except Exception as error:
            bridge.report(error)
    # What start-up made lives for good, so no later collection need walk through it in the middle of a frame.
    gc.freeze()
    gc.enable()
    window.hypot.started = True
