"""What the pages cost once they are live: each input, the game, rest, memory and layout shift."""

from collections import defaultdict
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, Locator, Page

from benchmarks.sites import HERE, PAGES
from benchmarks.start import VIEWPORT
from support.host import Host
from support.tools import INTERPRETER

CONTROLS = {
    "line": "a",
    "triangle": "bx",
    "normalize": "x",
    "direction": "angle",
    "radius": "x",
    "agreement": "rule",
    "nan": "value",
    "arena": "trap",
}
INPUTS = 200
ON_TIME = 1.5 * 1000 / 60  # milliseconds: a frame any later has missed its refresh

PYTHON_MEMORY = """(pyodide) => {
    pyodide._module.enable_pyproxy_allocation_tracing();
    const objects = pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())");
    const proxies = pyodide._module._hiwire_num_refs() + pyodide._module.pyproxy_alloc_map.size;
    return { wasm: pyodide._module.HEAPU8.length, objects, proxies };
}"""


def live(browser: Browser, host: Host, name: str) -> Page:
    page = browser.new_page(viewport=VIEWPORT, service_workers="block")
    page.add_init_script(path=HERE / "frame-probe.js")
    page.goto(host.url + PAGES[name])
    page.wait_for_function("!document.querySelector('[data-state]:not([data-state=live])')")
    return page


def control(page: Page, figure: str) -> Locator:
    page.locator(f"[data-figure={figure}] .stage").scroll_into_view_if_needed()
    return page.locator(f"[data-figure={figure}] :is(input, select)[name={CONTROLS[figure]}]")


def script_times(browser: Browser, host: Host, runs: int) -> dict[str, float]:
    """The 95th percentile of script time from an input to its drawing, in milliseconds."""
    samples = defaultdict(list)
    for _ in range(runs):
        for name, figures in (("JSXGraph", ["direction"]), ("lesson", list(CONTROLS))):
            page = live(browser, host, name)
            for figure in figures:
                times = control(page, figure).evaluate(f"input => probe.inputs(input, {INPUTS})")
                samples[figure if name == "lesson" else name].append(quantiles(times, n=20)[-1])
            page.close()
    return {name: median(values) for name, values in samples.items()}


def arena_on_time(browser: Browser, host: Host) -> float:
    """The share of frames on time while the player circles among the enemies, with the CPU slowed 4 times."""
    page = live(browser, host, "lesson")
    page.locator("[data-figure=arena] .stage").click()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    gaps, places = [], set()
    for keys in ("d", "wd", "w", "a", "sa", "s") * 2:
        for key in keys:
            page.keyboard.down(key)
        gaps += page.evaluate("probe.gaps(50)")
        places.add(page.evaluate("document.querySelector('output[name=position]').value"))
        for key in keys:
            page.keyboard.up(key)
    page.close()
    if len(places) < 6:
        raise RuntimeError("the game did not run")
    return float(sum(gap < ON_TIME for gap in gaps) / len(gaps))


def at_rest(browser: Browser, host: Host) -> dict[str, float]:
    """Layout shift from loading and reading the whole lesson, and then the work in three idle seconds."""
    page = live(browser, host, "lesson")
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    for figure in CONTROLS:
        control(page, figure)
        page.wait_for_timeout(300)
        if figure == "agreement":
            page.wait_for_function("document.querySelector('output[name=progress]').value === '100%'")
    page.wait_for_timeout(1500)

    def script_seconds() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "ScriptDuration"))

    frames, seconds = page.evaluate("probe.asked()"), script_seconds()
    page.wait_for_timeout(3000)
    result = {"script": (script_seconds() - seconds) * 1000, "frames": page.evaluate("probe.asked()") - frames}
    result["shift"] = page.evaluate("probe.shift()")
    page.close()
    return result


def memory(browser: Browser, host: Host) -> list[dict[str, Any]]:
    """After 1,000 inputs and after 10,000, shared among the figures with sliders."""
    page = live(browser, host, "lesson")
    session = page.context.new_cdp_session(page)
    pyodide = page.evaluate_handle(INTERPRETER)
    pyodide.evaluate(PYTHON_MEMORY)  # proxies are counted from here on
    readings = []
    for more in (1000, 9000):
        for figure in list(CONTROLS)[:5]:
            control(page, figure).evaluate(f"input => probe.flood(input, {more // 5})")
        page.wait_for_timeout(1000)
        session.send("HeapProfiler.collectGarbage")
        reading = pyodide.evaluate(PYTHON_MEMORY)
        session.send("HeapProfiler.collectGarbage")
        readings.append(reading | {"heap": session.send("Runtime.getHeapUsage")["usedSize"]})
    page.close()
    return readings
