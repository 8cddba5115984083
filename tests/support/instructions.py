"""All that the lesson's prose asks of a reader at a figure, and what it promises.

Each function quotes its instruction, so that neither can change without the other. None relies on any other.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from playwright.sync_api import expect

from hypot.controls import to_text
from support.pages import button, drag, figure, readout

SET = """(figure, values) => {
    for (const [name, value] of Object.entries(values)) {
        const input = figure.querySelector(`.controls [name=${name}]`);
        Object.assign(input, input.type === "checkbox" ? { checked: value === "1" } : { value });
        input.dispatchEvent(new Event("input", { bubbles: true }));
    }
}"""


class Instruction(NamedTuple):
    figure: str
    quote: str
    follow: Callable


INSTRUCTIONS = []


def instruction(name, quote):
    return lambda follow: INSTRUCTIONS.append(Instruction(name, quote, follow))


def passage(page, quote):
    """The paragraph or item that says this."""
    found = page.locator(".words :is(p, li)", has_text=quote)
    expect(found).to_have_count(1)
    return found


class Reader:
    """At one instruction."""

    def __init__(self, page, name, quote):
        self.page, self.words, self.figure = page, passage(page, quote), figure(page, name)
        self.pressed = []

    def presses(self, words):
        button(self.words, words).click()
        self.pressed.append(words)

    def clicks(self, name):
        button(self.figure, name).click()

    def sets(self, **values):
        self.figure.evaluate(SET, {name: to_text(value) for name, value in values.items()})

    def drags(self, across, down, handle=0):
        drag(self.page, self.figure, handle, across, down)

    def sees(self, words="", **readouts):
        for name, text in readouts.items():
            expect(readout(self.figure, name)).to_have_text(text)
        expect(self.figure.locator(".description")).to_contain_text(words)

    def number(self, name):
        return float(readout(self.figure, name).text_content().replace("−", "-"))

    def holds(self, *keys, **readouts):
        for key in keys:
            self.page.keyboard.down(key)
        self.sees(**readouts)
        for key in keys:
            self.page.keyboard.up(key)


@instruction("race", "One key Two keys A tie")
def _(reader):
    for guess in ("One key", "A tie", "Two keys"):
        reader.presses(guess)
        reader.sees("One key takes")


@instruction("move", "Let one second pass, and the hero goes from the tail of the velocity to its tip")
def _(reader):
    reader.sets(vx=4, vy=2)
    reader.presses("Let one second pass")
    reader.sees(step="(4, 2)", position="(5, 5)")
    expect(reader.page.locator("li [data-readout='move.position']")).to_have_text("(5, 5)")


@instruction("move", "Compare y down with y up. The picture flips, and not one number differs")
def _(reader):
    reader.sets(y_down=False, vx=4, vy=2, dt=0.75)
    reader.sees(step="(3, 1.5)")
    before = reader.figure.locator("output").all_text_contents()
    for words, down in (("y down", True), ("y up", False)):
        reader.presses(words)
        expect(reader.figure.locator("[name=y_down]")).to_be_checked(checked=down)
        reader.page.wait_for_function(
            f"knob => parseFloat(knob.style.translate.split(' ')[1]) > 33 === {str(down).lower()}",
            arg=reader.figure.locator("[data-handle]").element_handle(),
        )
        assert reader.figure.locator("output").all_text_contents() == before


@instruction("line", "Swapped has the two trade places, and any sign flips. The distance stays the same")
def _(reader):
    # A first swap sets both sliders, so that a late drag cannot move them after they have been read.
    reader.words.locator("[data-press][data-does*=swap]").click()
    a, b = (float(field.input_value()) for field in reader.figure.locator("[type=range]").all())
    reader.presses("Swapped")
    reader.sees(difference=f"{round(a - b, 2):g}".replace("-", "−"), distance=f"{round(abs(a - b), 2):g}")


@instruction("triangle", "Drag B about, and watch the sum under the picture")
def _(reader):
    reader.presses("One leg only")
    reader.sees(dx="6", dy="0", distance="6")
    reader.drags(0.8, 0.1, handle=1)
    expect(reader.figure.locator("[data-readout='triangle.sum']")).not_to_have_text("36")
    assert reader.number("distance") < reader.number("dx") + reader.number("dy")


@instruction("unit", "Drag v round. Its unit vector follows")
def _(reader):
    reader.drags(0.2, 0.38)
    reader.sees(unit="(−1, 0)")
    for words, length in (("Long", "5"), ("Short", "0.5")):
        reader.presses(words)
        reader.sees(length=length, unit="(0.8, 0.6)")


@instruction("unit", "Press Zero, and the unit vector is gone")
def _(reader):
    reader.presses("Zero")
    reader.sees(unit="None")


@instruction("unit", "Press Long. Then press More")
def _(reader):
    reader.presses("Long")
    reader.sees(length="5")


@instruction("unit", "Press Zero. Without its guard, Python stops")  # the walkthrough also takes the guard out
def _(reader):
    reader.presses("Zero")
    reader.sees(length="0")


@instruction("normalize", "The long arrow doubles, and the unit vector does not change")
def _(reader):
    for words, length in (("scale 1", "3"), ("scale 2", "6")):
        reader.presses(words)
        reader.sees(length=length, unit="(0.333, 0.667, 0.667)")
    reader.presses("scale −1")
    reader.sees(unit="(−0.333, −0.667, −0.667)")


@instruction("normalize", "and epsilon catches it. Without epsilon, that speck comes back as (1, 0, 0)")
def _(reader):
    reader.presses("Rounding noise")
    reader.sees(unit="undefined")
    reader.presses("Without epsilon")
    reader.sees(unit="(1.000, 0.000, 0.000)")


def stage(quote, promise):
    @instruction("chase", quote)
    def _(reader):
        reader.sets(x=2, y=2, speed=3)
        reader.presses(quote.split()[0])
        reader.sees(promise)
        assert all(number in promise for number in reader.words.locator(".live").all_text_contents())


stage("Subtract the enemy from the target", "is (4, 3)")
stage("Normalize it. That leaves a pure direction", "the direction (0.8, 0.6).")
stage("Multiply by the speed that you want", "the velocity (2.4, 1.8)")
stage("Repeat in every frame", "reaches the target")


@instruction("chase", "Overshoot sets up a quick enemy that follows the recipe to the letter")
def _(reader):
    reader.presses("Overshoot")
    reader.sees("never lands")


@instruction("chase", "Look first, and the last hop is cut short")
def _(reader):
    reader.presses("Look first")
    reader.sees("reaches the target on frame 3", distance="0")


@instruction("direction", "Turn the arrow, or drag it round")
def _(reader):
    reader.sets(speed=6)
    reader.presses("Turn the arrow")
    reader.sees("Off the axis", normalized_speed="6.00")
    reader.clicks("Pause")
    reader.drags(0.2, 0.3)
    reader.sees("raw input is (−1, 0.")


@instruction("direction", "Now press One key")
def _(reader):
    reader.presses("One key")
    reader.sees("the bug cannot be seen", excess="0.0%")


@instruction("direction", "The race is then a tie")  # unit/test_figures.py looks at the finish
def _(reader):
    for words, fixed in (("with raw keys", False), ("normalized", True)):
        reader.presses(words)
        expect(reader.figure.locator("[name=fixed]")).to_be_checked(checked=fixed)
        expect(reader.figure.locator("[name=race]")).to_have_value("1")


@instruction("stick", "Try half tilt, normalized, and the hero runs flat out")
def _(reader):
    reader.presses("half tilt, normalized")
    reader.sees(tilt="50%", speed="100%")


@instruction("stick", "half tilt, clamped gives half speed")
def _(reader):
    reader.presses("half tilt, clamped")
    reader.sees(tilt="50%", speed="50%")
    reader.presses("Corner")
    reader.sees(tilt="141.4%", speed="100%")


@instruction("stick", "Press Worn, at rest, and the hero creeps")
def _(reader):
    reader.presses("Worn, at rest")
    reader.sees(speed="10%")


@instruction("stick", "That makes a cross, and the creeping stops")
def _(reader):
    reader.presses("a cross")
    reader.sees("stands still", tilt="10%")


@instruction("stick", "The cross swallows the y part, and pulls the hero 12.7° off course")
def _(reader):
    reader.presses("Gentle turn")
    reader.sees(bend="12.7°")


@instruction("stick", "The hero goes just where the stick points")
def _(reader):
    reader.presses("a circle")
    reader.sees("goes that way", bend="0°")


@instruction("radius", "Start with the point inside, and drag it out of the circle")
def _(reader):
    reader.presses("inside")
    reader.sees(d_squared="13.00", by_root="True", by_square="True")
    reader.drags(0.85, 0.15)
    reader.sees(by_root="False", by_square="False")
    reader.presses("On the edge")
    reader.sees("count that as outside")
    reader.presses("<=")
    reader.sees("count that as inside")


@instruction("radius", "Press The trap. The point is 3.61 away")
def _(reader):
    reader.presses("The trap")
    reader.sees("radius 2.24", d_squared="13.00", by_root="True", by_square="False")


@instruction("agreement", "Under the strict rule it finds no disagreement at all")
def _(reader):
    for rule, words in (("strict", "agree on all 90,601"), ("mixed", "on 20 of"), ("trap", "on 28,264 of")):
        reader.presses(rule)
        reader.sees(words)


@instruction("agreement", "Press Time root against squares")
def _(reader):
    reader.presses("Time root against squares")
    expect(reader.words.locator(".live")).to_have_text(re.compile(r"^\d+\.\d\d×$"))
    expect(reader.figure.locator("tbody tr").last).to_contain_text("1.00×")


@instruction("nan", "At speed 1 both walk, and at speed 0 both stay")
def _(reader):
    for speed, first, second in (("1", "1", "1"), ("0", "0", "0"), ("NaN", "0", "nan")):
        reader.presses(f"speed {speed}")
        reader.sees(first=first, second=second)


@instruction("circles", "Start with the two apart, and drag B towards A")
def _(reader):
    reader.presses("apart")
    reader.sees(d_squared="29", overlap="False")
    reader.drags(0.54, 0.37)
    reader.sees(overlap="True")


@instruction("crowd", "Drag the player through the crowd")
def _(reader):
    reader.drags(0.15, 0.58)
    reader.sees("K is nearest")
    by_distance, by_square = reader.words.locator(".live").all_text_contents()
    assert by_distance == by_square


@instruction("crowd", "Walk right up to someone, and their light stops at 100%")
def _(reader):
    reader.presses("Walk right up to someone")
    expect(reader.figure.locator("tbody tr").first).to_have_text(re.compile("^H.*100%$"))


@instruction("arena", "Start a game, and race the ghost to the gems")
def _(reader):
    reader.presses("Start a game")
    reader.sees(position="(−8.0, −5.0)", score="0 : 0")
    reader.holds("a", "s", speed="6.00", ghost_speed="8.49")


@instruction("arena", "Raw diagonal: steer diagonally, and you are as fast as the ghost")
def _(reader):
    reader.presses("Raw diagonal")
    reader.holds("a", "s", speed="8.49", ghost_speed="8.49")


@instruction("arena", "half a tilt, which is what a key now gives, runs at full speed")
def _(reader):
    reader.presses("Normalized analog stick")
    reader.holds("a", speed="6.00", ghost_speed="2.25")


@instruction("arena", "the enemies' circles shrink to half their width")  # unit/test_arena.py measures them
def _(reader):
    reader.presses("Wake enemies by d² < r")
    expect(reader.figure.locator("input:checked")).to_have_attribute("name", "trap")


@instruction("arena", "Let go, and you drift")
def _(reader):
    reader.presses("No dead zone")
    reader.sees(speed="0.57")


@instruction("arena", "let an enemy land on you")
def _(reader):
    reader.page.emulate_media(reduced_motion="reduce")
    reader.presses("Unguarded normalize")
    reader.sees("Awake: 0", position="(−8.0, −5.0)")
    reader.holds("d", words="Awake: 1")
    for _ in range(2):
        reader.clicks("Wait")
    reader.sees("Vanished to NaN: 1")
    reader.page.emulate_media(reduced_motion="no-preference")
