"""The learner's own code: in the figures, in the exercises, and when it runs away."""

import pytest
from playwright.sync_api import expect

from hypot.exercises import load
from support.edits import GUARD, SOURCE
from support.pages import button, control, drag, eventually, figure, messages, more, readout, run, write

LENGTH = load("length").solution
HOLD_THE_CHECK = """
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (String(message).includes('"kind":"exercise"')) window.release = () => post.call(this, message);
        else post.call(this, message);
    };
"""


@pytest.fixture
def exercise(page, host):
    page.goto(host.url + "exercise/length.html")
    return page.locator("[data-exercise=length]")


@pytest.mark.without_pyodide
def test_take_the_guard_out_go_to_zero_and_reset(page, host):
    page.goto(host.url + "#figure-normalize")
    shown = figure(page, "normalize")
    assert not any(name.endswith(("editor.js", "/worker.js")) for name, _ in host.log)
    verdict = run(page, shown, SOURCE.replace(GUARD, ""))
    expect(verdict).to_contain_text("now runs your code")
    expect(shown.locator(".edited")).to_contain_text("normalize")
    expect(page.locator("#figure-line .edited")).to_be_hidden()
    expect(page.locator("#figure-direction .edited")).to_be_visible()

    control(shown, "scale").fill("0")
    expect(shown.locator(".trouble")).to_contain_text("ZeroDivisionError")
    shown.locator(".editor").scroll_into_view_if_needed()
    expect(shown.locator(".cm-content .problem")).to_contain_text("ZeroDivisionError")
    expect(shown.locator(".cm-content .failing")).to_contain_text("part / size")
    expect(verdict).not_to_contain_text("figures")
    expect(readout(shown, "length")).to_have_text("")
    control(shown, "scale").fill("2")
    expect(readout(shown, "length")).to_have_text("6")
    expect(shown.locator(".cm-content .problem")).to_have_count(0)

    control(shown, "scale").fill("0")
    button(shown.locator(".edited"), "Reset").click()
    expect(readout(shown, "unit")).to_have_text("undefined")
    expect(page.locator("[data-edited]")).to_have_count(0)
    button(shown, "Reset").click()
    button(shown, "Undo").click()
    assert GUARD not in shown.locator("textarea").input_value()


def test_the_arena_obeys(page, host):
    page.goto(host.url + "embed/arena.html")
    shown = figure(page, "arena")
    expect(run(page, shown, "def velocity(direction, speed): return multiply(direction, 0.5)")).to_contain_text(
        "now runs"
    )
    shown.locator(".stage").click()
    page.keyboard.down("a")
    expect(readout(shown, "speed")).to_have_text("3.00")
    expect(readout(shown, "position")).to_have_text("(−12.3, −5.0)")


@pytest.mark.without_pyodide
def test_strange_results_are_shown_and_do_no_lasting_harm(page, host):
    page.goto(host.url + "embed/direction.html")
    shown = figure(page, "direction")
    for result, words in (("'<b>far</b>'", "'<b>far</b>' (a str)"), ("float('nan')", "nan"), ("1e300", "1e+300")):
        run(page, shown, f"def length(v): return {result}")
        expect(shown.locator(".trouble")).to_contain_text(f"returned {words}")
    run(page, shown, "def length(v): return 3")
    expect(readout(shown, "raw_length")).to_have_text("3.000")
    drag(page, shown, 0, 0.5, 0.1)
    expect(shown.locator(".description")).to_contain_text("At 90°")


@pytest.mark.without_pyodide
def test_a_loop_that_starts_at_one_slider_value_is_stopped(page, host):
    page.goto(host.url + "embed/line.html")
    shown = figure(page, "line")
    verdict = run(page, shown, "def distance_on_line(a, b):\n    while a == 5: pass\n    return 42")
    expect(readout(shown, "distance")).to_have_text("42")
    control(shown, "a").fill("5")
    expect(shown.locator(".trouble")).to_contain_text("still running after 2.5 seconds")
    expect(verdict).to_contain_text("Stopped")
    expect(readout(shown, "distance")).to_have_text("1")
    run(page, shown, "def distance_on_line(a, b): return 43")
    expect(readout(shown, "distance")).to_have_text("43")


def test_a_failure_hints_and_a_pass(page, host, outer):
    listen = "<script>addEventListener('passed', (event) => document.title = event.detail.exercise)</script>"
    page.goto(
        outer(f'{listen}<script src="{host.url}embed.js"></script><hypot-exercise name="range"></hypot-exercise>')
    )
    exercise = page.frame_locator("iframe").locator("[data-exercise=range]")
    verdict = run(page, exercise, load("range").solution.replace("radius * radius", "radius"))
    expect(exercise.get_by_role("status")).to_contain_text("This is the trap")
    expect(verdict.locator("dd")).to_have_count(3)
    expect(exercise.locator(".showing canvas")).to_be_visible()
    for given, name in enumerate(("Hint", "Next hint", "Show the solution")):
        expect(exercise.locator(".hints > :visible")).to_have_count(given)
        button(exercise, name).click()
    assert not any(message["subject"] == "hypot.passed" for message in messages(page))
    write(page, exercise, exercise.locator(".hints pre").inner_text())
    page.keyboard.press("ControlOrMeta+Enter")
    expect(exercise.locator(".badge")).to_be_visible()
    expect(page).to_have_title("range")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(button(exercise, "Run")).to_be_focused()


def test_every_solution_passes_in_the_browser(page, host, build):
    page.goto(host.url)
    for task in build.original.exercises.values():
        expect(run(page, page.locator(f"#exercise-{task.name}"), task.solution)).to_contain_text("Passed")
    expect(page.locator("[data-score]")).to_have_text(str(len(build.original.exercises.values())))
    expect(page.locator(".showing[data-state=live]")).to_have_count(len(build.original.exercises.values()))
    assert not any(name.endswith("whole-library.bin") for name, _ in host.log)

    arena = figure(page, "arena")
    button(arena, "Play on my functions").click()
    expect(arena.locator(".playing")).to_contain_text("now runs your own velocity")
    expect(page.locator("[data-edited]")).to_have_id("figure-arena")
    expect(page.get_by_text("Your edit to the math is still running").locator("visible=true")).to_have_count(0)
    arena.locator(".stage").click()
    page.keyboard.down("a")
    expect(readout(arena, "speed")).to_have_text("6.00")
    page.keyboard.up("a")
    button(arena, "Use the lesson's functions").click()
    expect(page.locator("[data-edited]")).to_have_count(0)


def test_the_standard_library_comes_when_an_answer_needs_it(page, host, exercise):
    expect(run(page, exercise, "def length(v): return lenght")).to_contain_text("NameError")
    assert not any(name.endswith("whole-library.bin") for name, _ in host.log)
    modules = "random, itertools, dataclasses, typing, fractions, decimal, statistics, heapq, csv, asyncio, unittest, datetime"
    code = f"import {modules}\nprint(fractions.Fraction(1, 3) + 1, dataclasses.make_dataclass('P', 'x')(1))\n{LENGTH}"
    expect(run(page, exercise, code)).to_contain_text("Passed")
    expect(exercise.locator(".printed")).to_have_text("4/3 P(x=1)")


def test_a_failing_call_shows_its_working_and_an_edit_makes_it_out_of_date(page, exercise):
    run(page, exercise, load("length").starter)
    expect(exercise.locator(".trace tbody td:last-child").last).to_have_text("returns 7")
    expect(exercise.locator(".outdated")).to_be_hidden()
    write(page, exercise, "def length(v):\n    return v.length()")
    expect(exercise.locator(".outdated")).to_be_visible()
    button(exercise, "Run").click()
    expect(exercise.locator(".verdict")).to_contain_text("just right in an engine")
    expect(exercise.locator(".outdated, .trace").locator("visible=true")).to_have_count(0)


def test_no_run_affects_a_later_one(page, exercise):
    for spoiler in ("Vec.x = Vec.__iter__ = 0", "import json, random\nrandom.Random = json.loads = None"):
        expect(run(page, exercise, f"{spoiler}\ndef length(v): return 0")).to_contain_text("Not yet")
        expect(run(page, exercise, LENGTH)).to_contain_text("Passed")


@pytest.mark.sweep
@pytest.mark.noisy
def test_runaways_are_stopped_and_the_next_run_works(page, exercise):
    for code, words in (
        ("while True: pass", "still running"),
        ("def length(v): return length(v)", "RecursionError"),
        ("import sys\nsys.setrecursionlimit(10**8)\ndef f(n): return list(map(f, [n]))\nf(1)", "ecurs"),
        ("hoard = []\nwhile True: hoard.append(bytearray(10**7))", "MemoryError"),
        ("while True: print('spam')", "printed more than"),
        ("import os\nos._exit(1)", "Stopped"),
        ("#" * 100_001, "100 kB"),
    ):
        expect(run(page, exercise, code)).to_contain_text(words)
        expect(run(page, exercise, LENGTH)).to_contain_text("Passed")


@pytest.mark.noisy
def test_without_the_editor_a_text_area_does_and_a_missing_library_is_named(page, host, build, exercise):
    del host.files[build.top.runtime + "editor.js"]
    library = host.files.pop(build.top.runtime + "start-library.bin")
    exercise.locator("textarea").fill(LENGTH)
    button(exercise, "Run").click()
    expect(exercise.get_by_role("status")).to_contain_text("start-library.bin is missing")
    host.files[build.top.runtime + "start-library.bin"] = library
    button(exercise, "Try again").click()
    expect(exercise.get_by_role("status")).to_contain_text("Passed")


@pytest.mark.noisy
def test_a_download_that_stalls_or_is_cut_says_so_and_run_tries_again(page, host):
    page.clock.install()
    page.goto(host.url + "exercise/length.html")
    heard, silence = page.locator(".heard"), host.hold("/worker.js")
    button(page, "Run").click()
    page.clock.fast_forward(10_000)
    expect(heard).to_contain_text("has stalled")
    host.cut.add("start-library.bin")
    button(page, "Run").click()
    silence.set()
    expect(heard).to_contain_text("start-library.bin was cut off")
    host.cut.clear()
    button(page, "Run").click()
    expect(heard).to_contain_text("Here is an input that fails")


def test_a_page_that_sleeps_during_a_run_does_not_blame_the_code(page, host):
    page.clock.install()
    page.add_init_script(HOLD_THE_CHECK)
    page.goto(host.url + "exercise/length.html")
    run(page, page.locator("[data-exercise]"), LENGTH)
    eventually(page, "window.release")
    page.clock.fast_forward(600_000)
    page.evaluate("release()")
    expect(page.locator(".heard")).to_contain_text("Passed")


def test_a_beginner_types_runs_and_drags_the_figure_of_their_answer(page, host):
    page.clock.install()
    page.goto(host.url + "exercise/diagonal.html")
    exercise, shown = page.locator("[data-exercise]"), page.locator(".showing")
    expect(exercise.locator(".coloured .k").first).to_be_visible()
    write(page, exercise, "def velocity(keys, speed):\nreturn keys * speed")
    page.keyboard.press("Tab")
    expect(exercise.locator("textarea")).to_have_value("def velocity(keys, speed):\n    return keys * speed")
    expect(exercise.locator(".keys")).to_contain_text("Escape and then Tab")
    button(exercise, "Run").click()
    heard = exercise.get_by_role("status")
    expect(heard).to_contain_text("fails. velocity((1, 1), 6) should give (4.24")
    assert heard.evaluate("node => node.childNodes.length") == 1
    assert not exercise.evaluate("root => [...root.querySelectorAll('dd, code')].some(node => node.translate)")
    expect(shown.locator("dd")).to_have_text(["velocity((1, 1), 6)", "(4.243, 4.243)", "(6, 6)"])

    [worker] = page.workers
    page.clock.fast_forward(45_000)  # a learner who is thinking keeps their Python
    assert worker.evaluate("1 + 1") == 2
    page.evaluate("document.hasFocus = () => false")  # which a headless browser never says
    with worker.expect_event("close"):
        page.clock.fast_forward(31_000)
    drag(page, shown, 0, 0.25, 0.375)
    expect(shown.locator("dd")).to_have_text(["velocity((-1, 0), 6)", "(-6.0, 0.0)", "(-6, 0)"])
    expect(shown.locator(".description")).to_contain_text("is right")

    button(exercise, "Hint").dblclick()
    button(exercise, "Next hint").dblclick()
    expect(exercise.locator(".hints > :visible")).to_have_count(2)
    button(exercise, "Show the solution").click()
    button(exercise, "Hide the solution").click()
    page.reload()
    expect(exercise).to_have_attribute("data-solution-shown", "")
    expect(exercise.locator(".hints > :visible")).to_have_count(2)


def test_on_a_phone_buttons_are_large_and_wrapped_lines_keep_their_indent(page, exercise):
    page.set_viewport_size({"width": 360, "height": 740})
    write(page, exercise, "        " + "total += part * part + " * 4)
    lefts = exercise.locator(".cm-line").evaluate(
        "line => { const r = new Range(); r.selectNodeContents(line); const all = [...r.getClientRects()];"
        " return [all[0].left, Math.min(...all.filter(box => box.top > all[0].top + 5).map(box => box.left))] }"
    )
    assert lefts[1] > lefts[0] + 60
    expect(exercise.locator(".cm-content")).to_have_css("font-size", "16px")
    button(exercise, "Run").click()
    expect(exercise.locator(".verdict")).to_have_attribute("data-verdict", "failed")
    button(exercise, "Hint").click()
    editor, hint = (exercise.locator(part).bounding_box() for part in (".editor", ".hints"))
    assert hint["y"] - editor["y"] - editor["height"] < 200
    assert min(found.bounding_box()["height"] for found in page.get_by_role("button").all()) >= 44


@pytest.mark.sweep
@pytest.mark.without_pyodide
def test_edited_math_is_beside_its_figure_and_stops_when_another_tab_resets_it(page, host):
    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto(host.url)
    shown = figure(page, "line")
    more(shown).get_by_text("The math it runs", exact=True).click()
    button(shown, "Edit").click()
    for part in (".editor", ".stage"):
        expect(shown.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(shown.locator(".cm-line", has_text="def distance_on_line")).to_be_in_viewport()
    expect(run(page, shown, SOURCE + "\nv = (3, 4)\nprint(length(v))")).to_contain_text("changed nothing")
    expect(page.locator("[data-edited]")).to_have_count(0)
    run(page, shown, "def distance_on_line(a, b): return 42")
    expect(readout(shown, "distance")).to_have_text("42")

    shown.get_by_text("The math it runs", exact=True).click()
    button(shown.locator(".edited"), "Reset").click()
    expect(button(shown, "Undo")).to_be_in_viewport()
    button(shown, "Undo").click()
    shown.get_by_text("The math it runs", exact=True).click()
    button(shown, "Run").click()
    expect(readout(shown, "distance")).to_have_text("42")

    other = page.context.new_page()
    other.goto(host.url + "embed/line.html")
    other.get_by_text("The math it runs", exact=True).click()
    button(other, "Reset").click()
    page.bring_to_front()
    expect(page.locator("[data-edited]")).to_have_count(0)
    expect(readout(shown, "distance")).to_have_text("7")
