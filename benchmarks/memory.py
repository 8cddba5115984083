"""What a page costs in memory: with many embeds, and after long use."""

import psutil
from playwright.sync_api import Browser, Playwright

from benchmarks.frames import lesson, slider
from benchmarks.sites import PAGES, everything, new_browser, quick_figures
from support.host import Host

EMBEDS = 8
SETTLING = 2000  # milliseconds
# A page may measure itself and its workers only if it is isolated.
ISOLATED = {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}
AT_ONCE = "--enable-blink-features=ForceEagerMeasureMemory"


def _held(browser: Browser) -> int:
    """By all of the browser's processes, with what they share counted once."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(psutil.Process(process["id"]).memory_full_info().pss for process in processes)


def many_embeds(playwright: Playwright, host: Host, ours: bool) -> int:
    """The bytes that eight frames add to a course page on another site, once it has been scrolled through."""
    paths = [f"hypot/embed/{name}.html" if ours else PAGES["JSXGraph"] for name in quick_figures()[:EMBEDS]]
    frames = "".join(f'<p><iframe src="{host.url}{path}" width=800 height=800></iframe>' for path in paths)
    pages = {"empty.html": b"<p>A course", "index.html": frames.encode()}
    with Host(pages, name="localhost") as course, new_browser(playwright) as (browser, page):
        page.goto(course.url + "empty.html")
        page.wait_for_timeout(SETTLING)
        before = _held(browser)
        page.goto(course.url)
        for frame in page.locator("iframe").all():
            frame.scroll_into_view_if_needed()
            frame.content_frame.locator("[data-python=micropython]" if ours else "#plot svg").wait_for()
            page.wait_for_timeout(400)
        page.wait_for_timeout(SETTLING)
        return _held(browser) - before


def long_use(playwright: Playwright, python: str) -> tuple[int, int]:
    """The bytes of the lesson and its workers after 1,000 inputs and after 10,000, shared among its first figures."""
    readings = []
    with Host(everything(), headers=ISOLATED) as host, lesson(playwright, host, python, AT_ONCE) as page:
        for more in (1000, 9000):
            for figure in quick_figures()[:4]:
                slider(page, figure).evaluate(f"slider => probe.flood(slider, {more // 4})")
            page.wait_for_timeout(SETTLING)
            readings.append(page.evaluate("performance.measureUserAgentSpecificMemory().then(({ bytes }) => bytes)"))
    return readings[0], readings[1]
