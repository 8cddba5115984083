"""The site in one language: its pages, its app folder, its service worker and its package."""

import tomllib
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property, partial
from typing import Any, NamedTuple

from hypot.build import bundles, kit
from hypot.build.authoring.code import blaming_pyodide
from hypot.build.authoring.errors import blaming
from hypot.build.authoring.own_math import VECTORS
from hypot.build.languages import marks
from hypot.build.languages.language import Language
from hypot.build.languages.translation import Translation
from hypot.build.pages import links
from hypot.build.pages.templating import EXERCISE_HEIGHT, compact
from hypot.build.rendered import Rendered
from hypot.build.runtime import folder as runtime
from hypot.build.runtime.archives import archives
from hypot.micropython import quick
from hypot.paths import SOURCES
from hypot.tools import files
from hypot.tools.files import Files

APP_ON_DEMAND = ("learner.bin", "worker.js", "zip.js")
FOR_THE_CLASS = ("class.js", "example-class.json")  # no student needs these, offline or in a package
LINKED = "files/"  # in the app folder: what the lesson's page links to
SERVICE_WORKER = "service-worker.js"


class Shared(NamedTuple):
    """What a site's languages have in common."""

    original: Rendered
    name: str  # for saved work
    date: int
    draft: bool
    runtime: Files
    runtime_folder: str
    linked: Files
    quick: quick.Quick
    folders: Mapping[Language, str]  # empty for the language at the top, and otherwise such as "es/"


class Edition:
    """Its files are named from its own folder, and so is the runtime, which is at the top of the site."""

    def __init__(self, shared: Shared, translation: Translation) -> None:
        self.shared, self.translation = shared, translation
        self.lesson, self.date, self.quick = shared.original.lesson, shared.date, shared.quick
        self.runtime = shared.runtime_folder
        self.folder = shared.folders[translation.language]
        self.to_top = "../" if self.folder else ""
        self.rendered = shown = shared.original.translated(translation)
        self.jinja, self.outline, self.tasks = shown.jinja, shown.outline, shown.tasks
        self.figures, self.exercises, self.practices = shown.figures, list(shown.exercises.values()), shown.cards
        self.jinja.globals["rescue"] = bundles.rescue()
        self.bundler = bundles.Bundler(translation)
        app = self._python() | self.bundler.app(self.to_top + self.runtime, shared.runtime["pyodide.asm.wasm"])
        app |= files.under(LINKED, shared.linked) | {"example-class.json": compact(shown.example_class).encode()}
        self.app = f"app/{files.digest(app)}/"
        self.hashed = files.under(self.runtime, shared.runtime) | files.under(self.app, app)
        self.for_students = {
            name: file for name, file in self.hashed.items() if name.removeprefix(self.app) not in FOR_THE_CLASS
        }
        self.bytes = sum(len(shared.runtime[name]) for name in runtime.AT_START) + len(app["lesson.bin"])

    def _python(self) -> Files:
        shown, written = self.rendered, self.shared.original.code
        names = {
            "figures": [figure.name for figure in self.figures],
            "practice": [f"practice/{card.name}" for card in self.practices],
            "exercises": list(shown.exercises),
        }
        ours = shown.code.shipped()
        loose = written.sources.keys() | written.places.keys() if self.shared.draft else None
        edited = {VECTORS, *(each.figure.module for each in self.figures)}
        with blaming_pyodide(written):
            made = archives(self.shared.runtime["start-library.bin"], ours, names, shown.needed, edited, loose)
        return made | quick.archives(ours | shown.needed["figures"] | shown.needed["practice"], self.quick.figures)

    def address(self, name: str) -> str:
        """Where one of the hashed files is, from this language's folder."""
        return self.to_top + name if name.startswith(self.runtime) else name

    def page(self, path: str, template: str, kind: str, packaged: bool = False, **values: Any) -> Files:
        """A package has one language, and that is at its top."""
        root = "../" * path.count("/") or "./"
        top = root if packaged or not self.folder else "../" * (path.count("/") + 1)
        language, written_in = self.translation.language, self.translation.written_in
        others = {} if packaged else {each: folder for each, folder in self.shared.folders.items() if each != language}
        values.setdefault("part", None)
        config = tomllib.loads((SOURCES / "pyscript.toml").read_text(encoding="utf-8"))
        config["interpreter"] = top + self.runtime + config["interpreter"]
        page = {
            "kind": kind,
            "root": root,
            "top": top,
            "runtime": top + self.runtime,
            "app": root + self.app,
            "bytes": self.bytes,
            "scorm": packaged and kind == "lesson",
            "config": config,
            "quick": self.quick.figures,
            "count": kit.COUNT,
            "lesson": self.shared.name,
            "language": language,
            "others": {each: top + folder + path for each, folder in others.items()},
            "credits": self.translation.credits,
            "untranslated": written_in.code if self.has_gaps else "",
        }
        values["placed"] = partial(links.placed, root=root, folder=root + self.app + LINKED, files=self.shared.linked)
        html = self.jinja.get_template(template).render(values, page=page, outline=self.outline)
        return {path: marks.finished(html, language, written_in).encode()}

    @cached_property
    def progress(self) -> tuple[int, int]:
        """How many messages are translated, and how many need to be."""
        return self.translation.progress(self.shared.original.source_files())

    @property
    def has_gaps(self) -> bool:
        return self.progress[0] < self.progress[1]

    def _embeds(self, packaged: bool) -> Files:
        made: Files = {}
        for shown in self.figures:
            made |= self.page(f"embed/{shown.name}.html", "embed.html", "figure", packaged, shown=shown)
        for task in self.exercises:
            made |= self.page(f"exercise/{task.name}.html", "exercise.html", "exercise", packaged, task=task)
        for card in self.practices:
            made |= self.page(f"practice/{card.name}.html", "practice-page.html", "practice", packaged, card=card)
        return made

    @cached_property
    def pages(self) -> Files:
        """Every page but the teachers' page and the class page."""
        made = self.page("index.html", "lesson.html", "lesson", relink=links.whole)
        for part in self.outline.parts:
            made |= self.page(f"part/{part.id}.html", "lesson.html", "lesson", part=part, relink=links.alone)
        return made | self._embeds(packaged=False)

    def _embeds_needs(self) -> Iterator[kit.Piece]:
        for part in (self.outline.opening, *self.outline.parts):
            needs = part.id or self.outline.opening_needs
            yield from (([needs] if needs else [], name) for name in part.embeds())

    @cached_property
    def kit(self) -> kit.Kit:
        parts, embeds = self.outline.parts, self._embeds(packaged=True)
        hashed: list[kit.Piece] = [([], name) for name in self.for_students]
        page = self.page("index.html", "lesson.html", "lesson", packaged=True, relink=links.packaged)
        manifest = self.jinja.get_template("imsmanifest.xml").render(
            files=[([], "index.html"), *hashed, *self._embeds_needs()],
            title=kit.TITLE,
            id=f"hypot-{self.shared.name}".rstrip("-"),
        )
        texts = {"index.html": kit.pieces(page["index.html"].decode()), "imsmanifest.xml": kit.pieces(manifest)}
        texts |= {name: [(needs, embeds[name].decode())] for needs, name in self._embeds_needs()}
        texts[f"{self.app}site.css"] = [([], bundles.style(self.runtime).decode())]
        title_for = self.jinja.get_template("choosing.html").module.package_title  # type: ignore[attr-defined]
        titles = [title_for(self.outline.title, count).unescape() for count in range(len(parts))]
        return {
            "titles": [marks.plain(title) for title in (*titles, self.outline.title)],
            "parts": [(part.id, marks.plain(part.title)) for part in parts],
            "texts": texts,
            "files": [(needs, name) for needs, name in hashed if name not in texts],
        }

    def scorm(self, parts: Collection[str] = (), count: str = "code") -> bytes:
        """A package of these parts, or of all."""
        chosen = parts or [part.id for part in self.outline.parts]
        return files.zipped(kit.assemble(self.kit, chosen, self.hashed, count), date=self.date)

    @cached_property
    def embed_script(self) -> bytes:
        def described(title: str, height: int, parameters: Mapping[str, tuple[str, str]]) -> dict[str, Any]:
            return {"title": marks.plain(title), "height": height, "parameters": parameters}

        embeds = {
            "embed": {each.name: described(each.figure.title, each.height, each.attributes()) for each in self.figures},
            "exercise": {task.name: described(task.title, EXERCISE_HEIGHT, {}) for task in self.exercises},
            "practice": {
                card.name: described(card.practice.title, card.height, {"seed": ("", "")}) for card in self.practices
            },
        }
        return self.bundler.script("js/embed/elements.ts", "EMBEDS", embeds)

    def own_files(self, downloads: bool) -> Files:
        """All but its kit and its package, named from the top of the site."""
        listed: dict[str, Any] = {"figures": self.figures, "exercises": self.exercises, "practices": self.practices}
        listed["is_whole"] = self.rendered.is_whole  # a plan is for the whole lesson
        with blaming({self.lesson.folder / "plan.html"}):
            pages = self.pages | self.page("teachers.html", "teachers.html", "teachers", downloads=downloads, **listed)
        site = pages | self.page("class.html", "class.html", "class", tasks=self.tasks) | self.hashed
        site["embed.js"] = self.embed_script
        later = [self.runtime + name for name in runtime.ON_DEMAND] + [self.app + name for name in APP_ON_DEMAND]
        kept = {
            "version": files.digest(site),
            "app": self.app,
            "pages": list(pages),
            "files": {self.address(name): bundles.integrity(content) for name, content in self.for_students.items()},
            "onDemand": [self.address(name) for name in later],
        }
        site[SERVICE_WORKER] = self.bundler.script("js/offline/service-worker.ts", "SITE", kept)
        return {name if name.startswith(self.runtime) else self.folder + name: file for name, file in site.items()}
