"""The lesson as a page to read: its first screen, contents, folds, questions and cures."""

import pytest
from playwright.sync_api import expect

from hypot.build.rendering.templating import example
from support.pages import button, figure
from support.sweeps import mostly_swept


@pytest.mark.parametrize(("width", "height"), mostly_swept([(1366, 768), (375, 667)], spread=True))
def test_the_arena_fits(page, host, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.goto(host.url)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    page.evaluate("location.hash = 'figure-arena'")
    arena = figure(page, "arena")
    for part in (arena.locator(".stage"), button(arena, "Zap")):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("width", "height"), mostly_swept([(1366, 657), (844, 390)], spread=True))
def test_tabbing_to_the_arenas_stick_brings_its_field_into_view(page, host, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.goto(host.url + "part/uses.html")
    arena = figure(page, "arena")
    button(arena, "Zap").focus()
    page.evaluate("scrollTo(0, document.body.offsetHeight)")
    page.keyboard.press("Shift+Tab")
    expect(arena.locator("[data-handle]")).to_be_focused()
    expect(arena.locator(".stage")).to_be_in_viewport(ratio=0.98)


def test_on_a_phone_held_sideways_the_arena_fits_and_an_early_jump_stays_put(page, host):
    page.set_viewport_size({"width": 640, "height": 360})
    page.add_init_script("""addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => {
        dispatchEvent(new KeyboardEvent("keydown", { key: "End" }));  // which brings the later sections
        document.querySelector("#figure-arena .stage").scrollIntoView();
    }))""")
    page.goto(host.url)
    arena = figure(page, "arena")
    for part in (arena.locator(".stage"), button(arena, "Zap")):
        expect(part).to_be_in_viewport(ratio=0.98)


@pytest.mark.without_pyodide
def test_a_jump_by_address_arrives_though_its_section_was_not_yet_laid_out(page, host):
    page.add_init_script("""addEventListener("DOMContentLoaded", () => {
        window.wasSettling = document.documentElement.classList.contains("settling");
        location.hash = "figure-arena";
    })""")
    page.goto(host.url)
    assert page.evaluate("wasSettling")
    expect(page.locator("#figure-arena .stage")).to_be_in_viewport(ratio=0.98)


@pytest.mark.without_pyodide
def test_contents_folds_and_questions(page, host):
    page.goto(host.url + "#agreement")
    nav = page.get_by_role("navigation", name="Contents")
    expect(page.get_by_text("On paper, always")).to_be_in_viewport()
    expect(nav.get_by_role("button")).to_have_text("Contents Comparing squares")
    expect(page.locator(".deeper[open]")).to_have_count(1)

    page.locator("#agreement").get_by_role("link", name="overflow").click()
    expect(page.get_by_text("Squares get there first")).to_be_in_viewport()

    nav.get_by_role("button").click()
    nav.get_by_role("link", name="Distance on a line").click()
    expect(nav.locator("ol")).to_be_hidden()
    expect(nav.locator("[aria-current]")).to_contain_text("Distance on a line")
    question = page.locator(".predict", has_text="Are you safe?")
    assert "Not quite" not in question.inner_text()
    question.locator("summary", has_text="Yes").press("Enter")
    assert "Not quite. You ought to be" in question.inner_text()
    assert "Right." not in question.inner_text()

    page.evaluate("location.hash = 'code-ts'")
    expect(page.locator("#code-ts")).to_contain_text("type Vector")
    expect(page.locator("#code-ts")).to_be_in_viewport()


@pytest.mark.without_python
def test_each_symptom_leads_to_its_cure_beside_its_figure_in_the_readers_engine(page, host):
    page.set_viewport_size({"width": 1366, "height": 657})
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(host.url + "?engine=%20Unity")
    for name, shown in {
        "diagonal": "direction",
        "drift": "stick",
        "jitter": "chase",
        "range": "radius",
        "nan": "nan",
    }.items():
        page.locator(f".symptoms [href='#cure-{name}']").click()
        expect(page.locator(f"#cure-{name}")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(f"#figure-{shown} .stage")).to_be_in_viewport(ratio=0.99)
        button(page.locator(f"#cure-{name}"), "Copy").click()
        assert page.evaluate("navigator.clipboard.readText()") == example(f"cures/{name}.cs")
    expect(page.locator("#radius-trap")).to_be_checked()
    expect(page.locator("#stick-x")).to_have_value("0.08")
    page.locator("#cure-nan select").select_option("pygame")
    for address in (page.url, host.url + "part/diagonal.html", host.url + "part/diagonal.html?engine=<b>"):
        page.goto("about:blank")
        page.goto(address)
        expect(page.locator("#cure-drift pre").filter(visible=True)).to_have_text(example("cures/drift.py"))
    expect(page.locator(".masthead .note")).to_contain_text("engine takes godot, unity")


@pytest.mark.without_python
def test_nothing_trails_the_sections_name_to_be_shifted_as_it_changes(page, host):
    page.goto(host.url)
    here = page.locator(".contents .here")
    expect(here).not_to_be_empty()
    trailing = here.evaluate("""here => {
        const button = here.closest("button");
        const end = button.getBoundingClientRect().right - parseFloat(getComputedStyle(button).paddingRight);
        return end - here.getBoundingClientRect().right;
    }""")
    assert trailing == pytest.approx(0, abs=1)
