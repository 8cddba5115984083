"""A lesson's page, rendered in one language, and all that it names."""

from collections.abc import Iterator

from hypot.build.authoring.code import KINDS, Code
from hypot.build.authoring.errors import blaming
from hypot.build.authoring.rendering import Renderer
from hypot.build.languages import language
from hypot.build.languages.extraction import SourceFile
from hypot.build.languages.translation import Translation
from hypot.build.lesson import Lesson
from hypot.build.pages import classroom, links, predicts
from hypot.build.pages.contents import Contents, TranslatedContents
from hypot.build.pages.outline import chosen_parts
from hypot.build.pages.templating import TEMPLATES, Templates, environment
from hypot.paths import STATIC
from hypot.tools import files


class Rendered:
    def __init__(self, contents: Contents, parts: str | None, original: "Rendered | None" = None) -> None:
        self.contents, self.code, self.parts = contents, contents.code, parts
        self.lesson = self.code.lesson
        self.templates = Templates(self.lesson, self.code.translation)
        self.jinja = environment(contents, self.templates)
        with self.code.importable(), blaming(set(self.lesson.own())):
            whole = Renderer(self.lesson, self.jinja, contents).outline()
            chosen = chosen_parts(parts, [part.id for part in whole.parts])
            self.is_whole = len(chosen) == len(whole.parts)
            self.outline = whole if self.is_whole else links.narrowed(whole, chosen)
            if original:
                predicts.name_as_in(original.outline, self.outline)
            left_out = {*whole.pages()} - {*self.outline.pages()}
            self.figures = [contents.embed(name) for name in contents.figures if f"embed/{name}.html" not in left_out]
            self.exercises = {
                name: task for name, task in contents.exercises.items() if f"exercise/{name}.html" not in left_out
            }
            self.cards = [card for name, card in contents.practices.items() if f"practice/{name}.html" not in left_out]
            practices = {card.name: card.practice for card in self.cards}
            self.needed = {
                "figures": contents.sources("figures", [shown.name for shown in self.figures]),
                "practice": contents.sources("practice", practices),
                "exercises": contents.sources("exercises", self.exercises),
            }
            self.tasks = list(classroom.tasks(self.outline, self.exercises, practices, (original or self).exercises))
            self.example_class = list(classroom.example_class(self.tasks, self.exercises, practices))
        self.written_in = language.of_page(whole.language, whole.direction)

    @classmethod
    def as_written(cls, lesson: Lesson, parts: str | None = None) -> "Rendered":
        """This is where an author's mistakes are found, at the lines that the author wrote."""
        return cls(Contents(Code(lesson)), parts)

    def translated(self, translation: Translation) -> "Rendered":
        if translation.changes_nothing():
            return self
        return Rendered(TranslatedContents(Code(self.lesson, translation), self.contents), self.parts, self)

    def source_files(self) -> Iterator[SourceFile]:
        """All that may hold one of its messages, roughly in the order in which a learner meets them."""
        pages = [name for name in (*self.templates.loaded, "plan.html") if not (TEMPLATES / name).is_file()]
        yield from filter(None, map(self.templates.as_written, dict.fromkeys(pages)))
        theirs = {} if self.lesson.ours else self.code.places
        content = tuple(f"hypot/{kind}/" for kind in KINDS)
        for modules in self.needed.values():
            named = {path: code for path, code in sorted(modules.items()) if path.startswith(content) or path in theirs}
            for path, code in named.items():
                yield SourceFile(path.removeprefix("hypot/") if path in theirs else path, code, path not in theirs)
        for name, page in files.read(TEMPLATES, "*.html").items():
            yield SourceFile(f"hypot/build/templates/{name}", page, True)
        yield from (
            SourceFile(path, code, True) for path, code in self.code.ours.items() if not path.startswith(content)
        )
        yield from (SourceFile(f"static/{name}", code, True) for name, code in files.read(STATIC, "js/**/*.ts").items())
