"""Which languages a site has, and what the build says of each."""

from hypot.build.languages import catalogue
from hypot.build.languages.language import ENGLISH, Language, named
from hypot.build.languages.translation import SourceFile, Translation
from hypot.build.lesson import HYPOT, Lesson
from hypot.tools import BuildError

ENOUGH = 95  # percent


def _is_nearly_whole(translation: Translation, sources: list[SourceFile]) -> bool:
    """The lesson's own words count apart, or Hypot's many would hide a short lesson that nobody has translated."""
    counts = (translation.progress(sources), translation.progress(file for file in sources if not file.by_hypot))
    return all(100 * done >= ENOUGH * total for done, total in counts)


def report(translation: Translation, sources: list[SourceFile]) -> list[str]:
    """A line, if there is anything to translate."""
    done, total = translation.progress(sources)
    if not total:
        return []
    code, name, _ = translation.language
    words = f"{name} ({code}): {done} of {total} messages are translated ({100 * done // total}%)."
    return [words if done == total else f"{words} The rest stay in their original language."]


def _left_out(translation: Translation, sources: list[SourceFile]) -> str:
    done, total = translation.progress(sources)
    own_done, own_total = translation.progress(file for file in sources if not file.by_hypot)
    code, name, _ = translation.language
    return (
        f"{name} ({code}) is left out: {done} of {total} messages are translated, and {own_done} of the lesson's own "
        f"{own_total}. A language is published at {ENOUGH}% of both. To see it now, add `--language {code}`."
    )


def choose_languages(
    lesson: Lesson, written_in: Language, sources: list[SourceFile], only: str | None
) -> tuple[list[Translation], list[str]]:
    """The languages, of which the first goes at the top of the site, and some lines for the author."""
    codes, said = catalogue.files_in(lesson.folder), catalogue.warnings(lesson.folder)
    if only is None:
        others = [Translation(lesson, written_in, named(code)) for code in codes if code != written_in.code]
        chosen = [Translation(lesson, written_in, written_in)]
        # The fullest first, since a narrow page's bar has room for only some.
        for translation in sorted(others, key=lambda each: -len(each.catalogue)):
            if _is_nearly_whole(translation, sources):
                chosen.append(translation)
            else:
                said.append(_left_out(translation, sources))
    else:
        wanted = named(only)
        known = sorted({written_in.code, ENGLISH.code, *codes, *catalogue.files_in(HYPOT.folder)})
        if wanted.code not in known and wanted.base not in known:
            raise BuildError(
                f"There is no translation into “{wanted.code}”. There are: {', '.join(known)}. "
                f"To start one, run `hypot translate {wanted.code}`, with the same `--lesson` if you gave one."
            )
        chosen = [Translation(lesson, written_in, written_in if wanted.code == written_in.code else wanted)]
    return chosen, said + [line for translation in chosen for line in report(translation, sources)]
