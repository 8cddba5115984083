"""Finding messages with Babel. Its extractors are the build's own rewriters, so both see just the same ones."""

import io
from collections.abc import Callable
from functools import lru_cache, partial
from typing import IO, Any, NamedTuple

from babel.messages.extract import extract

from hypot.build.languages import prose, python, scripts
from hypot.build.languages.catalogue import as_forms
from hypot.build.languages.messages import Message, Translate, Wording

CREDITS = ("translator-credits",)  # gettext's custom: its translation says who made the catalogue
REWRITERS = {"py": python.translated, "ts": scripts.translated}


class SourceFile(NamedTuple):
    name: str
    content: bytes
    ours: bool  # it is Hypot's, and so in English


def _extractor(rewrite: Callable[[bytes, Translate], bytes], file: IO[bytes], *_: Any, options: Any) -> list[Any]:
    found = []

    def note(message: Message) -> Wording:
        found.append((message.line, "ngettext" if message.forms[1:] else "_", message.forms, list(message.comments)))
        return Wording(message.forms)

    rewrite(file.read(), note)
    return found


@lru_cache(maxsize=1024)
def messages_in(source: SourceFile) -> list[Message]:
    rewrite = REWRITERS.get(source.name.rpartition(".")[2], prose.translated)
    found = extract(partial(_extractor, rewrite), io.BytesIO(source.content))
    return [Message(as_forms(forms), line, comments) for line, forms, comments, _ in found]
