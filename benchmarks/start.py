"""A first visit: how long until a figure answers and Pyodide draws, what is fetched, and whether the page stalls."""

import json
from collections import defaultdict

from playwright.sync_api import Playwright

from benchmarks.sites import PAGES, new_browser
from support.host import Host

Samples = dict[tuple[str, str], list[float]]  # by page and measure
SCROLL_THROUGH = """async () => {
    const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
    while (!document.querySelector("[data-state=live]")) await pause(1);
    console.timeStamp("live");
    const isWaiting = () => document.querySelector("[data-figure]:not([data-python=pyodide])");
    while (isWaiting() || scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
        scrollBy(0, 300);
        await pause(100);
    }
}"""


def visits(playwright: Playwright, host: Host, runs: int) -> Samples:
    samples = defaultdict(list)
    names = list(PAGES)
    for run in range(runs):
        for name in names[run % len(names) :] + names[: run % len(names)]:
            with new_browser(playwright, "start") as (_, page):
                page.goto(host.url + PAGES[name], wait_until="commit")
                for measure, value in page.evaluate("window.measured").items():
                    samples[name, measure].append(value)
    return samples


def fetched(playwright: Playwright, host: Host, name: str) -> int:
    """All that the host sends: for an embed that nobody touches, and for the others until Pyodide has run."""
    with new_browser(playwright, "" if name == "embed" else "start") as (_, page):
        host.log.clear()
        page.goto(host.url + PAGES[name])
        if name == "embed":
            page.wait_for_selector("[data-state=live]")
            page.wait_for_timeout(1000)
        else:
            page.evaluate("window.measured")
        return sum(size for _, size in host.log)


def longest_task(playwright: Playwright, host: Host, name: str) -> float:
    """On the main thread, in milliseconds, from the first live figure until Pyodide draws all and all is scrolled."""
    with new_browser(playwright) as (browser, page):
        browser.start_tracing(categories=["devtools.timeline", "disabled-by-default-devtools.timeline"])
        page.goto(host.url + PAGES[name], wait_until="commit")
        page.evaluate(SCROLL_THROUGH)
        events = json.loads(browser.stop_tracing())["traceEvents"]
    live = next(event for event in events if event["args"].get("data", {}).get("message") == "live")
    on_main = (event for event in events if (event["pid"], event["tid"]) == (live["pid"], live["tid"]))
    tasks = [event for event in on_main if event["name"] == "RunTask" and "dur" in event]
    return float(max(task["dur"] for task in tasks if task["ts"] + task["dur"] >= live["ts"]) / 1000)
