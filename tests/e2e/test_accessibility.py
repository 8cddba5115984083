import pytest
from playwright.sync_api import expect

from support.pages import FIGURES, button, centre, control, fake_time, figure, frames, readout, run, unfold
from support.sweeps import mostly_swept
from support.tools import library

AXE = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run({ runOnly: tags, iframes: false });
    return violations.map(({ id, nodes }) => [id, nodes.slice(0, 3).map((node) => [node.target, node.failureSummary])]);
}"""


def violations(page):
    page.add_script_tag(path=library("axe-core/axe.min.js"))
    return page.evaluate(AXE)


@pytest.mark.sweep
@pytest.mark.parametrize(("theme", "width"), [("light", 1280), ("dark", 1280), ("light", 320)])
def test_axe_on_the_lesson_with_everything_open(page, host, theme, width):
    page.emulate_media(color_scheme=theme)
    page.set_viewport_size({"width": width, "height": 900})
    page.goto(host.url)
    expect(run(page, figure(page, "line"), "def distance_on_line(a, b): return 1 / 0")).to_contain_text(
        "ZeroDivisionError"
    )
    exercise = page.locator("#exercise-diagonal")
    button(exercise, "Hint").click()
    expect(run(page, exercise, "def velocity(keys, speed): print(keys); return keys")).to_contain_text("Not yet")
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
    page.evaluate("scrollTo(0, 0)")  # or axe blames whatever has scrolled under the bar
    assert violations(page) == []


@pytest.mark.without_pyodide
@pytest.mark.parametrize("theme", mostly_swept(["light", "dark"]))
@pytest.mark.parametrize(
    "path", ["teachers.html", "embed/radius.html?r=-1", "exercise/range.html", "practice/step.html"]
)
def test_axe_on_the_other_pages(page, host, theme, path):
    page.emulate_media(color_scheme=theme)
    page.goto(host.url + path)
    assert violations(page) == []


@pytest.mark.without_pyodide
def test_every_handle_takes_a_tab_stop_a_ring_and_the_arrow_keys(page, host):
    page.goto(host.url)
    values = "figure => [...figure.querySelectorAll('.controls input')].map(input => input.value)"
    unfold(page)
    for name in sorted(set(FIGURES) - {"agreement", "nan", "arena"}):
        shown = figure(page, name)
        button(shown, "More").focus()
        for handle in shown.locator("[data-handle]").all():
            page.keyboard.press("Tab")
            expect(handle).to_be_focused()
            expect(handle).to_have_css("outline-style", "solid")
            before, said = shown.evaluate(values), handle.get_attribute("aria-valuetext")
            page.keyboard.press("ArrowLeft")
            expect(handle).not_to_have_attribute("aria-valuetext", said)
            expect(handle).to_have_role("slider")
            assert shown.evaluate(values) != before


@pytest.mark.without_pyodide
def test_a_figure_speaks_after_a_drag_and_not_during_it(page, host):
    page.goto(host.url + "embed/direction.html")
    shown = figure(page, "direction")
    x, y = centre(shown.locator("[data-handle]"))
    fake_time(page)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 100, y, steps=10)
    expect(shown.locator(".description")).to_contain_text("Off the axis")
    page.clock.run_for(1000)
    expect(shown.locator("[aria-live=polite].spoken")).to_have_text("")
    page.mouse.up()
    page.clock.resume()
    expect(shown.locator(".spoken")).to_contain_text("Off the axis")


def test_forced_colours_reach_the_canvas(page, host):
    page.goto(host.url + "embed/direction.html")
    canvas = figure(page, "direction").locator("canvas")
    page.emulate_media(forced_colors="active", color_scheme="dark")
    frames(page)
    assert canvas.evaluate("c => [...c.getContext('2d').getImageData(3, 3, 1, 1).data]") == [0, 0, 0, 255]


@pytest.mark.browser_context_args(java_script_enabled=False)
def test_without_javascript_the_lesson_reads_whole(page, host):
    page.goto(host.url)
    unfold(page)
    for name in FIGURES:
        expect(figure(page, name, "poster").locator(".poster > svg")).to_be_visible()
    expect(readout(page, "disagreements")).to_have_text("0")
    expect(page.locator(".cure pre").filter(visible=True)).to_have_count(5 * 4)
    expect(page.locator("#figure-race").get_by_text("The math it runs")).to_be_visible()
    page.locator(".answer:has-text('The test needs') summary").click()
    expect(page.get_by_text("The test needs")).to_be_visible()


@pytest.mark.sweep
def test_print_has_the_present_pictures_and_every_answer(page, host):
    page.goto(host.url)
    shown = figure(page, "direction")
    control(shown, "angle").fill("30")
    expect(readout(shown, "excess")).to_have_text("15.5%")
    figure(page, "arena")
    page.emulate_media(media="print")
    expect(shown.locator("canvas")).to_be_visible()
    expect(shown.locator(".poster > svg")).to_be_hidden()  # it is of 45 degrees
    expect(readout(shown, "excess")).to_have_text("15.5%")
    expect(page.locator("#figure-race .poster > svg")).to_be_visible()
    expect(page.locator("#figure-race canvas")).to_be_hidden()
    expect(page.locator(".cure pre").filter(visible=True)).to_have_count(5)
    expect(readout(page, "disagreements")).to_have_text("0")
    assert "The test needs" in page.inner_text("main")


@pytest.mark.without_pyodide
@pytest.mark.parametrize("width", mostly_swept([320, 1600]))
def test_the_contents_can_be_clicked(page, host, width):
    page.set_viewport_size({"width": width, "height": 900})
    page.goto(host.url + "#plane")
    if width == 320:
        page.locator(".contents > button").click()
    page.get_by_role("navigation").get_by_role("link", name="Zero and NaN").click()
    expect(page.get_by_role("heading", name="Zero and NaN")).to_be_in_viewport()
