"""Fixtures for the tests that use a browser."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support.host import Host
from support.pages import frames, open_without_python, unfold
from support.tools import headless_chromium

expect.set_options(timeout=30_000)
LISTENER = "<script>heard = []; addEventListener('message', (event) => heard.push(JSON.parse(event.data)))</script>"
# Each test opens a window and most start Python, so both are made cheap. This list of features replaces Playwright's,
# so it begins with those of Playwright's that change what a page does.
FEATURES_OFF = """AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades MediaRouter PaintHolding
    ThirdPartyStoragePartitioning OptimizationHints NetworkTimeServiceQuerying PreconnectToSearch AimEnabled
    WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess"""
ECONOMIES = [f"--disable-features={','.join(FEATURES_OFF.split())}", "--js-flags=--liftoff-only"]
NEVER_ARRIVE = {"without_pyodide": ["/pyscript.js"], "without_python": ["/pyscript.js", ".wasm"]}


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, "executable_path": headless_chromium(), "args": ECONOMIES}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    """Without the service worker, except where a test asks for it: nothing else may depend on one."""
    return {**browser_context_args, "viewport": {"width": 1280, "height": 900}, "service_workers": "block"}


@pytest.fixture
def serve(request):
    def start(files, **options):
        host = stack.enter_context(Host(files, **options))
        for marker, endings in NEVER_ARRIVE.items():
            for ending in endings if request.node.get_closest_marker(marker) else ():
                host.hold(ending)
        return host

    with ExitStack() as stack:
        yield start


@pytest.fixture
def host(serve, site):
    return serve(site, prefix="/my course/unit 2/")


@pytest.fixture
def outer(serve):
    """The address of a course page with this body, on another site."""

    def make(body, **options):
        page = f"<!doctype html><meta charset=utf-8><title>Course</title><body style='margin:0'>{LISTENER}{body}"
        return serve({"index.html": page.encode()}, name="localhost", **options).url

    return make


def errors_in(context):
    """Two lists, which gain each error in its console and each request to another host."""
    errors, strangers = [], []

    def note(sent):
        if sent.url.startswith("http") and urlsplit(sent.url).hostname not in ("127.0.0.1", "localhost"):
            strangers.append(sent.url)

    context.on("console", lambda message: message.type == "error" and errors.append(message.text))
    context.on("weberror", lambda event: errors.append(str(event.error)))
    context.on("request", note)
    return errors, strangers


@pytest.fixture(autouse=True)
def watch(context, request):
    """Every test also fails on a console error, unless it is marked `noisy`, and on a request to another host."""
    errors, strangers = errors_in(context)
    yield errors
    assert not strangers
    assert not errors or request.node.get_closest_marker("noisy"), errors
    assert not context.cookies()


@pytest.fixture(scope="module")
def read_only(browser, browser_context_args, site):
    """The lesson at a size, with its folds open and no Python. Checks that only scroll and measure share one page."""
    context = browser.new_context(**browser_context_args)
    errors, strangers = errors_in(context)
    pages = {}

    def at(size):
        if size not in pages:
            pages[size] = context.new_page()
            open_without_python(pages[size], host, size)
            unfold(pages[size])
        pages[size].evaluate("scrollTo(0, 0)")
        frames(pages[size])
        return pages[size]

    with Host(site) as host, context:
        yield at
        assert errors + strangers == []
