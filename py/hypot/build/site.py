"""The whole site, in memory.

*.html, part/, embed/, exercise/, practice/    pages: never cached without asking
runtime/HASH/                                  what only a new Pyodide, PyScript or editor changes
app/HASH/                                      the lesson's own code and style
embed.js, service-worker.js
files.json, scorm-pages.zip                    from which the teachers' page makes its downloads
es/                                            another language: all of that again, but the runtime
"""

from collections.abc import Collection

from hypot.build.app import App
from hypot.build.errors import near
from hypot.build.language_site import LanguageSite
from hypot.build.languages.choosing import choose_languages
from hypot.build.lesson import HYPOT, Lesson
from hypot.build.new import is_copy
from hypot.build.rendering.rendered_lesson import RenderedLesson
from hypot.build.rendering.templating import compact
from hypot.build.runtime.folder import runtime_folder
from hypot.micropython import quick
from hypot.tools import background
from hypot.tools.files import Files
from hypot.tools.zips import zipped


class Build:
    def __init__(
        self, lesson: Lesson = HYPOT, draft: bool = False, parts: str | None = None, language: str | None = None
    ) -> None:
        """A draft behaves alike, and is quicker to make again. `parts` and `language` are as their flags give them."""
        runtime = background.submit(runtime_folder)
        self.lesson, self.date = lesson, lesson.changed()
        self.original = original = RenderedLesson.as_written(lesson, parts)
        translations, self._about_languages = choose_languages(
            lesson, original.written_in, list(original.source_files()), language
        )
        apps = [App(original.translated(each), each, runtime, draft) for each in translations]
        # Decided once for every language, as a translation changes only texts.
        self.quick = quick.prepare(original.modules().for_figures, original.drawn)
        runtime.result()
        folders = {each.language: f"{each.language.code}/" for each in translations} | {translations[0].language: ""}
        self.languages = [LanguageSite(app, folders, self.quick.figures) for app in apps]
        self.top = self.languages[0]

    def report(self) -> list[str]:
        """What an author should know of it."""
        lines = [f"Built the lesson, “{self.original.outline.title}”, from {near(self.lesson.page)}"]
        lines += self.original.warnings
        if is_copy(self.lesson.folder, self.original.name):
            lines.append(f"Its work is saved as “{self.original.name}”. If it is a copy, change its hypot-lesson.")
        for name, why in self.quick.waiting.items():
            kind, _, short_name = name.rpartition("/")
            lines.append(f"The {kind or 'figure'} {short_name} waits for Pyodide: {why}")
        return lines + self._about_languages

    def site(self) -> Files:
        site = {".nojekyll": b""}
        for language in self.languages:
            site |= language.files()
        sizes = {name: len(content) for name, content in site.items()}
        return site | {"files.json": compact({"date": self.date, "sizes": sizes}).encode()}

    def scorm(self, parts: Collection[str] = (), count: str = "code") -> bytes:
        return zipped(self.top.package(parts, count), date=self.date)
