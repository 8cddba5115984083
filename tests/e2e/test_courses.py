"""Parts, the teachers' page and the projector."""

import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from hypot.exercises import load
from hypot.tools import zips
from support.packages import as_read
from support.pages import FIGURES, button, download_from, downloaded, drag, figure, more, readout, run

CLIPPED = """() => [...document.querySelectorAll("figure, .panel, .tables, output")]
    .filter((box) => box.scrollHeight > box.clientHeight + 4 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.className || box.name)"""


@pytest.mark.without_pyodide
def test_a_part_stands_alone_and_shares_its_progress(page, host):
    page.goto(host.url + "part/squares.html")
    figure(page, "radius")
    expect(run(page, page.locator("#exercise-range"), load("range").solution)).to_contain_text("Passed")
    page.get_by_role("link", name="Next Zero and NaN").click()
    expect(page.locator(".progress")).to_have_text("1 of 22 done")
    page.get_by_role("link", name="normalizes it without checking").click()
    expect(page.locator("#epsilon")).to_be_in_viewport()
    page.goto(host.url + "part/summary.html")
    expect(page.locator("[data-score]")).to_have_text("1")
    page.get_by_role("link", name="Length, distance and direction").click()
    expect(page.locator("#exercise-range .badge")).to_be_visible()


@pytest.mark.without_pyodide
def test_the_teachers_page(page, host):
    page.goto(host.url + "teachers.html")
    expect(page.locator("main")).to_contain_text("MIT licence")
    expect(page.locator("iframe")).to_have_count(len(FIGURES))
    page.locator("iframe").first.scroll_into_view_if_needed()
    figure(page.frame_locator("iframe").first, FIGURES[0])
    button(page, "Embed the lesson").click()
    expect(page.locator("dialog")).to_contain_text("works only on this computer")
    assert f'src="{host.url}index.html"' in page.locator("dialog textarea").input_value()


@pytest.mark.sweep
def test_a_site_that_was_unzipped_makes_every_download(page, host, serve, build):
    page.goto(host.url + "teachers.html")
    site = downloaded(page, button(page, "the site as a zip"))
    assert site.keys() == build.site().keys()
    copy = serve(site, prefix="/a b/")
    page.goto(copy.url + "teachers.html")
    assert downloaded(page, button(page, "the site as a zip")) == site
    assert as_read(downloaded(page, button(page, "SCORM package"))) == as_read(zips.unzipped(build.scorm()))

    make = button(page, "Download the ticked parts as SCORM")
    make.click()
    expect(page.get_by_text("Tick at least one part")).to_be_visible()
    for name in ("Comparing squares", "The diagonal bug"):
        page.get_by_role("checkbox", name=name).check()
    expect(page.get_by_text("counts 3 exercises")).to_be_visible()
    copy.files["embed/radius.html"] = b"<html><title>Log in</title></html>"
    page.set_viewport_size({"width": 360, "height": 560})
    button(page, "the site as a zip").click()
    expect(page.get_by_text("Nothing was downloaded. embed/radius.html arrived damaged")).to_be_in_viewport()
    copy.files = site
    assert as_read(downloaded(page, make)) == as_read(zips.unzipped(build.scorm(["diagonal", "squares"])))
    page.get_by_role("radio", name="Both").check()
    expect(page.get_by_text("counts 3 in code and 2 in practice")).to_be_visible()
    assert as_read(downloaded(page, make)) == as_read(zips.unzipped(build.scorm(["diagonal", "squares"], "both")))


@pytest.mark.sweep
@pytest.mark.parametrize("language", [0, 1], ids=["en", "es"])
def test_a_browser_cuts_a_package_as_the_build_does(page, host, build, language):
    site = build.languages[language]
    page.route("**/embed/*.html", lambda route: route.fulfill(content_type="text/html"))  # the previews
    page.goto(f"{host.url}{site.folder}teachers.html")
    for parts in (["summary"], ["line"], ["nan", "summary"], ["plane", "length", "chasing", "uses"]):
        for box in page.locator("input[name=part]").all():
            box.set_checked(box.get_attribute("value") in parts)
        made = downloaded(page, page.locator("[data-download=parts]"))
        assert as_read(made) == as_read(site.package(parts)), parts


@pytest.mark.sweep
@pytest.mark.noisy
@pytest.mark.browser_context_args(timezone_id="Pacific/Auckland")
def test_a_zip_made_in_the_browser_has_the_builds_dates_or_says_what_hangs(page, serve, build):
    def dates(content):
        return {(entry.date_time, entry.extra) for entry in zipfile.ZipFile(io.BytesIO(content)).infolist()}

    host = serve(build.site())
    page.clock.install()
    page.goto(host.url + "teachers.html")
    release = host.hold("licenses.txt")
    button(page, "the site as a zip").click()
    stalled = page.get_by_text(re.compile("Nothing was downloaded. The download of .* has stalled"))
    for _ in range(200):  # until the download is under way
        if not stalled.count():
            page.clock.fast_forward(10_000)
    expect(stalled).to_be_visible()
    release.set()
    made = download_from(page, button(page, "the site as a zip"))
    assert dates(made) == dates(zips.zipped({"a": b""}, date=build.date))


@pytest.mark.sweep
@pytest.mark.browser_context_args(viewport={"width": 1920, "height": 1080})
def test_every_figure_fills_a_projector(page, host):
    host.hold(".wasm")
    for name in FIGURES:
        page.goto(f"{host.url}embed/{name}.html?present=1")
        picture, stage = (page.locator(part).bounding_box() for part in (".picture", ".stage"))
        assert stage["width"] > (650 if page.locator(".tables").count() else 750), name
        assert stage["y"] >= picture["y"] - 1, name
        assert stage["y"] + stage["height"] <= picture["y"] + picture["height"] + 1, name
        assert page.evaluate("parseFloat(getComputedStyle(document.querySelector('output')).fontSize)") > 29, name
        assert page.evaluate(CLIPPED) == [], name


@pytest.mark.without_pyodide
def test_full_screen_from_the_lesson_and_back_to_the_same_place(page, host):
    page.goto(host.url + "part/diagonal.html")
    shown = more(figure(page, "direction"))
    button(shown, "Full screen").scroll_into_view_if_needed()
    place, width = page.evaluate("scrollY"), shown.locator(".stage").bounding_box()["width"]
    button(shown, "Full screen").click()
    button(shown, "Hide controls").click()
    expect(shown.locator(".controls")).to_be_hidden()
    assert shown.locator(".stage").bounding_box()["width"] > 1.2 * width
    drag(page, shown, 0, 0.5, 0.1)
    expect(readout(shown, "excess")).to_have_text("0.0%")
    button(shown, "Leave full screen").click()
    expect(shown.locator(".controls")).to_be_visible()
    page.wait_for_function(f"scrollY === {place}")
