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
        comment = COMMENT.search(text[max(0, call.start() - 400) : call.start()])
        forms, rule, _ = translate(Message(originals, comment.groups() if comment else ()))
        return call[1] + json.dumps({"forms": forms, "rule": rule} if len(originals) > 1 else forms[0])

    return CALL.sub(replace, text).encode()
