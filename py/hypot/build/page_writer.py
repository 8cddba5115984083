"""A language's pages, for its site or for a SCORM package."""

from typing import Any, NamedTuple
from urllib.parse import quote

from hypot.build.languages.direction import with_vectors_in_order
from hypot.build.languages.language import Language
from hypot.build.pages.addresses import file_named
from hypot.build.pages.outline import Outline, Part
from hypot.build.pages.placing import placed
from hypot.build.rendering.rendered_lesson import RenderedLesson
from hypot.tools.files import Files

LINKED = "files/"  # in the app folder: what the lesson's page links to


class PageWriter(NamedTuple):
    lesson: RenderedLesson
    language: Language
    to_top: str  # from the language's folder to the site's top, where the runtime is
    runtime: str  # the folder, from there
    app: str  # the folder, from the language's
    others: dict[Language, str]  # the folder of each other language
    config: dict[str, Any]  # pyscript.toml, which names its interpreter from the runtime folder
    settings: dict[str, Any]  # whatever else every page is told
    packaged: bool = False

    def page(self, path: str, template: str, kind: str, **values: Any) -> Files:
        up = "../" * path.count("/")
        root, top = up or "./", up + self.to_top or "./"
        page = {
            **self.settings,
            "kind": kind,
            "root": root,
            "top": top,
            "runtime": top + self.runtime,
            "app": root + self.app,
            "scorm": self.packaged and kind == "lesson",
            "config": self.config | {"interpreter": top + self.runtime + self.config["interpreter"]},
            "language": self.language,
            "others": {language: top + folder + path for language, folder in self.others.items()},
        }
        html = self.lesson.jinja.get_template(template).render({"outline": self.lesson.outline, **values}, page=page)
        return {path: (with_vectors_in_order(html) if self.language.direction == "rtl" else html).encode()}

    def lesson_page(self, outline: Outline, part: Part | None = None, **values: Any) -> Files:
        """Of the whole outline, or of one part alone."""
        path, root = (f"part/{part.id}.html", "../") if part else ("index.html", "./")

        def moved(address: str) -> str:
            name = file_named(address)
            return root + (self.app + LINKED + quote(name) if name in self.lesson.linked.files else address)

        styles, markup = placed(outline, part, moved)
        values |= {"outline": outline, "part": part, "styles": styles, "markup": markup}
        return self.page(path, "lesson.html", "lesson", **values)

    def embeds(self, outline: Outline) -> Files:
        """A page for each figure, exercise and practice."""
        made: Files = {}
        for shown in self.lesson.figures:
            about = {"name": shown.name, "title": shown.figure.title, "description": shown.figure.teaches}
            made |= self.page(f"embed/{shown.name}.html", "embed.html", "figure", shown=shown, **about)
        for name, task in self.lesson.exercises.items():
            about = {"name": name, "title": task.title, "description": task.task.replace("`", "")}
            made |= self.page(f"exercise/{name}.html", "embed.html", "exercise", **about)
        for card in self.lesson.cards:
            about = {"name": card.name, "title": card.practice.title, "description": card.practice.teaches}
            made |= self.page(f"practice/{card.name}.html", "embed.html", "practice", **about)
        wanted = outline.pages()
        return {path: html for path, html in made.items() if path in wanted}
