"""The whole site, in memory.

*.html, part/, embed/, exercise/, practice/                       pages: never cached without asking
runtime/HASH/                                                     what only a new Pyodide, PyScript or editor changes
app/HASH/                                                         the lesson's own code and style
embed.js, service-worker.js, kit.json, downloads/
es/                                                               another language: all of that again, but the runtime
"""

from functools import cached_property

from hypot.build.authoring.errors import near
from hypot.build.authoring.linked import Linked
from hypot.build.authoring.page import META
from hypot.build.edition import Edition, Shared
from hypot.build.languages import catalogue
from hypot.build.languages.language import Language, named
from hypot.build.languages.translation import Translation
from hypot.build.lesson import Lesson
from hypot.build.new import is_copy
from hypot.build.pages.templating import compact
from hypot.build.rendered import Rendered
from hypot.build.runtime import folder as runtime
from hypot.micropython import quick
from hypot.tools import BuildError, files
from hypot.tools.files import Files

SCORM_ZIP, SITE_ZIP, KIT = "downloads/hypot-scorm.zip", "downloads/hypot-site.zip", "kit.json"


def languages_of(lesson: Lesson, written_in: Language, only: str | None) -> list[Language]:
    """The first is at the top of the site. A lesson has its own, and one for each catalogue in its folder."""
    others = [named(code) for code in catalogue.files_in(lesson.folder) if code != written_in.code]
    if only is None:  # the fullest first, since a narrow page's bar has room for only some
        others.sort(key=lambda language: -len(Translation(lesson, written_in, language).catalogue))
        return [written_in, *others]
    wanted = named(only)
    known = sorted({written_in.code, "en", *(each.code for each in others), *catalogue.files_in(Lesson().folder)})
    if wanted.code not in known and wanted.base not in known:
        raise BuildError(
            f"There is no translation into “{wanted.code}”. There are: {', '.join(known)}. To start one, run "
            f"`hypot translate {wanted.code}{'' if lesson.ours else f' --lesson {near(lesson.folder)}'}`."
        )
    return [written_in if wanted.code == written_in.code else wanted]


def quick_start(original: Rendered) -> quick.Quick:
    """Decided once, for every language: a translation changes only texts."""
    sources = original.code.shipped() | original.needed["figures"] | original.needed["practice"]
    drawn = {shown.name: shown.figure for shown in original.figures}
    with original.code.importable():
        return quick.prepare(sources, drawn | {f"practice/{card.name}": card.practice for card in original.cards})


class Build(Edition):
    """The language at the top of the site, with the others beside it."""

    def __init__(
        self, lesson: Lesson | None = None, draft: bool = False, parts: str | None = None, language: str | None = None
    ) -> None:
        """A draft behaves alike, and is quicker to make again. `parts` and `language` are as their flags give them."""
        lesson = lesson or Lesson()
        date, runtime_files = lesson.changed(), runtime.runtime()
        original = Rendered.as_written(lesson, parts)
        first, *others = languages = languages_of(lesson, original.written_in, language)
        self.translations = [Translation(lesson, original.written_in, each) for each in languages]
        linked = Linked(lesson.folder, original.outline)
        about_files = [*linked.warnings, *catalogue.warnings(lesson.folder)]
        self.warnings = [*original.contents.warnings, *(f"Warning: {warning}" for warning in about_files)]
        self.name = "" if lesson.ours else original.outline.meta[META]
        shared = Shared(
            original,
            self.name,
            date,
            draft,
            runtime_files,
            runtime_folder=f"runtime/{files.digest(runtime_files)}/",
            linked=linked.files,
            quick=quick_start(original),
            folders={first: ""} | {each: f"{each.code}/" for each in others},
        )
        super().__init__(shared, self.translations[0])

    @cached_property
    def editions(self) -> list[Edition]:
        return [self, *(Edition(self.shared, translation) for translation in self.translations[1:])]

    def report(self) -> list[str]:
        """What an author should know of it."""
        source = near(self.lesson.folder / "index.html")
        whose = "Hypot's own lesson" if self.lesson.ours else "the lesson"
        lines = [f"Built {whose}, “{self.shared.original.outline.title}”, from {source}", *self.warnings]
        if is_copy(self.lesson.folder, self.name):
            lines.append(f"Its work is saved as “{self.name}”. If it is a copy, change its {META}.")
        for name, why in self.quick.waiting.items():
            kind, _, short_name = name.rpartition("/")
            lines.append(f"The {kind or 'figure'} {short_name} waits for Pyodide: {why}")
        reports = (translation.report(self.shared.original.source_files()) for translation in self.translations)
        return lines + list(filter(None, reports))

    def hostable(self, downloads: bool) -> Files:
        site = {".nojekyll": b""}
        for edition in self.editions:
            site |= edition.own_files(downloads)
        sizes = {name: len(content) for name, content in site.items()}
        kits = [edition.folder + KIT for edition in self.editions]
        for edition, name in zip(self.editions, kits, strict=True):
            whole_kit = {**edition.kit, "folder": edition.folder, "site": sizes, "others": kits, "date": self.date}
            site[name] = compact(whole_kit).encode()
        return site

    @cached_property
    def downloads(self) -> Files:
        """The zip of the site cannot hold itself, so there the teachers' page puts both downloads together."""
        packages = {edition.folder + SCORM_ZIP: edition.scorm() for edition in self.editions}
        return packages | {SITE_ZIP: files.zipped(self.hostable(downloads=False), date=self.date)}

    def site(self) -> Files:
        return self.hostable(downloads=True) | self.downloads
