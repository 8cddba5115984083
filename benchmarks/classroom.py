"""The class page: how long until a zip of hand-ins is shown, and until every mark is worked out again."""

from time import perf_counter

from playwright.sync_api import Playwright

from benchmarks.sites import build, new_browser
from hypot.tools import zips
from support.hand_ins import busy_student
from support.host import Host


def seconds(playwright: Playwright, host: Host, students: int) -> tuple[float, float]:
    zipped = zips.zipped({f"{number}.json": busy_student(build(), number) for number in range(students)})
    with new_browser(playwright) as (_, page):
        page.goto(f"{host.url}hypot/class.html")
        start = perf_counter()
        page.set_input_files("[type=file]", {"name": "class.zip", "mimeType": "application/zip", "buffer": zipped})
        page.locator("tr[data-learner]").nth(students - 1).wait_for()
        shown = perf_counter() - start
        page.locator("#news", has_text="have been checked").wait_for(timeout=0)
        return shown, perf_counter() - start
