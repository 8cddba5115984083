"""Catalogues made up for tests, and a translated site's Python, run natively."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from hypot.build.cli import main
from hypot.build.languages import catalogue, direction
from hypot.build.languages.messages import TOKEN
from hypot.paths import SOURCES
from hypot.tools import files

ARABIC = "ابتثجحخدذرزسشصضطظعغفقكلمنه"
CHINESE = "向量长度距离方向速度单位帧目标敌人玩家圆边缘平根零点"
WORD = re.compile(r"[A-Za-z][A-Za-z']+")


def pseudo(message, letters=ARABIC, growth=1.4):
    """Each word in another script, and longer. Placeholders, code, tags and symbols stay."""

    def word(found):
        size = max(1, round(len(found[0]) * growth))
        return "".join(letters[ord(letter.lower()) % 26] for letter in (found[0] * 2)[:size])

    return "".join(piece if n % 2 else WORD.sub(word, piece) for n, piece in enumerate(TOKEN.split(message)))


def fill(path, translate):
    """Gives each message of a file the translation that `translate` makes of it."""
    file = catalogue.parsed(path)
    for entry in file:
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, translate(entry.msgid_plural))
        else:
            entry.msgstr = translate(entry.msgid)
    file.save(path)


def remix_in(folder, language, translate):
    """Our whole lesson as a teacher's, translated as a teacher would do it."""
    assert main(["new", str(folder), "--remix"]) == 0
    (folder / "plan.html").write_bytes((SOURCES / "plan.html").read_bytes())
    assert main(["translate", language, "--lesson", str(folder)]) == 0
    fill(folder / "locale" / f"{language}.po", translate)


ANSWERING = """
import json, sys
from hypot.learner.service import Service
from hypot.engine.session import Engine
engine, service = Engine(), Service()
replies = [(service if "kind" in request else engine).answer(json.dumps(request)) for request in json.load(sys.stdin)]
print("[" + ",".join(replies) + "]")
"""


def replies(language, requests):
    """What the modules that this language ships say to requests for frames or verdicts."""
    with tempfile.TemporaryDirectory() as folder:
        files.write(Path(folder), language.lesson.modules().for_learners)
        done = subprocess.run(
            [sys.executable, "-S", "-c", ANSWERING],
            cwd=folder,
            input=json.dumps(requests),
            capture_output=True,
            text=True,
        )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def spanish(english):
    return catalogue.read(SOURCES / "locale" / "es.po")[english,].forms[0]


def in_english(text):
    """Spanish that a figure has said, turned back by the catalogue. So each value must be in its right place."""
    text = direction.plain(text).replace("\u00a0", " ").replace("\u202f", ",")
    entries = catalogue.read(SOURCES / "locale" / "es.po").items()
    pairs = [
        pair for forms, wording in entries for pair in zip(wording.forms, forms, strict=True) if pair[0][-1] == "."
    ]
    for translated, english in sorted(pairs, key=lambda pair: -len(TOKEN.sub("", pair[0]))):
        pieces = re.split(r"\{(\w+)\}", translated)
        if len(set(pieces[1::2])) == len(pieces[1::2]):
            pattern = "".join(f"(?P<{piece}>.+?)" if n % 2 else re.escape(piece) for n, piece in enumerate(pieces))
            if found := re.search(f"{pattern}(?!\\d)", text):
                text = text.replace(found[0], english.format_map(found.groupdict()))
    return text
