"""How long each page takes to show and to go live, and what it fetches."""

import tempfile
from collections import defaultdict
from statistics import median

from playwright.sync_api import BrowserContext, Playwright, ViewportSize

from benchmarks.sites import HERE, PAGES
from support.host import Host
from support.tools import chromium

VIEWPORT = ViewportSize(width=1280, height=900)
SLOW = {"offline": False, "latency": 40, "downloadThroughput": 1_250_000, "uploadThroughput": 1_250_000}
OPENING = 2000  # milliseconds for the browser's own start
READING = 10_000  # milliseconds on the first visit: the browser compiles and caches WebAssembly in the background
Medians = dict[tuple[str, str, str], float]  # by page, condition and measure


def visit(context: BrowserContext, host: Host, path: str, slow: bool, stay: int) -> dict[str, float]:
    page = context.new_page()
    if slow:
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW)
    host.log.clear()
    page.goto(host.url + path, wait_until="commit")
    times: dict[str, float] = page.evaluate("window.measured")
    log = list(host.log)
    # The service worker is registered only once the page is live.
    until_live = next((n for n, (name, _) in enumerate(log) if name.endswith("service-worker.js")), len(log))
    page.wait_for_timeout(stay)
    page.close()
    return times | {"bytes": sum(size for _, size in log[:until_live])}


def measure(playwright: Playwright, host: Host, runs: int) -> Medians:
    samples = defaultdict(list)
    for run in range(runs):
        names = list(PAGES)
        for network in ("unthrottled", "10 Mbit/s"):
            for name in names[run % len(names) :] + names[: run % len(names)]:
                # A profile on disk, since a private window keeps neither large files nor compiled code.
                with (
                    tempfile.TemporaryDirectory() as profile,
                    playwright.chromium.launch_persistent_context(
                        profile, executable_path=chromium(), viewport=VIEWPORT
                    ) as context,
                ):
                    context.add_init_script(path=HERE / "start-probe.js")
                    context.pages[0].wait_for_timeout(OPENING)
                    for cache, stay in (("cold", READING), ("warm", 0)):
                        for key, value in visit(context, host, PAGES[name], network != "unthrottled", stay).items():
                            samples[name, f"{cache}, {network}", key].append(value)
    return {key: median(values) for key, values in samples.items()}
