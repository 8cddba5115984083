"""The whole site, in memory.

*.html, part/, embed/, exercise/, practice/                       pages: never cached without asking
runtime/HASH/                                                     what only a new Pyodide, PyScript or editor changes
app/HASH/                                                         the lesson's own code and style
embed.js, service-worker.js, kit.json, downloads/
"""

import base64
import hashlib
import tomllib
from collections.abc import Collection
from functools import cached_property, partial
from typing import Any
from urllib.parse import quote

from hypot.paths import PACKAGE, SOURCES, STATIC
from hypot.site import files, npm
from hypot.site.authoring.code import Code, blaming_pyodide
from hypot.site.authoring.errors import blaming, near
from hypot.site.authoring.linked import Linked
from hypot.site.authoring.new import is_copy
from hypot.site.authoring.own_math import VECTORS
from hypot.site.authoring.page import META
from hypot.site.authoring.rendering import Renderer
from hypot.site.files import Files
from hypot.site.lesson import Lesson
from hypot.site.packaging import kit
from hypot.site.pages import classroom, links
from hypot.site.pages.contents import Contents
from hypot.site.pages.formulas import math_face
from hypot.site.pages.outline import chosen_parts
from hypot.site.pages.templating import EXERCISE_HEIGHT, compact, environment
from hypot.site.runtime import folder as runtime
from hypot.site.runtime import quick
from hypot.site.runtime.archives import archives, modules

APP_ON_DEMAND = ("learner.bin", "worker.js", "zip.js")
FOR_THE_CLASS = ("class.js", "checker.js", "example-class.json")  # no student needs these, offline or in a package
SCORM_ZIP, SITE_ZIP = "downloads/hypot-scorm.zip", "downloads/hypot-site.zip"
LINKED = "files/"  # in the app folder: what the lesson's page links to
KIT, SERVICE_WORKER = "kit.json", "service-worker.js"


def app(runtime_path: str, wasm: bytes) -> Files:
    digest = base64.b64encode(hashlib.sha256(wasm).digest()).decode()
    integrity = {"WASM_INTEGRITY": f'"sha256-{digest}"'}
    style = npm.bundle("css/site.css").replace(b"RUNTIME/", f"../../{runtime_path}".encode())
    return {
        "page.js": npm.bundle("js/page.ts", format="iife"),
        "pyscript-worker.js": npm.bundle("js/pythons/pyscript-worker.ts", define=integrity),
        "worker.js": npm.bundle("js/learner/worker.js", define=integrity),
        "zip.js": npm.bundle("js/teachers/zip.ts"),
        "class.js": npm.bundle("js/class/page.ts", format="iife", define=integrity),
        "checker.js": npm.bundle("js/class/checker-worker.ts"),
        "site.css": style,
        "math.woff2": math_face(),
        "icon.svg": (STATIC / "icon.svg").read_bytes(),
        "main.py": (PACKAGE / "browser" / "main.py").read_bytes(),
    }


def script(entry: str, name: str, value: Any) -> bytes:
    return f"{{const {name}={compact(value)};".encode() + npm.bundle(entry, format="iife") + b"}"


def rescue() -> str:
    """The address of the one script that must run when no path leads to the site's files."""
    return "data:text/javascript," + quote(npm.bundle("js/start/rescue.ts", format="iife").strip(), safe="(){}=;,")


class Build:
    def __init__(self, lesson: Lesson | None = None, draft: bool = False, parts: str | None = None) -> None:
        """A draft behaves alike, and is quicker to make again after a change. `parts` is as `--parts` gives it."""
        self.lesson = lesson or Lesson()
        self.date = self.lesson.changed()
        runtime_files = runtime.runtime()
        self.runtime = f"runtime/{files.digest(runtime_files)}/"
        code = Code(self.lesson)
        contents = Contents(code)
        self.jinja = environment(contents, self.lesson.folder)
        self.jinja.globals["rescue"] = rescue()
        with code.importable(), blaming(set(self.lesson.own())):
            whole = Renderer(self.lesson, self.jinja, contents).outline()
            chosen = chosen_parts(parts, [part.id for part in whole.parts])
            self.is_whole = len(chosen) == len(whole.parts)
            self.outline = whole if self.is_whole else links.narrowed(whole, chosen)
            self._take_contents(contents, {*whole.pages()} - {*self.outline.pages()})
            drawn = {shown.name: shown.figure for shown in self.figures}
            practices = {card.name: card.practice for card in self.practices}
            asked = {f"practice/{name}": practice for name, practice in practices.items()}
            exercises = {task.name: task for task in self.exercises}
            needed = {
                "figures": contents.sources("figures", drawn),
                "practice": contents.sources("practice", practices),
                "exercises": contents.sources("exercises", exercises),
            }
            self.tasks = list(classroom.tasks(self.outline, exercises, practices))
            example_class = list(classroom.example_class(self.tasks, exercises, practices))
            self.quick = quick.prepare(modules() | needed["figures"] | needed["practice"], drawn | asked)
        linked = Linked(self.lesson.folder, self.outline)
        self.linked = linked.files
        self.warnings = [*contents.warnings, *(f"Warning: {warning}" for warning in linked.warnings)]
        self.name = "" if self.lesson.ours else self.outline.meta[META]
        names = {"figures": list(drawn), "practice": list(asked), "exercises": list(exercises)}
        with blaming_pyodide(code):
            loose = code.sources.keys() | code.places.keys() if draft else None
            edited = {VECTORS, *(figure.module for figure in drawn.values())}
            app_files = archives(runtime_files["start-library.bin"], names, needed, edited, loose)
        app_files |= app(self.runtime, runtime_files["pyodide.asm.wasm"])
        app_files |= files.under(LINKED, self.linked) | self.quick.archives
        app_files["example-class.json"] = compact(example_class).encode()
        self.app = f"app/{files.digest(app_files)}/"
        self.hashed = files.under(self.runtime, runtime_files) | files.under(self.app, app_files)
        self.for_students = {
            name: file for name, file in self.hashed.items() if name.removeprefix(self.app) not in FOR_THE_CLASS
        }
        self.bytes = sum(len(runtime_files[name]) for name in runtime.AT_START) + len(app_files["lesson.bin"])

    def _take_contents(self, contents: Contents, left_out: Collection[str]) -> None:
        """All that the page names, less the things whose own pages are left out."""
        self.figures = [contents.embed(name) for name in contents.figures if f"embed/{name}.html" not in left_out]
        self.exercises = [task for name, task in contents.exercises.items() if f"exercise/{name}.html" not in left_out]
        self.practices = [card for name, card in contents.practices.items() if f"practice/{name}.html" not in left_out]

    def report(self) -> list[str]:
        """What an author should know of it."""
        source = near(self.lesson.folder / "index.html")
        whose = "Hypot's own lesson" if self.lesson.ours else "the lesson"
        lines = [f"Built {whose}, “{self.outline.title}”, from {source}", *self.warnings]
        if is_copy(self.lesson.folder, self.name):
            lines.append(f"Its work is saved as “{self.name}”. If it is a copy, change its {META}.")
        for name, why in self.quick.waiting.items():
            kind, _, short_name = name.rpartition("/")
            lines.append(f"The {kind or 'figure'} {short_name} waits for Pyodide: {why}")
        return lines

    def page(self, path: str, template: str, kind: str, scorm: bool = False, **values: Any) -> Files:
        root = "../" * path.count("/") or "./"
        values.setdefault("part", None)
        config = tomllib.loads((SOURCES / "pyscript.toml").read_text(encoding="utf-8"))
        config["interpreter"] = root + self.runtime + config["interpreter"]
        page = {
            "kind": kind,
            "root": root,
            "runtime": root + self.runtime,
            "app": root + self.app,
            "bytes": self.bytes,
            "scorm": scorm,
            "config": config,
            "quick": self.quick.figures,
            "count": kit.COUNT,
            "lesson": self.name,
        }
        values["placed"] = partial(links.placed, root=root, folder=root + self.app + LINKED, files=self.linked)
        return {path: self.jinja.get_template(template).render(values, page=page, outline=self.outline).encode()}

    @cached_property
    def pages(self) -> Files:
        """Every page but the teachers' page and the class page."""
        made = self.page("index.html", "lesson.html", "lesson", relink=links.whole)
        for part in self.outline.parts:
            made |= self.page(f"part/{part.id}.html", "lesson.html", "lesson", part=part, relink=links.alone)
        for shown in self.figures:
            made |= self.page(f"embed/{shown.name}.html", "embed.html", "figure", shown=shown)
        for task in self.exercises:
            made |= self.page(f"exercise/{task.name}.html", "exercise.html", "exercise", task=task)
        for card in self.practices:
            made |= self.page(f"practice/{card.name}.html", "practice-page.html", "practice", card=card)
        return made

    @cached_property
    def kit(self) -> kit.Kit:
        outline = self.outline
        needed: list[kit.Piece] = [([], name) for name in self.for_students]
        for part in (outline.opening, *outline.parts):
            needs = part.id or outline.opening_needs
            needed += [([needs] if needs else [], name) for name in part.embeds()]
        page = self.page("index.html", "lesson.html", "lesson", True, relink=links.packaged)
        manifest = self.jinja.get_template("imsmanifest.xml").render(
            files=[([], "index.html"), *needed], title=kit.TITLE, id=f"hypot-{self.name}".rstrip("-")
        )
        return {
            "title": outline.title,
            "parts": [(part.id, part.title) for part in outline.parts],
            "texts": {"index.html": kit.pieces(page["index.html"].decode()), "imsmanifest.xml": kit.pieces(manifest)},
            "files": needed,
        }

    def scorm(self, parts: Collection[str] = (), count: str = "code") -> bytes:
        """A package of these parts, or of all."""
        chosen = parts or [part.id for part in self.outline.parts]
        return files.zipped(kit.assemble(self.kit, chosen, self.pages | self.hashed, count), date=self.date)

    @cached_property
    def embed_script(self) -> bytes:
        embeds = {
            "embed": {
                shown.name: {"title": shown.figure.title, "height": shown.height, "parameters": shown.attributes()}
                for shown in self.figures
            },
            "exercise": {
                task.name: {"title": task.title, "height": EXERCISE_HEIGHT, "parameters": {}} for task in self.exercises
            },
            "practice": {
                card.name: {"title": card.practice.title, "height": card.height, "parameters": {"seed": ("", "")}}
                for card in self.practices
            },
        }
        return script("js/embed/elements.ts", "EMBEDS", embeds)

    def hostable(self, downloads: bool) -> Files:
        listed: dict[str, Any] = {"figures": self.figures, "exercises": self.exercises, "practices": self.practices}
        listed["is_whole"] = self.is_whole  # a plan is for the whole lesson
        with blaming({self.lesson.folder / "plan.html"}):
            pages = self.pages | self.page("teachers.html", "teachers.html", "teachers", downloads=downloads, **listed)
        site = pages | self.page("class.html", "class.html", "class", tasks=self.tasks) | self.hashed
        site |= {"embed.js": self.embed_script, ".nojekyll": b""}
        later = [self.runtime + name for name in runtime.ON_DEMAND] + [self.app + name for name in APP_ON_DEMAND]
        kept = {
            "version": files.digest(site),
            "app": self.app,
            "pages": list(pages),
            "files": {name: hashlib.sha256(content).hexdigest()[:16] for name, content in self.for_students.items()},
            "onDemand": later,
        }
        sizes = {name: len(content) for name, content in site.items()}
        whole_kit = {**self.kit, "site": sizes, "others": [KIT, SERVICE_WORKER], "date": self.date}
        return site | {
            SERVICE_WORKER: script("js/offline/service-worker.ts", "SITE", kept),
            KIT: compact(whole_kit).encode(),
        }

    @cached_property
    def downloads(self) -> Files:
        """The zip of the site cannot hold itself, so there the teachers' page puts both downloads together."""
        return {SCORM_ZIP: self.scorm(), SITE_ZIP: files.zipped(self.hostable(downloads=False), date=self.date)}

    def site(self) -> Files:
        return self.hostable(downloads=True) | self.downloads
