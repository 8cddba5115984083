"""`hypot translate`, which writes a language's file or brings it up to date."""

from collections.abc import Iterable
from datetime import UTC, datetime
from difflib import get_close_matches
from pathlib import Path

from polib import POEntry, POFile

from hypot import __version__
from hypot.build.languages import catalogue
from hypot.build.languages.language import Language
from hypot.build.languages.translation import CREDITS, SourceFile, Translation
from hypot.build.lesson import HYPOT, Lesson
from hypot.build.output import write_whole

HEADER = """\
Keep each {placeholder}, `code`, <code>code</code> and <tag> as it is. You may move them, and translate the words
between a pair of tags. A message that is empty or marked fuzzy is shown in its original language."""
ABOUT_CREDITS = "Not to be translated. Say here who made this translation, and who has checked it. Each page shows it."


def _new(language: Language) -> POFile:
    file = POFile(wrapwidth=catalogue.WIDTH)
    file.header = HEADER
    file.metadata = {
        "Project-Id-Version": f"Hypot {__version__}",
        "PO-Revision-Date": f"{datetime.now(UTC):%Y-%m-%d %H:%M%z}",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": language.code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": language.plural_forms(),
    }
    return file


def _blank_entries(sources: Iterable[SourceFile]) -> dict[str, POEntry]:
    entries = {CREDITS[0]: POEntry(msgid=CREDITS[0], comment=ABOUT_CREDITS)}
    for source in sources:
        for message in source.messages():
            singular, plural = (*message.forms, "")[:2]
            entry = entries.setdefault(singular, POEntry(msgid=singular, msgid_plural=plural))
            entry.occurrences = list(dict.fromkeys([*entry.occurrences, (source.name, "")]))
            entry.comment = "\n".join(dict.fromkeys([*entry.comment.splitlines(), *message.comments]))
    return entries


def _fill(entry: POEntry, old: POEntry | None, plurals: int) -> None:
    """Gives a blank entry the translation of an old one. That is fuzzy if it was made for other words."""
    forms = catalogue.forms_of(old) if old else ("",)
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate(forms + ("",) * (plurals - len(forms))))
    else:
        entry.msgstr = forms[0]
    if old:
        entry.flags, entry.tcomment, entry.previous_msgid = list(old.flags), old.tcomment, old.previous_msgid
        if catalogue.originals_of(old) != catalogue.originals_of(entry):
            entry.flags, entry.previous_msgid = ["fuzzy"], old.msgid


def update(lesson: Lesson, translation: Translation, sources: list[SourceFile]) -> Path:
    """No translation is lost. One whose original has gone is kept at the file's end, and comes back when that does."""
    language = translation.language
    path = catalogue.files_in(lesson.folder).get(language.code, lesson.folder / catalogue.FOLDER / language.file)
    file = catalogue.parsed(path) if path.exists() else _new(language)
    present = {entry.msgid for entry in file if not entry.obsolete}
    # A file leaves out what needs no translation, and what Hypot's file has. An entry that it has already stays.
    inherited = {} if lesson.folder == HYPOT.folder else catalogue.of_lesson(HYPOT.folder, language)
    needed = {
        message.forms[0]
        for source in sources
        if translation.original(source.by_hypot).code != language.code
        for message in source.messages()
        if not (source.by_hypot and message.forms in inherited)
    }
    entries = {id: entry for id, entry in _blank_entries(sources).items() if id in needed | present | {*CREDITS}}
    worked_on = [entry for entry in file if entry.tcomment or any(catalogue.forms_of(entry))]
    written = {entry.msgid: entry for entry in sorted(worked_on, key=lambda entry: not entry.obsolete)}
    gone = {id: entry for id, entry in written.items() if id not in entries}
    plurals = catalogue.plural_rule(file, path)[0]
    for id, entry in entries.items():
        alike = [id] if id in written else get_close_matches(id, gone, 1)
        _fill(entry, written[alike[0]] if alike else None, plurals)
    for entry in gone.values():
        entry.obsolete, entry.previous_msgid = True, None
    file[:] = [*entries.values(), *gone.values()]
    file.metadata["Content-Type"] = "text/plain; charset=utf-8"
    write_whole(path, str(file).encode(), path.with_suffix(".part"))
    return path
