"""One lesson in one language: what each message becomes there, and how many are translated."""

from collections.abc import Iterable
from functools import partial

from hypot.build.languages import catalogue, marks
from hypot.build.languages.extraction import CREDITS, SourceFile, messages_in
from hypot.build.languages.language import ENGLISH, Language
from hypot.build.languages.messages import Message, Translate, Wording
from hypot.build.lesson import Lesson
from hypot.paths import SOURCES


class Translation:
    def __init__(self, lesson: Lesson, written_in: Language, language: Language) -> None:
        self.language, self.written_in = language, written_in
        hypots, lessons = (catalogue.of_lesson(folder, language) for folder in (SOURCES, lesson.folder))
        self.catalogue = hypots | lessons
        self.credits = " ".join(dict.fromkeys(each[CREDITS].forms[0] for each in (lessons, hypots) if CREDITS in each))

    def is_foreign(self, ours: bool) -> bool:
        """Whether Hypot's words, or else the lesson's own, are written in another language than this."""
        return (ENGLISH if ours else self.written_in).base != self.language.base

    def changes_nothing(self) -> bool:
        return not (
            self.catalogue or self.is_foreign(True) or self.is_foreign(False) or self.language.direction == "rtl"
        )

    def _is_own(self, ours: bool) -> bool:
        """A lesson that is written in this language is never looked up: a word of it may be an English word too."""
        return not ours and self.written_in.code == self.language.code

    def leaves_alone(self, ours: bool) -> bool:
        return self._is_own(ours) and self.language.direction == "ltr"

    def _wording(self, ours: bool, message: Message) -> Wording:
        wording = None if self._is_own(ours) else self.catalogue.get(message.forms)
        if wording is None and self.is_foreign(ours):
            mark = marks.HYPOTS if ours else marks.LESSONS
            return Wording(tuple(mark + form + marks.CLOSE for form in message.forms))
        wording = wording or Wording(message.forms)
        if self.language.direction == "rtl":
            return wording._replace(forms=tuple(map(marks.isolated, wording.forms)))
        return wording

    def of(self, ours: bool) -> Translate:
        """For the messages of one of Hypot's files, or of one of the lesson's."""
        return partial(self._wording, ours)

    def progress(self, sources: Iterable[SourceFile]) -> tuple[int, int]:
        """How many messages are translated, and how many need to be."""
        if not (self.is_foreign(True) or self.is_foreign(False)):
            return 0, 0
        every = {message.forms for file in sources if self.is_foreign(file.ours) for message in messages_in(file)}
        return len(every & self.catalogue.keys()), len(every)

    def report(self, sources: Iterable[SourceFile]) -> str:
        done, total = self.progress(sources)
        if not total:
            return ""
        words = f"{self.language.name} ({self.language.code}): {done} of {total} messages are translated"
        words += f" ({100 * done // total}%)."
        return words if done == total else f"{words} The rest stay in their original language."
