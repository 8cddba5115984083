"""What a live page costs in time: each input, the game, rest, and layout shift."""

from collections.abc import Iterator
from contextlib import contextmanager
from statistics import quantiles

from playwright.sync_api import Locator, Page, Playwright

from benchmarks.sites import PAGES, build, new_browser, quick_figures
from support.host import Host

PYTHONS = ("micropython", "pyodide")
INPUTS = 40
ON_TIME = 1.5 * 1000 / 60  # milliseconds: a frame any later has missed its refresh
SLOWED = 4
# The browser's throttle does not reach a worker. This has Python spin after each frame, for the time that it lacked.
SLOW_PYTHON = f"""
from time import perf_counter
from hypot.engine.session import Engine
def slowly(engine, request, frame=Engine.frame):
    start = perf_counter()
    made = frame(engine, request)
    end = start + {SLOWED} * (perf_counter() - start)
    while perf_counter() < end:
        pass
    return made
Engine.frame = slowly
"""


@contextmanager
def lesson(playwright: Playwright, host: Host, python: str, *flags: str) -> Iterator[Page]:
    """With its folds open. To stay on MicroPython, it is refused PyScript."""
    with new_browser(playwright, "frame", *flags) as (_, page):
        if python == "micropython":
            page.route("**/pyscript.js", lambda route: route.abort())
        page.goto(host.url + PAGES["lesson"])
        for fold in page.locator("details:has([data-figure]) > summary:not(figure *)").element_handles():
            fold.click()
        for name in quick_figures():
            page.wait_for_selector(f"[data-figure={name}][data-python={python}]")
        yield page


def slider(page: Page, figure: str) -> Locator:
    page.locator(f"[data-figure={figure}] .stage").scroll_into_view_if_needed()
    return page.locator(f"[data-figure={figure}] [type=range]").first


def _latency(page: Page, figure: str) -> float:
    times = slider(page, figure).evaluate(f"slider => probe.latencies(slider, {INPUTS})")
    return float(quantiles(times, n=20, method="inclusive")[-1])


def latencies(playwright: Playwright, host: Host) -> dict[tuple[str, str], float]:
    """The 95th percentile from input to painted, in milliseconds, by what draws and by figure."""
    with new_browser(playwright, "frame") as (_, page):
        page.goto(host.url + PAGES["JSXGraph"])
        measured = {("JSXGraph", "direction"): _latency(page, "direction")}
    for python in PYTHONS:
        with lesson(playwright, host, python) as page:
            measured |= {(python, figure): _latency(page, figure) for figure in quick_figures()}
    return measured


def _circle(page: Page) -> float:
    stage = page.locator("[data-figure=arena] .stage")
    page.locator("[data-figure=arena]").get_by_role("button", name="Restart").click()
    gaps, places = [], set()
    for keys in ("d", "wd", "w", "a", "sa", "s"):
        for key in keys:
            page.keyboard.down(key)
        gaps += stage.evaluate("stage => probe.gaps(stage, 60)")
        places.add(page.evaluate("document.querySelector('[data-figure=arena] output[name=position]').value"))
        for key in keys:
            page.keyboard.up(key)
    if len(places) < 4:
        raise RuntimeError("the game did not run")
    return float(sum(gap < ON_TIME for gap in gaps) / len(gaps))


def arena_on_time(playwright: Playwright, host: Host) -> tuple[float, float]:
    """The share of frames on time while the player circles: with the page slowed, and with Python slowed too."""
    with lesson(playwright, host, "pyodide") as page:
        page.locator("[data-figure=arena] .stage").click()
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        page_alone = _circle(page)
        worker = next(worker for worker in page.workers if "pyscript" in worker.url)
        interpreter = f"{host.url}hypot/{build().top.runtime}interpreter.js"
        run = "async ([url, code]) => (await (await import(url)).loadPyodide()).runPython(code)"
        worker.evaluate(run, [interpreter, SLOW_PYTHON])
        return page_alone, _circle(page)


def at_rest(playwright: Playwright, host: Host, python: str) -> dict[str, float]:
    """Layout shift from loading and reading the whole lesson, and then the work in three idle seconds."""
    with lesson(playwright, host, python) as page:
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        for stage in page.locator("[data-figure] .stage").all():
            stage.scroll_into_view_if_needed()
            page.wait_for_timeout(300)
        page.wait_for_timeout(1500)

        def script_seconds() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return float(next(metric["value"] for metric in metrics if metric["name"] == "ScriptDuration"))

        frames, seconds = page.evaluate("probe.asked()"), script_seconds()
        page.wait_for_timeout(3000)
        script = (script_seconds() - seconds) * 1000
        frames = page.evaluate("probe.asked()") - frames
        return {"script": script, "frames": frames, "shift": page.evaluate("probe.shift()")}
