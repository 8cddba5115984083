"""The four pages that are compared, as the files of one static host."""

from pathlib import Path

from hypot.site import files, npm
from hypot.site.build import Build
from hypot.site.files import Files
from support.tools import library

HERE = Path(__file__).parent / "pages"
PAGES = {
    "lesson": "hypot/index.html",
    "direction alone": "hypot/embed/direction.html",
    "stock PyScript": "stock.html",
    "JSXGraph": "jsxgraph.html",
}


def everything() -> Files:
    packages = npm.packages()
    return (
        files.read(HERE, "*.html")
        | files.under("hypot/", Build().site())
        | files.under("pyscript/", files.read(packages / "@pyscript" / "core" / "dist", "*.js"))
        | files.under("pyodide/", files.read(packages / "pyodide"))
        | files.read(library("jsxgraph/distrib"), "jsxgraphcore.js")
        | files.read(library("jsxgraph/distrib"), "jsxgraph.css")
    )
