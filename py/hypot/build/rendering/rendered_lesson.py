"""A lesson's page, rendered in one language, and all that it names."""

from collections.abc import Iterator

from hypot.build.authoring.code import Code
from hypot.build.authoring.linked import Linked
from hypot.build.authoring.page import META
from hypot.build.errors import blaming
from hypot.build.languages import language
from hypot.build.languages.translation import SourceFile, Translation
from hypot.build.lesson import Lesson
from hypot.build.pages import classroom
from hypot.build.pages.cutting import cut
from hypot.build.pages.outline import Outline, chosen_parts
from hypot.build.rendering.contents import Contents, TranslatedContents
from hypot.build.rendering.renderer import Renderer
from hypot.build.rendering.templating import TEMPLATES, Templates, environment
from hypot.build.runtime.archives import Modules, standard_imports
from hypot.build.tree import parse
from hypot.figure import Figure
from hypot.paths import STATIC, is_content
from hypot.question import Practice
from hypot.tools import files
from hypot.tools.cache import Entry

NOT_FOR_FIGURES = ("hypot/exercise.py", "hypot/stage.py", "hypot/exercises/", "hypot/learner/", "hypot/uses.py")
NOT_FOR_LEARNERS = ("hypot/browser/", "hypot/uses.py")


def _name_predicts(original: Outline, translated: Outline) -> None:
    """static/js/page/predict.ts saves a Predict under a hash of its words, so a translated one needs the original's."""
    for written, part in zip(original.all_parts, translated.all_parts, strict=True):
        root = parse(part.html)
        for first, predict in zip(parse(written.html).css(".predict"), root.css(".predict"), strict=True):
            words = first.css(".predict > p:first-child, .answer > summary")
            predict.attrs["data-original"] = ",".join(each.text() for each in words)
        part.html = root.inner_html or ""


class RenderedLesson:
    def __init__(self, contents: Contents, parts: str | None, original: "RenderedLesson | None" = None) -> None:
        self.contents, self.code, self.parts = contents, contents.code, parts
        lesson = self.code.lesson
        self.folder = lesson.folder
        self.templates = Templates(lesson, self.code.translation)
        self.jinja = environment(contents, self.templates)
        with self.code.importable(), blaming({*lesson.own_files(), *self.code.places.values()}):
            whole = Renderer(lesson, self.jinja).outline()
            self.outline = cut(whole, chosen_parts(parts, [part.id for part in whole.parts]))
            gone = {*whole.pages()} - {*self.outline.pages()}
            self.figures = [contents.embed(name) for name in contents.figures if f"embed/{name}.html" not in gone]
            self.exercises = {n: task for n, task in contents.exercises.items() if f"exercise/{n}.html" not in gone}
            self.cards = [card for name, card in contents.practices.items() if f"practice/{name}.html" not in gone]
            practices = {card.name: card.practice for card in self.cards}
            self.tasks = list(classroom.tasks(self.outline, self.exercises, practices, (original or self).exercises))
            self._to_draw = self.code.needed_by("figures", [shown.name for shown in self.figures])
            self._to_draw |= self.code.needed_by("practice", practices)
            self._to_check = self.code.needed_by("exercises", self.exercises)
            entry = Entry(classroom.example_class, [[task["id"] for task in self.tasks], self._to_draw, self._to_check])
            self.example_class = entry.load_or_make(
                lambda: list(classroom.example_class(self.tasks, self.exercises, practices))
            )
        if original:
            _name_predicts(original.outline, self.outline)
        self.is_whole = self.outline is whole
        self.name = whole.meta[META] if lesson.name is None else lesson.name
        self.written_in = language.of_page(whole.language, whole.direction)
        self.linked = Linked(lesson.folder, self.outline)
        self.warnings = [f"Warning: {warning}" for warning in (*contents.warnings, *self.linked.warnings)]
        self.drawn: dict[str, Figure | Practice] = {shown.name: shown.figure for shown in self.figures}
        self.drawn |= {f"practice/{name}": practice for name, practice in practices.items()}

    @classmethod
    def as_written(cls, lesson: Lesson, parts: str | None = None) -> "RenderedLesson":
        """This is where an author's mistakes are found, at the lines that the author wrote."""
        return cls(Contents(Code(lesson)), parts)

    def translated(self, translation: Translation) -> "RenderedLesson":
        if translation.changes_nothing():
            return self
        return RenderedLesson(TranslatedContents(Code(self.code.lesson, translation), self.contents), self.parts, self)

    def modules(self) -> Modules:
        """The Python that is published."""
        toolkit = self.code.toolkit.items()
        for_figures = {path: code for path, code in toolkit if not path.startswith(NOT_FOR_FIGURES)} | self._to_draw
        for_learners = {path: code for path, code in toolkit if not path.startswith(NOT_FOR_LEARNERS)} | self._to_draw
        return Modules(
            for_figures,
            for_learners | self._to_check,
            standard_imports(for_figures),
            list(self.drawn),
            list(self.exercises),
            editable={"hypot.vectors", *(shown.figure.module for shown in self.figures)},
        )

    def source_files(self) -> Iterator[SourceFile]:
        """All that may hold one of its messages, roughly in the order in which a learner meets them."""
        pages = [name for name in (*self.templates.loaded, "plan.html") if not (TEMPLATES / name).is_file()]
        yield from filter(None, map(self.templates.as_written, dict.fromkeys(pages)))
        for path, code in (*sorted(self._to_draw.items()), *sorted(self._to_check.items())):
            if path in self.code.own:
                yield SourceFile(path.removeprefix("hypot/"), code, by_hypot=False)
            elif is_content(path):
                yield SourceFile(path, code, by_hypot=True)
        others = files.under("hypot/build/templates/", files.read(TEMPLATES, "*.html")) | self.code.toolkit
        for path, code in (others | files.under("static/", files.read(STATIC, "js/**/*.ts"))).items():
            yield SourceFile(path, code, by_hypot=True)
