"""One lesson in one language: what each message becomes there."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from hypot.build.languages import catalogue, direction, prose, python, scripts
from hypot.build.languages.language import ENGLISH, Language
from hypot.build.languages.messages import Message, Translate, Wording
from hypot.build.lesson import HYPOT, Lesson
from hypot.tools.cache import cached

CREDITS = ("translator-credits",)  # gettext's custom: its translation says who made the catalogue
REWRITERS = {"py": python.translated, "ts": scripts.translated}


class SourceFile(NamedTuple):
    name: str
    content: bytes
    by_hypot: bool  # or else it is the lesson's own

    def messages(self) -> list[Message]:
        return _messages(self.name.rpartition(".")[2], self.content)


@cached
def _messages(ending: str, content: bytes) -> list[Message]:
    """Found by the very rewriter that translates them, so that the two always agree."""
    found = []

    def note(message: Message) -> Wording:
        found.append(message)
        return Wording(message.forms)

    REWRITERS.get(ending, prose.translated)(content, note)
    return [message for message in found if message.forms[0]]


class Translation:
    def __init__(self, lesson: Lesson, written_in: Language, language: Language) -> None:
        self.language, self.written_in = language, written_in
        hypots, lessons = (catalogue.of_lesson(each.folder, language) for each in (HYPOT, lesson))
        self.catalogue = hypots | lessons
        self.credits = " ".join(dict.fromkeys(each[CREDITS].forms[0] for each in (lessons, hypots) if CREDITS in each))

    def original(self, by_hypot: bool) -> Language:
        return ENGLISH if by_hypot else self.written_in

    def is_foreign(self, by_hypot: bool) -> bool:
        return self.original(by_hypot).base != self.language.base

    def changes_nothing(self) -> bool:
        is_foreign = self.is_foreign(True) or self.is_foreign(False)
        return not (self.catalogue or is_foreign or self.language.direction == "rtl")

    def _wording(self, by_hypot: bool, message: Message) -> Wording:
        # A lesson that is written in this language is never looked up: a word of it may be an English word too.
        is_own = not by_hypot and self.written_in.code == self.language.code
        wording = None if is_own else self.catalogue.get(message.forms)
        if wording is None:
            wording = Wording(message.forms, left_in=self.original(by_hypot) if self.is_foreign(by_hypot) else None)
        if self.language.direction == "rtl":
            keep_order = direction.isolated if wording.left_in else direction.with_math_in_order
            wording = wording._replace(forms=tuple(map(keep_order, wording.forms)))
        return wording

    def of(self, by_hypot: bool) -> Translate:
        """For the messages of one of Hypot's files, or of one of the lesson's."""
        return partial(self._wording, by_hypot)

    def progress(self, sources: Iterable[SourceFile]) -> tuple[int, int]:
        """How many of these files' messages are translated, and how many need to be."""
        every = {message.forms for file in sources if self.is_foreign(file.by_hypot) for message in file.messages()}
        return len(every & self.catalogue.keys()), len(every)
