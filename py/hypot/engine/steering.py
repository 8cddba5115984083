"""From keys, gamepads and the on-screen stick to a game's input."""

from hypot.engine import Message
from hypot.figure import Input
from hypot.scene import Point

# By position, not by letter, so WASD is the same on every layout. The number is the standard gamepad's button.
LEFT, RIGHT = ("ArrowLeft", "KeyA", 14), ("ArrowRight", "KeyD", 15)
DOWN, UP = ("ArrowDown", "KeyS", 13), ("ArrowUp", "KeyW", 12)
STEERING_KEYS = LEFT[:2] + RIGHT[:2] + DOWN[:2] + UP[:2]
FIRE_KEY, FIRE_BUTTON = "Space", 0
AT_REST = 0.2

NO_PLAY: Message = {"held": [], "tapped": [], "pads": [], "calm": False}


def at_rest(pressed: Input) -> bool:
    return not any(pressed.keys) and max(abs(axis) for axis in pressed.stick) < AT_REST


class Steering:
    def __init__(self, fire: str) -> None:
        self.fire = fire
        self.button_was_down = False
        self.polling = False  # input may change without an event, so the page has to keep asking

    def read(self, play: Message, tilt: Point) -> Input:
        """Only standard gamepads count: any other may be a headset, or pedals that rest at full tilt."""
        pads = [pad for pad in play["pads"] if pad["mapping"] == "standard" and len(pad["axes"]) >= 2]
        down: list[str | int] = [*play["held"], *play["tapped"]]
        for pad in pads:
            down += pad["buttons"]
        # Each axis stops at 1 by itself, as on a cheap stick.
        stick: Point = tuple([min(max(axis, -1.0), 1.0) for axis in tilt])
        if pads and not any(stick):
            stick = max([(pad["axes"][0], -pad["axes"][1]) for pad in pads], key=lambda s: abs(s[0]) + abs(s[1]))
        left, right, below, above = (any(name in down for name in way) for way in (LEFT, RIGHT, DOWN, UP))
        fires = FIRE_KEY in play["tapped"] or (FIRE_BUTTON in down and not self.button_was_down)
        self.button_was_down = FIRE_BUTTON in down
        self.polling = bool(down or pads or any(stick))
        return Input((right - left, above - below), stick, self.fire if fires else "")
