"""A reader does all that the prose asks, in its order or in any other, and gets what it promises."""

from random import Random

import pytest
from playwright.sync_api import expect

from hypot import exercises
from hypot.build.pages.samples import samples
from hypot.controls import to_text
from hypot.figure import load
from support.edits import GUARD, SOURCE
from support.instructions import INSTRUCTIONS, SET, Reader, passage
from support.pages import button, drag, figure, frames, run, unfold
from support.sweeps import mostly_swept


def follow(page, instruction):
    reader = Reader(page, instruction.figure, instruction.quote)
    instruction.follow(reader)
    return reader.pressed


def meddle(page, name, random):
    """Sets every control at random, and then drags every handle somewhere."""
    shown, about = figure(page, name), load(name)
    shown.evaluate(SET, {key: to_text(value) for key, value in next(samples(about, random, 1)).items()})
    for handle in range(shown.locator("[data-handle]").count()):
        drag(page, shown, handle, random.uniform(0.05, 0.95), random.uniform(0.05, 0.45))
    frames(page, 6)


@pytest.mark.sweep
def test_the_lesson_keeps_its_promises_from_the_top(page, host, build):
    page.goto(host.url)
    unfold(page)
    pressed = [words for instruction in INSTRUCTIONS for words in follow(page, instruction)]
    assert sorted(pressed) == sorted(page.locator("[data-press]").all_text_contents())

    expect(page.get_by_text("Press Run first")).to_be_visible()
    button(page.locator("#exercise-step"), "Run").click()
    expect(page.locator("#exercise-step .verdict")).to_have_attribute("data-verdict", "failed")
    for done, task in enumerate(build.original.exercises.values(), 1):
        run(page, page.locator(f"#exercise-{task.name}"), exercises.load(task.name).solution)
        expect(page.locator(".contents .progress")).to_contain_text(f"{done} of ")


@pytest.mark.sweep
@pytest.mark.parametrize("seed", [1, 2])
def test_each_instruction_is_true_whatever_the_reader_did_before(page, host, seed):
    random = Random(seed)
    page.goto(host.url)
    unfold(page)
    for instruction in random.sample(INSTRUCTIONS, len(INSTRUCTIONS)):
        meddle(page, instruction.figure, random)
        follow(page, instruction)


@pytest.mark.without_pyodide
@pytest.mark.parametrize(("width", "height"), mostly_swept([(1366, 657), (390, 664)], spread=True))
def test_breaking_it_on_purpose(page, host, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.goto(host.url + "part/normalizing.html")
    reader, reminder = Reader(page, "unit", "Press Long. Then press More"), page.locator(".if-edited")
    reader.presses("Long")
    expect(reminder).to_be_hidden()
    passage(page, "delete the if line and the return None under it. Press Run")
    run(page, reader.figure, SOURCE.replace(GUARD, ""))
    expect(reminder).to_be_visible()
    Reader(page, "unit", "Python stops with a ZeroDivisionError").presses("Zero")
    trouble = reader.figure.locator(".trouble")
    expect(trouble).to_contain_text("ZeroDivisionError")
    expect(trouble).to_be_in_viewport(ratio=0.99)
    passage(page, "Press Reset to put the guard back")
    button(reader.figure, "Reset").first.click()
    reader.sees(unit="None")
    expect(reminder).to_be_hidden()
