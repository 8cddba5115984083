"""An exercise's own page: how soon its first verdict comes, and whether thinking for a while slows the next."""

from playwright.sync_api import Page, Playwright

from benchmarks.sites import new_browser
from hypot.exercises import load
from support.host import Host

PAGE = "hypot/exercise/length.html"
THOUGHT = 45_000  # milliseconds
# Gives the times of the press and of the verdict, in milliseconds since navigation began.
RUN = """async (code) => {
    const area = document.querySelector("textarea");
    area.value = code;
    area.dispatchEvent(new Event("input"));
    const verdict = document.querySelector(".verdict");
    const pressed = performance.now();
    document.querySelector("[data-run]").click();
    await new Promise((resolve) => {
        setTimeout(resolve, 60_000);
        const given = () => ["passed", "failed"].includes(verdict.dataset.verdict);
        new MutationObserver(() => given() && resolve()).observe(verdict, { attributes: true });
    });
    return [pressed, performance.now(), verdict.dataset.verdict];
}"""


def run(page: Page) -> tuple[float, float]:
    pressed, answered, verdict = page.evaluate(RUN, load("length").solution)
    assert verdict == "passed"
    return pressed, answered


def first_verdict(playwright: Playwright, host: Host) -> tuple[float, int]:
    """Its time, and the bytes sent until then. Run is pressed as soon as the page can take it."""
    with new_browser(playwright, service_workers=True) as (_, page):
        host.log.clear()
        page.goto(host.url + PAGE, wait_until="domcontentloaded")
        return run(page)[1], sum(size for _, size in host.log)


def stock(playwright: Playwright, host: Host) -> tuple[float, int]:
    """The same, for Pyodide alone printing one word."""
    with new_browser(playwright, "start") as (_, page):
        host.log.clear()
        page.goto(f"{host.url}pyodide.html", wait_until="commit")
        return page.evaluate("window.measured")["pyodide"], sum(size for _, size in host.log)


def prompt_and_late(playwright: Playwright, host: Host) -> tuple[float, float]:
    """How long a Run takes a second after the one before, and after a long pause."""
    with new_browser(playwright) as (_, page):
        page.goto(host.url + PAGE)
        run(page)
        taken = []
        for pause in (1000, THOUGHT):
            page.wait_for_timeout(pause)
            pressed, answered = run(page)
            taken.append(answered - pressed)
        return taken[0], taken[1]
