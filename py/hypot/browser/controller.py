"""A game's input: keys, the on-screen stick and gamepads. It listens only while the game has focus."""

from collections.abc import Callable
from typing import Any

from pyscript import window

from hypot.browser.bridge import Bridge
from hypot.figure import IDLE, Input
from hypot.scene import ORIGIN, Point

# By position, not by letter, so WASD is the same four keys on every layout.
LEFT, RIGHT = {"ArrowLeft", "KeyA"}, {"ArrowRight", "KeyD"}
DOWN, UP = {"ArrowDown", "KeyS"}, {"ArrowUp", "KeyW"}
MOVES = LEFT | RIGHT | DOWN | UP
PAD_FIRE, PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT = 0, 12, 13, 14, 15  # the standard mapping
PAD_AT_REST = 0.2


class Controller:
    def __init__(self, bridge: Bridge, wake: Callable[[], None]) -> None:
        self.surface, self.wake = bridge.surface, wake
        self.focused: bool = self.surface.body.matches(":focus-within")
        self.held: set[str] = set()
        self.tapped: set[str] = set()  # pressed since the last frame, even if already let go
        self.stick = ORIGIN
        self.has_pad = self.pad_firing = False
        self.calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        bridge.listen(self.surface.body, keydown=self.press, keyup=self.release)
        bridge.listen(self.surface.body, focusin=self.focus, focusout=self.blur)
        bridge.listen(self.surface.stage, click=lambda _: self.surface.focusHandle(0))
        bridge.listen(window, gamepadconnected=self.plug_in)

    def press(self, event: Any) -> None:
        code = event.code
        if event.altKey or event.ctrlKey or event.metaKey:
            self.held.clear()  # a shortcut can swallow the key-up of whatever is held
        elif code in MOVES or (code == "Space" and event.target.hasAttribute("data-handle")):
            event.preventDefault()
            if code not in self.held:
                self.held.add(code)
                self.tapped.add(code)
                self.wake()

    def release(self, event: Any) -> None:
        self.held.discard(event.code)
        self.wake()

    def focus(self, _: Any) -> None:
        self.focused = True
        self.wake()

    def blur(self, _: Any) -> None:
        self.focused = False
        self.held.clear()
        self.tapped.clear()
        self.tilt(ORIGIN)

    def plug_in(self, _: Any) -> None:
        self.surface.focusIfFree()
        self.wake()

    def tilt(self, stick: Point) -> None:
        """Each axis stops at 1 by itself, as on a cheap stick."""
        self.stick = tuple(min(max(axis, -1.0), 1.0) for axis in stick)
        self.wake()

    def read(self) -> Input:
        down, fire, stick = self.held | self.tapped, "Space" in self.tapped, self.stick
        self.tapped = set()
        pad = self.surface.gamepad()
        self.has_pad = bool(pad)
        if pad:
            x, y, *buttons = pad.to_py()
            stick = stick if any(stick) else (x, -y)
            names = {PAD_UP: "KeyW", PAD_DOWN: "KeyS", PAD_LEFT: "KeyA", PAD_RIGHT: "KeyD"}
            down |= {name for button, name in names.items() if button in buttons}
            fire = fire or (PAD_FIRE in buttons and not self.pad_firing)
            self.pad_firing = PAD_FIRE in buttons
        keys = (bool(down & RIGHT) - bool(down & LEFT), bool(down & UP) - bool(down & DOWN))
        return Input(keys, stick, "zap" if fire else "")

    def holds_still(self, pressed: Input) -> bool:
        """With reduced motion, time passes only while the player steers."""
        idle = pressed.keys == IDLE.keys and max(map(abs, pressed.stick)) < PAD_AT_REST
        return idle and bool(self.calm.matches)

    def wants_frame(self, moving: bool) -> bool:
        """A gamepad sends no events, so it has to be asked on every frame."""
        return bool(self.held) or any(self.stick) or self.has_pad or (moving and not self.calm.matches)
