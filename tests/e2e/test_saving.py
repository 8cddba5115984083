"""Saved work. tests/js has the rules of the record, and samples of format 1 as the releases wrote it."""

import json

import pytest
from playwright.sync_api import expect

from hypot.exercises import load
from support.pages import button, figure, more, readout, run, write
from support.sweeps import mostly_swept

MATH = "def distance_on_line(a, b): return 42"
STORED = {
    "hypot/exercise-length": '{"version":1,"code":"# mine é","passed":true,"hints":1}',
    "hypot/math": '{"version":1,"code":"def distance_on_line(a, b): return 42"}',
}
EXPORTED = {
    "format": "hypot",
    "version": 1,
    "items": {"exercise-length": {"code": "# mine é", "passed": True, "hints": 1}, "math": {"code": MATH}},
    "unreadable": {},
}


def store(page, host, items):
    page.goto(host.url + "exercise/nan.html")
    page.evaluate("items => Object.assign(localStorage, items)", items)


def export(page):
    with page.expect_download() as download:
        button(page, "Export my work").click()
    return json.loads(download.value.path().read_bytes())


def bring_in(page, text, encoding="utf-8"):
    with page.expect_file_chooser() as chooser:
        button(page, "Import").click()
    chooser.value.set_files({"name": "work.json", "mimeType": "application/json", "buffer": text.encode(encoding)})
    return page.locator(".your-work .outcome")


def code_of(page, name="length"):
    return page.locator(f"#exercise-{name} textarea")


@pytest.mark.without_pyodide
@pytest.mark.parametrize("way", mostly_swept(["storage", "file"]))
def test_format_1_opens_whole_and_does_not_run_until_run_is_pressed(page, host, way):
    store(page, host, STORED if way == "storage" else {})
    page.goto(host.url + "?code=print(1)")
    if way == "file":
        expect(bring_in(page, json.dumps(EXPORTED))).to_contain_text("Imported 2 items")
    expect(code_of(page)).to_have_value("# mine é")
    expect(page.locator("#exercise-length .badge")).to_be_visible()
    expect(page.locator("#exercise-length .hints > :visible")).to_have_count(1)
    assert EXPORTED["items"].items() <= export(page)["items"].items()
    shown = figure(page, "line")
    expect(readout(shown, "distance")).to_have_text("7")
    assert not any(worker.url.endswith("/worker.js") for worker in page.workers)
    more(shown).get_by_text("The math it runs").click()
    button(shown, "Run").click()
    expect(readout(shown, "distance")).to_have_text("42")


@pytest.mark.without_python
def test_two_tabs_and_a_reload(page, host):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(host.url)
    write(page, page.locator("#exercise-length"), "# one")
    write(other, other.locator("#exercise-nan"), "# two")
    expect(code_of(other)).to_have_value("# one")
    write(other, other.locator("#exercise-length"), "# three")
    expect(page.locator("#exercise-length .cm-content")).to_have_text("# three")
    other.close()
    page.reload()
    expect(code_of(page)).to_have_value("# three")
    expect(code_of(page, "nan")).to_have_value("# two")


@pytest.mark.without_python
def test_a_bad_file_changes_nothing_and_an_import_or_a_reset_can_be_undone(page, host):
    store(page, host, STORED)
    page.goto(host.url + "exercise/length.html")
    theirs = {**EXPORTED, "items": {"exercise-length": {"code": "# theirs", "passed": False}}}
    for text, words in (
        ("{", "not a file that the lesson exported"),
        (json.dumps({**theirs, "version": 2}), "newer version"),
        (json.dumps({**theirs, "items": {**theirs["items"], "math": {"code": 5}}}), "damaged"),
    ):
        expect(bring_in(page, text)).to_contain_text(words)
        expect(code_of(page)).to_have_value("# mine é")
    expect(bring_in(page, json.dumps(EXPORTED, ensure_ascii=False), "cp1252")).to_contain_text("not UTF-8")
    bring_in(page, json.dumps(theirs))
    expect(code_of(page)).to_have_value("# theirs")
    expect(page.locator(".badge")).to_be_visible()
    button(page, "Undo").click()
    button(page, "Reset").click()
    expect(code_of(page)).to_have_value(load("length").starter)
    button(page, "Undo").click()
    items = export(page)["items"]
    assert [each["value"] for each in items["exercise-length"].pop("earlier")] == ["# theirs"]
    assert items == EXPORTED["items"]

    bring_in(page, json.dumps(theirs))
    button(page, "Reset").click()
    write(page, page.locator("[data-exercise]"), "# later")
    button(page, "Undo").click()  # the import's: the other has gone
    expect(page.locator(".your-work .outcome")).to_contain_text("except where you have worked since")
    expect(code_of(page)).to_have_value("# later")

    page.reload()
    page.get_by_text("Earlier code (2)").click()
    expect(page.locator(".earlier pre")).to_have_text(["# theirs", "# mine é"])
    button(page, "Bring back").last.click()
    expect(code_of(page)).to_have_value("# mine é")


@pytest.mark.without_python
def test_predict_and_reset_math_outlast_a_reload_and_start_over_clears_progress(page, host):
    store(page, host, STORED)
    page.goto(host.url + "part/length.html")
    page.locator(".answer > summary").first.click()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.reload()
    expect(page.locator(".answer[open]")).to_have_count(1)
    button(page, "Start over").click()
    button(page, "Keep my work").click()
    expect(page.locator("[data-passed]")).to_have_count(1)
    button(page, "Start over").click()
    button(page, "Yes, start over").click()
    expect(page.locator(".answer[open], [data-passed]")).to_have_count(0)
    expect(code_of(page)).to_have_value(load("length").starter)

    page.goto(host.url + "embed/line.html")
    page.get_by_text("The math it runs").click()
    page.get_by_text("Earlier code (1)").click()
    button(page, "Bring back").click()
    expect(page.locator(".cm-content")).to_have_text(MATH)


@pytest.mark.without_pyodide
@pytest.mark.parametrize(
    ("stored", "words"),
    mostly_swept(
        [('{"version":1,"code":"# cut of', "damaged"), ("null", "damaged"), ('{"version":2}', "newer")], spread=True
    ),
)
@pytest.mark.without_python
def test_what_cannot_be_read_gives_a_note_and_is_kept(page, host, stored, words):
    store(page, host, {"hypot/exercise-length": stored})
    page.goto(host.url + "exercise/length.html")
    expect(page.locator(".saving")).to_contain_text(words)
    write(page, page.locator("[data-exercise]"), "# new")
    exported = export(page)
    assert exported["items"] == {"exercise-length": {"code": "# new"}}
    assert list(exported["unreadable"].values()) == [stored]


@pytest.mark.without_pyodide
@pytest.mark.parametrize(
    ("script", "words"),
    mostly_swept(
        [
            (
                "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
                "not let",
            ),
            (
                "for (let n = 2 ** 22; n >= 1; n /= 2) try { localStorage['x' + n] = 'x'.repeat(n) } catch {}",
                "storage is full",
            ),
        ],
        spread=True,
    ),
    ids=["blocked", "full"],
)
def test_storage_that_takes_nothing_gives_a_note_and_a_working_exercise(page, host, script, words):
    page.add_init_script(script)
    page.goto(host.url + "exercise/length.html")
    expect(run(page, page.locator("[data-exercise]"), load("length").solution)).to_contain_text("Passed")
    expect(page.locator(".saving")).to_contain_text(words)
    saved = export(page)["items"]["exercise-length"]
    assert (saved["code"], saved["passed"], saved["tries"]) == (load("length").solution, True, 1)
