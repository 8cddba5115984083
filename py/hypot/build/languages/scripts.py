"""Puts translations in the place of the messages in a script's calls of static/js/tr.ts."""

import ast
import json
import re

from hypot.build.languages.messages import Message, Translate

STRING = r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
CALL = re.compile(rf"(\b(?:tr|trN|trNodes)(?:<[^(]*>)?\(\s*)({STRING}|\[\s*{STRING},\s*{STRING},?\s*\])")
COMMENT = re.compile(r"// Translators: (.*)\n.*\Z")


def translated(source: bytes, translate: Translate) -> bytes:
    text = source.decode()

    def replace(call: re.Match[str]) -> str:
        originals = tuple(map(ast.literal_eval, re.findall(STRING, call[2])))
        before = text[: call.start()]
        comment = COMMENT.search(before[-400:])
        wording = translate(Message(originals, before.count("\n") + 1, comment.groups() if comment else ()))
        return call[1] + json.dumps(wording._asdict() if len(originals) > 1 else wording.forms[0])

    return CALL.sub(replace, text).encode()
