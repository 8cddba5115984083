"""Links, frames and embed.js, from another site."""

import pytest
from playwright.sync_api import expect

from support.pages import CSP, FIGURES, button, control, drag, figure, frames, messages, more, readout, run
from support.sweeps import mostly_swept
from support.tools import ROOT

TYPED = {
    "ANGLE=30": "30",
    "angle=30°": "30",
    "angle=30%B0": "30",
    "angle=%2030": "30",
    "angle=22,5": "22.5",
    "angle=-45": "315",
    "angle=−45": "315",
    "angle=405": "45",
    "speed=2&amp;angle=30": "30",
    "utm_source=mail&angle=30&constructor=1": "30",
    "angle=30?utm_source=mail": "30",
}
FITS = """() => {
    const box = document.querySelector("figure").getBoundingClientRect();
    return box.bottom <= innerHeight + 1 && box.right <= innerWidth + 1 && document.documentElement.clientWidth === innerWidth;
}"""

SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("label, output, button, summary, figcaption span, td, th, mn")]
    .filter((node) => node.offsetWidth).map((node) => parseFloat(getComputedStyle(node).fontSize)))
    * getComputedStyle(document.querySelector("main")).getPropertyValue("--fit")"""


def iframe(host, path="embed/direction.html?angle=30", more="width=800 height=700"):
    return f'<iframe src="{host.url}{path}" {more} style="border:0;display:block"></iframe>'


def goes_live(page):
    shown = figure(page.frame_locator("iframe"), "direction")
    expect(readout(shown, "excess")).to_have_text("15.5%")
    drag(page, shown, 0, 0.5, 0.1)
    expect(readout(shown, "excess")).to_have_text("0.0%")
    return shown


@pytest.mark.without_pyodide
def test_parameters_as_people_type_them(page, host):
    for query, angle in TYPED.items():
        page.goto(f"{host.url}embed/direction.html?{query}")
        expect(control(page, "angle")).to_have_value(angle)
        expect(page.locator(".notes")).to_be_empty()


@pytest.mark.without_python
def test_a_value_that_cannot_be_meant_gives_the_default_and_a_note(page, host):
    for value in ("abc", "-1", "1e999", "nan", "", "0" * 201, "<img src=x onerror=alert(1)>"):
        page.goto(f"{host.url}embed/radius.html?x=1&r={value}")
        expect(page.locator(".notes")).to_contain_text("r takes a number from 0 to 15")
        expect(control(page, "r")).to_have_value("5")
        expect(control(page, "x")).to_have_value("1")
        expect(page.locator("img")).to_have_count(0)


def test_theme_and_code(page, host):
    page.goto(host.url + "embed/nan.html?theme=dark&code=1&value=-inf&other=INF")
    expect(figure(page, "nan")).to_have_css("background-color", "rgb(27, 30, 38)")
    expect(page.locator("details.source[open]")).to_have_count(2)
    expect(page.get_by_role("row", name="value < other").locator("td")).to_have_text("True")


@pytest.mark.without_pyodide
def test_copy_link_and_embed_give_the_present_state(page, host, outer):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(host.url + "part/diagonal.html")
    shown = figure(page, "direction")
    control(shown, "angle").fill("30")
    button(more(shown), "Copy link").click()
    assert (
        page.evaluate("navigator.clipboard.readText()")
        == f"{host.url}embed/direction.html?angle=30&speed=6&race=0&fixed=0"
    )
    expect(page.locator("dialog .caveats")).to_contain_text("works only on this computer")
    button(page, "Close").click()
    button(shown, "Embed").click()
    expect(page.locator("dialog")).to_be_visible()
    page.goto(outer(page.locator("dialog textarea").input_value()))
    expect(page.get_by_title("Hypot: The diagonal bug")).to_have_attribute("loading", "lazy")
    goes_live(page)


@pytest.mark.without_python
@pytest.mark.parametrize("name", mostly_swept(FIGURES, quick=2))
def test_a_figure_fits_any_wide_frame_stays_readable_in_a_narrow_one_and_posts_its_height(page, host, outer, name):
    page.goto(outer(iframe(host, f"embed/{name}.html")))
    for width, height in ((600, 400), (1200, 500), (700, 900)):
        page.locator("iframe").evaluate(
            "(frame, [width, height]) => Object.assign(frame, { width, height })", [width, height]
        )
        page.frames[1].wait_for_function(f"innerWidth === {width}")
        page.frames[1].wait_for_function(FITS)
    for width in (590, 480, 358):
        page.locator("iframe").evaluate("(frame, width) => Object.assign(frame, { width, height: 500 })", width)
        page.frames[1].wait_for_function(f"innerWidth === {width} && ({SMALLEST_TEXT})() >= 12")
        assert page.frames[1].locator(".stage").bounding_box()["width"] * 122 / 3600 >= 12
    page.frame_locator("iframe").get_by_text("The math it runs").click()
    expect(page.frame_locator("iframe").locator(".source pre").first).to_be_in_viewport(ratio=0.9)
    page.frame_locator("iframe").get_by_text("The math it runs").click()
    frames(page, 10)
    heights = [message["height"] for message in messages(page) if message["subject"] == "lti.frameResize"]
    assert min(heights) > 200
    page.locator("iframe").evaluate("(frame, height) => frame.height = height", heights[-1])
    page.frames[1].wait_for_function(
        "Math.abs(document.querySelector('figure').getBoundingClientRect().bottom - innerHeight) < 2"
    )


@pytest.mark.without_pyodide
def test_a_frame_that_starts_hidden(page, host, outer):
    page.goto(outer(f"<div hidden>{iframe(host)}</div>"))
    assert not page.workers
    page.evaluate("document.querySelector('div').hidden = false")
    goes_live(page)
    assert all(message.get("height", 1) > 0 for message in messages(page))


def runs_both_pythons(page):
    figure(page.frame_locator("iframe"), "direction", python="micropython")
    goes_live(page)
    return figure(page.frame_locator("iframe"), "direction", python="pyodide")


def test_a_sandbox_with_cors(page, serve, site, outer):
    host = serve(site, headers={"Access-Control-Allow-Origin": "*"})
    page.goto(outer(iframe(host, more="width=800 height=900 sandbox=allow-scripts")))
    shown = runs_both_pythons(page)
    expect(run(page, shown, "def length(v): return 2")).to_contain_text("now runs your code")
    expect(readout(shown, "raw_length")).to_have_text("2.000")
    expect(shown.locator(".saving")).to_contain_text("does not let the page save")


@pytest.mark.noisy
def test_a_sandbox_without_cors_keeps_its_poster_and_links_out(page, host, outer):
    page.goto(outer(iframe(host, "embed/direction.html", "width=800 height=700 sandbox=allow-scripts")))
    shown = figure(page.frame_locator("iframe"), "direction", "failed")
    expect(shown.locator(".failure")).to_contain_text("allow-same-origin")
    expect(shown.locator(".poster > svg")).to_be_visible()
    expect(shown.get_by_role("link", name="its own tab")).to_have_attribute("href", host.url + "embed/direction.html")


def test_blocked_storage(page, host, outer):
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
        Object.defineProperty(window, name, { configurable: true, get() { throw new DOMException("no", "SecurityError") } });
    }""")
    page.goto(outer(iframe(host)))
    runs_both_pythons(page)


@pytest.mark.parametrize("wrong", mostly_swept(["application/octet-stream", "text/plain"]))
def test_a_server_with_the_wrong_types(page, serve, site, outer, wrong):
    types = dict.fromkeys((".wasm", ".mjs", ".toml", ".py", ".bin"), wrong)
    page.goto(outer(iframe(serve(site, types=types, headers={"X-Content-Type-Options": "nosniff"}))))
    runs_both_pythons(page)


def test_the_documented_content_security_policy(page, serve, site, outer):
    assert CSP in " ".join((ROOT / "docs" / "hosting.md").read_text(encoding="utf-8").split())
    host = serve(site, headers={"Content-Security-Policy": CSP})
    page.goto(host.url + "part/line.html")
    figure(page, "line")
    page.goto(host.url + "teachers.html")
    with page.expect_download():
        page.get_by_role("checkbox").first.check()
        button(page, "Download the ticked parts as SCORM").click()
    page.goto(outer(iframe(host, more="width=800 height=900")))
    shown = runs_both_pythons(page)
    expect(run(page, shown, "def length(v): return 2")).to_contain_text("now runs your code")
    expect(shown.locator(".cm-scroller")).to_have_css("display", "flex")


def test_of_six_embeds_only_those_in_view_start(page, host, outer):
    page.goto(outer("".join(iframe(host, f"embed/{name}.html", "width=800 height=1000") for name in FIGURES[:6])))
    inside = [page.frame_locator("iframe").nth(n) for n in range(6)]
    figure(inside[0], FIGURES[0])
    assert len(page.workers) == 1
    expect(inside[1].locator("figure")).to_have_attribute("data-state", "poster")
    for n in range(1, 6):
        page.locator("iframe").nth(n).scroll_into_view_if_needed()
        figure(inside[n], FIGURES[n])


@pytest.mark.without_pyodide
def test_the_custom_element(page, host, outer):
    listen = "<script>changes = []; addEventListener('change', (event) => changes.push(event.detail))</script>"
    tags = '<hypot-figure name="direction" angle="30"></hypot-figure><hypot-figure name="<b>"></hypot-figure>'
    page.goto(outer(f'{listen}<script src="{host.url}embed.js"></script>{tags}'))
    shown = goes_live(page)
    page.wait_for_function("changes.at(-1)?.readouts.excess === '0.0%' && changes.at(-1).parameters.angle === '90'")
    page.evaluate("document.querySelector('hypot-figure').setAttribute('speed', '10')")
    expect(readout(shown, "raw_speed")).to_have_text("10.00")
    page.frames[1].wait_for_function("Math.abs(document.querySelector('main').offsetHeight - innerHeight) < 2")
    expect(page.locator("hypot-figure").last).to_contain_text('has no "<b>"')

    # Messages from any other window are ignored, in both directions.
    height = page.locator("iframe").get_attribute("height")
    page.evaluate("postMessage(JSON.stringify({ subject: 'lti.frameResize', height: 5 }), '*')")
    page.frames[1].evaluate("postMessage(JSON.stringify({ subject: 'hypot.set', query: 'speed=1' }), '*')")
    frames(page, 10)
    expect(page.locator("iframe")).to_have_attribute("height", height)
    expect(readout(shown, "raw_speed")).to_have_text("10.00")


@pytest.mark.without_pyodide
def test_a_message_sets_what_it_names_and_nothing_else(page, host, outer):
    page.goto(outer(iframe(host, "embed/direction.html?angle=30&theme=dark")))
    shown = figure(page.frame_locator("iframe"), "direction")
    send = "query => frames[0].postMessage(JSON.stringify({ subject: 'hypot.set', query }), '*')"
    page.evaluate(send, "")
    page.wait_for_function("heard.at(-1).parameters?.angle === '30'")
    for _ in range(2):
        control(shown, "speed").fill("2")
        page.evaluate(send, "speed=9")
        expect(control(shown, "speed")).to_have_value("9")
    expect(control(shown, "angle")).to_have_value("30")
    expect(shown).to_have_css("background-color", "rgb(27, 30, 38)")


@pytest.mark.without_pyodide
def test_the_elements_attributes_hidden_bare_removed_and_off_screen(page, host, outer):
    listen = "<script>addEventListener('change', (event) => window.last = event.detail.parameters)</script>"
    tags = '<hypot-figure name="line" hidden></hypot-figure><hypot-figure id="near" name="radius" r="" x="1" trap></hypot-figure>'
    far = '<p style="height: 20000px"></p><hypot-figure id="far" name="direction" angle=""></hypot-figure>'
    page.goto(outer(f'{listen}<script src="{host.url}embed.js"></script>{tags}{far}'))
    page.wait_for_function("window.last?.r === '5' && last.trap === '1' && last.x === '1'")
    expect(page.locator("hypot-figure").first).to_be_hidden()
    page.evaluate("near.removeAttribute('x')")
    page.wait_for_function("last.x === '2'")
    page.evaluate("far.setAttribute('speed', '10')")
    page.wait_for_function("last.speed === '10' && last.angle === '45' && scrollY === 0")


def test_a_figure_that_has_not_started_prints_words_for_a_picture_that_it_lacks(page, host):
    host.hold(".wasm")
    page.emulate_media(media="print")
    for query, lacking in (("", False), ("?angle=30", True)):
        page.goto(f"{host.url}embed/direction.html{query}")
        expect(page.get_by_text("had not started when the page was printed")).to_be_visible(visible=lacking)
        expect(page.locator(".poster > svg")).to_be_visible(visible=not lacking)
