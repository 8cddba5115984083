"""Driving the lesson as a learner would."""

import re
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from hypot.tools import zips

FIGURES = ("race", "move", "line", "triangle", "unit", "normalize", "chase", "direction", "stick", "radius")
FIGURES += ("agreement", "nan", "circles", "crowd", "arena")
CSP = "default-src 'none'; script-src 'self' 'unsafe-eval'; style-src 'self'; connect-src 'self'; font-src 'self'; img-src 'self'; frame-src 'self'"


def figure(page, name, state="live", python=None):
    found = page.locator(f"figure[data-figure={name}]")
    expect(found).to_have_attribute("data-state", state, timeout=60_000)
    if python:
        expect(found).to_have_attribute("data-python", python, timeout=60_000)
    return found


def unfold(page):
    """Opens every "Going deeper" fold."""
    page.locator("details.deeper:not([open]) > summary").evaluate_all("folds => folds.forEach((fold) => fold.click())")


def more(shown):
    """Opens More, if the figure has it."""
    for closed in shown.locator("[data-more][aria-expanded=false]").all():
        closed.click()
    return shown


def open_without_python(page, host, size, path=""):
    host.hold(".wasm")
    host.hold("/pyscript.js")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(host.url + path)
    expect(page.locator("html")).not_to_have_class(re.compile("settling"))
    frames(page)


def readout(scope, name):
    return scope.locator(f"output[name={name}]")


def control(scope, name):
    return scope.locator(f".controls [name={name}]")


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def spot(shown, across, down):
    """A point of the stage, in stage widths from its top left corner."""
    box = shown.locator(".stage").bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["width"]


def drag(page, shown, handle, across, down):
    shown.locator(".stage").scroll_into_view_if_needed()
    page.mouse.move(*centre(shown.locator(f"[data-handle='{handle}']")))
    page.mouse.down()
    page.mouse.move(*spot(shown, across, down), steps=4)
    page.mouse.up()


@contextmanager
def python_stalled(page):
    """On a page of one figure: holds every request back, and then waits until they all have been answered."""
    page.evaluate("""() => {
        const post = (window.realPost ??= Worker.prototype.postMessage);
        const resumed = new Promise((resolve) => (window.resume = resolve));
        window.unanswered = 0;
        Worker.prototype.postMessage = async function (message) {
            window.unanswered++;
            await resumed;
            this.addEventListener("message", () => window.unanswered--, { once: true });
            post.call(this, message);
        };
    }""")
    yield
    page.evaluate("resume()")
    page.wait_for_function("() => window.unanswered === 0")


def fake_time(page):
    """Timers then wait for `page.clock.run_for`, so that a test need not sleep."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def points_along(start, end, steps):
    """Where each of `steps` equal moves from `start` to `end` arrives."""
    for step in range(1, steps + 1):
        yield [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)]


class Fingers:
    """Real touches, which the browser may take for scrolling."""

    def __init__(self, page):
        self.page, self.session, self.down = page, page.context.new_cdp_session(page), {}

    def send(self, kind, points):
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points.items()]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        frames(self.page, 2)

    def press(self, at, finger=0):
        self.down[finger] = at
        self.send("touchStart", self.down)

    def lift(self, finger=0):
        self.send("touchEnd", {finger: self.down.pop(finger)})

    def swipe(self, start, end):
        self.press(start)
        for point in points_along(start, end, 8):
            self.send("touchMove", {0: point})
        self.lift()

    def flick_and_tap(self, start, end, then):
        """Lifts while still moving fast. Each touch states its time, so that a busy machine is no slower a hand."""
        moves = [("touchMove", point) for point in points_along(start, end, 5)]
        touches = [("touchStart", start), *moves, ("touchEnd", end), ("touchStart", then), ("touchEnd", then)]
        began = time.time()
        for index, (kind, (x, y)) in enumerate(touches):
            touch = {"type": kind, "touchPoints": [{"x": x, "y": y}], "timestamp": began + index / 60}
            self.session.send("Input.dispatchTouchEvent", touch)


def frames(page, count=3):
    page.evaluate("async (n) => { while (n--) await new Promise(requestAnimationFrame); }", count)


def write(page, scope, code):
    """Replaces the text in the editor of an exercise or of a math panel."""
    if scope.get_attribute("data-figure") and not scope.locator(".editing[open]").count():
        more(scope).get_by_text("The math it runs").click()
        if button(scope, "Edit").is_visible():
            button(scope, "Edit").click()
    # A later part of the lesson may not be laid out yet, and the editor may replace the plain field at any moment.
    field = scope.locator("textarea:visible, .cm-content:visible").first
    field.wait_for()
    field.focus()
    scope.locator(".cm-content").focus()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def run(page, scope, code):
    write(page, scope, code)
    button(scope, "Run").click()
    return scope.locator(".verdict")


def messages(page):
    """What frames have posted to a page made by the `outer` fixture."""
    return page.evaluate("heard")


def eventually(page, promised):
    """Waits, for a bounded number of frames, until an expression resolves to something true."""
    script = f"async () => {{ for (let n = 0; n < 3600; n++) {{ if (await ({promised})) return true; await new Promise(requestAnimationFrame) }} }}"
    assert page.evaluate(script), promised


def download_from(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes()


def downloaded(page, control):
    return zips.unzipped(download_from(page, control))
