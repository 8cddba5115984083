"""The scripts and the style of a site, with one language's words in them."""

import base64
import hashlib
from typing import Any
from urllib.parse import quote

from hypot.build.languages import scripts
from hypot.build.languages.translation import Translation
from hypot.build.pages.formulas import math_face
from hypot.build.pages.templating import compact
from hypot.paths import PACKAGE, STATIC
from hypot.tools import files, npm
from hypot.tools.files import Files


def style(runtime: str) -> bytes:
    """`runtime` leads to that folder from the one that holds app/."""
    return npm.bundle("css/site.css").replace(b"RUNTIME/", f"../../{runtime}".encode())


def rescue() -> str:
    """The address of the one script that must run when no path leads to the site's files."""
    return "data:text/javascript," + quote(npm.bundle("js/start/rescue.ts", format="iife").strip(), safe="(){}=;,")


def integrity(content: bytes) -> str:
    """A file's hash, as `fetch` takes it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


class Bundler:
    def __init__(self, translation: Translation) -> None:
        sources = files.read(STATIC, "js/**/*.ts") if translation.is_foreign(ours=True) or translation.catalogue else {}
        translated = {name: scripts.translated(source, translation.of(ours=True)) for name, source in sources.items()}
        self.replaced = {name: source.decode() for name, source in translated.items() if source != sources[name]}

    def bundle(self, entry: str, **options: Any) -> bytes:
        return npm.bundle(entry, replaced=self.replaced, **options)

    def script(self, entry: str, name: str, value: Any) -> bytes:
        """With a constant that the build has worked out."""
        return f"{{const {name}={compact(value)};".encode() + self.bundle(entry, format="iife") + b"}"

    def app(self, runtime: str, wasm: bytes) -> Files:
        constants = {"WASM_INTEGRITY": compact(integrity(wasm))}
        return {
            "page.js": self.bundle("js/page.ts", format="iife"),
            "pyscript-worker.js": self.bundle("js/pythons/pyscript-worker.ts", define=constants),
            "worker.js": self.bundle("js/learner/worker.ts", define=constants),
            "zip.js": self.bundle("js/teachers/zip.ts"),
            "class.js": self.bundle("js/class/page.ts", format="iife", define=constants),
            "site.css": style(runtime),
            "math.woff2": math_face(),
            "icon.svg": (STATIC / "icon.svg").read_bytes(),
            "main.py": (PACKAGE / "browser" / "main.py").read_bytes(),
        }
