"""The site in one language. Its files are named from its own folder, and the runtime's from the top of the site."""

import tomllib
from collections.abc import Collection, Mapping
from typing import Any

from hypot.build import app
from hypot.build.errors import blaming
from hypot.build.languages.direction import plain
from hypot.build.languages.language import Language
from hypot.build.page_writer import PageWriter
from hypot.build.rendering.templating import EXERCISE_HEIGHT
from hypot.build.runtime import folder as runtime
from hypot.build.scorm import package_texts
from hypot.paths import SOURCES
from hypot.tools import files
from hypot.tools.files import Files
from hypot.tools.zips import zipped

PACKAGE_TEXTS = "scorm-pages.zip"  # those of a whole package, from which the teachers' page makes one of any parts


class LanguageSite:
    def __init__(self, made: app.App, folders: Mapping[Language, str], quick: list[str]) -> None:
        """`folders` has each language's, such as "es/". `quick` names what MicroPython draws."""
        lesson, translation = made.lesson, made.translation
        self.lesson, self.scripts, self.folder = lesson, made.scripts, folders[translation.language]
        runtime_files = runtime.runtime_folder()
        self.runtime = f"runtime/{files.digest(runtime_files)}/"
        to_top = "../" if self.folder else ""
        app_files = made.files(quick)
        self.app = f"app/{files.digest(app_files)}/"
        self.hashed = files.under(self.runtime, runtime_files) | files.under(self.app, app_files)
        self.for_students = {
            name: file for name, file in self.hashed.items() if name.removeprefix(self.app) not in app.FOR_THE_CLASS
        }
        settings = {
            "bytes": sum(len(runtime_files[name]) for name in runtime.AT_START) + len(app_files["lesson.bin"]),
            "quick": quick,
            "lesson": lesson.name,
            "credits": translation.credits,
            "rescue": self.scripts.rescue(),
        }
        others = {language: folder for language, folder in folders.items() if language != translation.language}
        config = tomllib.loads((SOURCES / "pyscript.toml").read_text(encoding="utf-8"))
        self.writer = PageWriter(lesson, translation.language, to_top, self.runtime, self.app, others, config, settings)

    @property
    def pages(self) -> Files:
        """Every page but the teachers' page and the class page."""
        outline = self.lesson.outline
        made = self.writer.lesson_page(outline) | self.writer.embeds(outline)
        for part in outline.parts:
            made |= self.writer.lesson_page(outline, part)
        return made

    def _package_texts(self, parts: Collection[str] = (), count: str = "code") -> Files:
        every = [part.id for part in self.lesson.outline.parts]
        return package_texts(self.writer, self.for_students, parts or every, count)

    def package(self, parts: Collection[str] = (), count: str = "code") -> Files:
        """The files of a SCORM package of these parts, or else of all."""
        return self.for_students | self._package_texts(parts, count)

    def _embed_script(self) -> bytes:
        def described(title: str, height: int, parameters: Mapping[str, tuple[str, str]]) -> dict[str, Any]:
            return {"title": plain(title), "height": height, "parameters": parameters}

        figures, exercises, cards = self.lesson.figures, self.lesson.exercises, self.lesson.cards
        embeds = {
            "embed": {each.name: described(each.figure.title, each.height, each.attributes()) for each in figures},
            "exercise": {name: described(task.title, EXERCISE_HEIGHT, {}) for name, task in exercises.items()},
            "practice": {card.name: described(card.practice.title, card.height, {"seed": ("", "")}) for card in cards},
        }
        return self.scripts.with_constant("embed/elements.ts", "EMBEDS", embeds)

    def _service_worker(self, pages: Files) -> bytes:
        def address(name: str) -> str:
            return self.writer.to_top + name if name.startswith(self.runtime) else name

        later = [self.runtime + name for name in runtime.ON_DEMAND] + [self.app + name for name in app.ON_DEMAND]
        kept = {
            "version": files.digest(pages),  # each page names the hashed folders, so this follows those too
            "app": self.app,
            "pages": list(pages),
            "files": {address(name): app.integrity(content) for name, content in self.for_students.items()},
            "onDemand": [address(name) for name in later],
        }
        return self.scripts.with_constant("offline/service-worker.ts", "SITE", kept)

    def files(self) -> Files:
        """Named from the top of the site."""
        lesson, page = self.lesson, self.writer.page
        with blaming({lesson.folder / "plan.html"}):
            pages = self.pages | page("teachers.html", "teachers.html", "teachers", lesson=lesson)
        site = pages | page("class.html", "class.html", "class", tasks=lesson.tasks) | self.hashed
        site["embed.js"] = self._embed_script()
        site["service-worker.js"] = self._service_worker(pages)
        site[PACKAGE_TEXTS] = zipped(self._package_texts())
        return {name if name.startswith(self.runtime) else self.folder + name: file for name, file in site.items()}
