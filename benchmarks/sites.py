"""The pages that are compared, as the files of one static host, and the way to open them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, Page, Playwright, ViewportSize

from hypot.build.site import Build
from hypot.tools import files, npm
from hypot.tools.files import Files
from support.tools import chromium, library

HERE = Path(__file__).parent / "pages"
VIEWPORT = ViewportSize(width=1280, height=900)
OPENING = 1000  # milliseconds for the browser's own start
PAGES = {
    "embed": "hypot/embed/direction.html",
    "practice": "hypot/practice/length.html",
    "JSXGraph": "jsxgraph.html",
    "lesson": "hypot/index.html",
    "Spanish embed": "hypot/es/embed/direction.html",
    "Spanish lesson": "hypot/es/index.html",
    "stock PyScript": "stock.html",
}


@cache
def build() -> Build:
    return Build()


def quick_figures() -> list[str]:
    """Those that MicroPython draws. Practice is not among them."""
    return [name for name in build().quick.figures if not name.startswith("practice/")]


def everything() -> Files:
    packages = npm.packages()
    return (
        files.read(HERE, "*.html")
        | files.under("hypot/", build().site())
        | files.under("pyscript/", files.read(packages / "@pyscript" / "core" / "dist", "*.js"))
        | files.under("pyodide/", files.read(packages / "pyodide"))
        | files.read(library("jsxgraph/distrib"), "jsxgraphcore.js")
        | files.read(library("jsxgraph/distrib"), "jsxgraph.css")
    )


@cache
def _probe(name: str) -> str:
    return npm.esbuild(HERE / f"{name}-probe.ts", "--format=iife").decode()


@contextmanager
def new_browser(
    playwright: Playwright, probe: str = "", *flags: str, service_workers: bool = False
) -> Iterator[tuple[Browser, Page]]:
    """It has nothing cached, not even compiled code."""
    with playwright.chromium.launch(executable_path=chromium(), args=flags) as browser:
        page = browser.new_page(viewport=VIEWPORT, service_workers="allow" if service_workers else "block")
        page.set_default_timeout(60_000)
        if probe:
            page.add_init_script(_probe(probe))
        page.wait_for_timeout(OPENING)
        yield browser, page
