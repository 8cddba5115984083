"""`hypot translate`, which writes a language's file or brings it up to date."""

import io
from collections.abc import Iterable
from gettext import c2py
from pathlib import Path

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import write_po

from hypot import __version__
from hypot.build.languages import catalogue
from hypot.build.languages.extraction import CREDITS, SourceFile, messages_in
from hypot.build.languages.language import ENGLISH, Language
from hypot.build.lesson import Lesson
from hypot.build.output import write_whole

HEADER = """\
# Keep each {placeholder}, `code`, <code>code</code> and <tag> as it is. You may move them, and translate the words
# between a pair of tags. A message that is empty or marked fuzzy is shown in its original language."""
ABOUT_CREDITS = "Not to be translated. Say here who made this translation, and who has checked it. Each page shows it."


def _new(language: Language) -> Catalog:
    locale = language.code.replace("-", "_")
    catalog = Catalog(locale, header_comment=HEADER, project="Hypot", version=__version__, fuzzy=False)
    catalog.msgid_bugs_address = catalog.last_translator = catalog.language_team = ""  # or Babel makes people up
    catalog.revision_date = catalog.creation_date
    if (
        catalog.num_plurals == 3 and "1000000" in catalog.plural_expr
    ):  # French and its kin have a form just for millions
        is_zero_singular = not c2py(catalog.plural_expr)(0)
        catalog.mime_headers = [("Plural-Forms", f"nplurals=2; plural=(n {'>' if is_zero_singular else '!='} 1);")]
    return catalog


def _is_written(entry: Entry) -> bool:
    return bool(entry.id) and any(catalogue.as_forms(entry.string))


def _merge(catalog: Catalog, template: Catalog) -> None:
    """No translation is lost. One whose original has gone is kept at the file's end, and comes back when that does."""
    for entry in list(catalog):
        # Babel reads a fuzzy entry's earlier original as a translator's comment.
        entry.user_comments = [comment for comment in entry.user_comments if not comment.startswith("|")]
        if entry.id and entry.id not in template and not _is_written(entry):
            catalog.delete(entry.id, entry.context)  # there is nothing in it to keep, or to offer for a new message
    written = [entry for entry in (*catalog.obsolete.values(), *catalog) if _is_written(entry)]
    known = {entry.id: entry for entry in written}
    catalog.update(template, update_creation_date=False)
    for entry in catalog:
        if own := known.get(entry.id):
            entry.string, entry.flags, entry.user_comments = own.string, own.flags, own.user_comments
            entry.previous_id = []
        elif _is_written(entry):
            entry.flags.add("fuzzy")  # also where only a plural has changed, since Babel goes by the singular
        entry.flags.discard("python-format")  # Babel takes "41% faster" for one, and Poedit would then check it
    gone = [entry for entry in written if entry.id not in catalog]
    catalog.obsolete = {catalogue.as_forms(entry.id)[0]: entry for entry in gone}


def _as_file(catalog: Catalog) -> bytes:
    """Babel writes no flags at the file's end, so a fuzzy entry would come back as finished. A comment carries it."""
    for entry in catalog.obsolete.values():
        if entry.fuzzy:
            entry.user_comments.append("fuzzy")
    written = io.BytesIO()
    catalog.charset = "utf-8"
    write_po(written, catalog, width=120, include_lineno=False, include_previous=True)
    return written.getvalue().replace(b"\n# fuzzy\n#~", b"\n#, fuzzy\n#~").rstrip() + b"\n"


def update(lesson: Lesson, written_in: Language, language: Language, sources: Iterable[SourceFile]) -> Path:
    """A lesson's file leaves out what Hypot's has already, unless it has been given that message to override."""
    path = catalogue.files_in(lesson.folder).get(language.code, lesson.folder / catalogue.FOLDER / language.file)
    catalog = catalogue.parsed(path) if path.exists() else _new(language)
    hypots = {} if lesson.ours else catalogue.of_lesson(Lesson().folder, language)
    template = Catalog(catalog.locale)
    template.add(CREDITS[0], auto_comments=[ABOUT_CREDITS])
    for source in sources:
        is_needed = language.code != (ENGLISH if source.ours else written_in).code
        for message in messages_in(source):
            id = message.forms if message.forms[1:] else message.forms[0]
            if id in catalog or (is_needed and not (source.ours and message.forms in hypots)):
                blank = ("",) * catalog.num_plurals if message.forms[1:] else ""
                template.add(id, blank, [(source.name, message.line)], auto_comments=message.comments)
    _merge(catalog, template)
    write_whole(path, _as_file(catalog), path.with_suffix(".part"))
    return path
