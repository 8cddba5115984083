"""Driving the lesson as a learner would."""

from playwright.sync_api import expect

from support.tools import INTERPRETER

FIGURES = ("line", "triangle", "normalize", "direction", "radius", "agreement", "nan", "arena")
CSP = "default-src 'none'; script-src 'self' 'unsafe-eval'; style-src 'self'; connect-src 'self'; font-src 'self'; img-src 'self'; frame-src 'self'"


def figure(page, name, state="live"):
    found = page.locator(f"figure[data-figure={name}]")
    expect(found).to_have_attribute("data-state", state, timeout=60_000)
    return found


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


def python(page, code):
    """Evaluates code in the page's own interpreter."""
    return page.evaluate_handle(INTERPRETER).evaluate("(pyodide, code) => pyodide.runPython(code)", code)


def frames(page, count=3):
    page.evaluate("async (n) => { while (n--) await new Promise(requestAnimationFrame); }", count)


def write(page, scope, code):
    """Replaces the text in the editor of an exercise or of a math panel."""
    if scope.get_attribute("data-figure") and not scope.locator(".editing[open]").count():
        scope.get_by_text("The math it runs").click()
        if button(scope, "Edit").is_visible():
            button(scope, "Edit").click()
    if not scope.locator(".cm-content").count():
        scope.locator("textarea").focus()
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
