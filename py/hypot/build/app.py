"""A language's app folder: the lesson's Python, and the scripts and the style with that language's words in them."""

import base64
import hashlib
from concurrent.futures import Future
from typing import Any
from urllib.parse import quote

from hypot.build.authoring.code import blaming_pyodide
from hypot.build.languages import scripts
from hypot.build.languages.translation import Translation
from hypot.build.page_writer import LINKED
from hypot.build.rendering.rendered_lesson import RenderedLesson
from hypot.build.rendering.templating import compact
from hypot.build.runtime.archives import archives
from hypot.build.typefaces import math_face, text_face
from hypot.micropython import quick
from hypot.paths import PACKAGE, STATIC
from hypot.tools import background, files, npm
from hypot.tools.files import Files

ON_DEMAND = ("learner.bin", "worker.js", "zip.js")
FOR_THE_CLASS = ("class.js", "example-class.json")  # no student needs these, offline or in a package


def integrity(content: bytes) -> str:
    """A file's hash, as `fetch` takes it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


class Scripts:
    def __init__(self, translation: Translation) -> None:
        translate = translation.of(by_hypot=True)
        self.sources = {path: scripts.translated(code, translate) for path, code in files.read(STATIC / "js").items()}

    def classic(self, entry: str, *flags: str) -> bytes:
        return npm.bundle(self.sources, entry, "--format=iife", *flags)

    def with_constant(self, entry: str, name: str, value: Any) -> bytes:
        """The constant stands outside the bundle, so one bundle serves every lesson."""
        return f"{{const {name}={compact(value)};".encode() + self.classic(entry) + b"}"

    def rescue(self) -> str:
        """The address of the one script that must run when no path leads to the site's files."""
        return "data:text/javascript," + quote(self.classic("start/rescue.ts").strip(), safe="(){}=;,")

    def for_app(self, wasm: bytes) -> Files:
        define = f"--define:WASM_INTEGRITY={compact(integrity(wasm))}"
        return {
            "head.js": self.classic("head.ts"),
            "page.js": self.classic("page.ts"),
            "embed/page.js": self.classic("embed/page.ts"),
            "class.js": self.classic("class/page.ts", define),
            "pyscript-worker.js": npm.bundle(self.sources, "pythons/pyscript-worker.ts", define),
            "worker.js": npm.bundle(self.sources, "learner/worker.ts", define),
            "zip.js": npm.bundle(self.sources, "teachers/zip.ts"),
        }


class App:
    """It sets its slow steps going in the background, so that the build can go on with other work."""

    def __init__(self, lesson: RenderedLesson, translation: Translation, runtime: Future[Files], draft: bool) -> None:
        self.lesson, self.translation, self.scripts = lesson, translation, Scripts(translation)
        self._modules = modules = lesson.modules()
        self._python = background.submit(lambda: archives(runtime.result()["start-library.bin"], modules, draft))
        self._bundles = background.submit(lambda: self.scripts.for_app(runtime.result()["pyodide.asm.wasm"]))
        self._typefaces = {"text.woff2": text_face(), "math.woff2": math_face()}

    def files(self, quick_names: list[str]) -> Files:
        """`quick_names` are what MicroPython draws."""
        made = {
            **quick.archives(self._modules.for_figures, quick_names),
            **files.under(LINKED, self.lesson.linked.files),
            "example-class.json": compact(self.lesson.example_class).encode(),
            "site.css": npm.bundle(files.read(STATIC / "css"), "site.css", "--external:*.woff2"),
            "icon.svg": (STATIC / "icon.svg").read_bytes(),
            "main.py": (PACKAGE / "browser" / "main.py").read_bytes(),
        }
        with blaming_pyodide(self.lesson.code):
            return made | self._typefaces | self._python.result() | self._bundles.result()
