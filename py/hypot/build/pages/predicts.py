"""A Predict is saved under a name that static/js/page/predict.ts makes of its words. So a translated one has those."""

import re

from markupsafe import Markup

from hypot.build.pages.outline import Outline

PREDICT = '<div class="predict"'
QUESTION = re.compile(r"<p>(.*?)</p>", re.DOTALL)
ANSWER = re.compile(r'<details class="answer[^>]*>\s*<summary>(.*?)</summary>', re.DOTALL)


def _words(predict: str) -> str:
    texts = [*QUESTION.findall(predict)[:1], *ANSWER.findall(predict)]
    return ",".join(Markup(text).striptags() for text in texts)


def name_as_in(original: Outline, translated: Outline) -> None:
    pairs = zip((original.opening, *original.parts), (translated.opening, *translated.parts), strict=True)
    for written, part in pairs:
        part.html, *predicts = str(part.html).split(PREDICT)
        for first, predict in zip(str(written.html).split(PREDICT)[1:], predicts, strict=True):
            part.html += f'{PREDICT} data-original="{Markup.escape(_words(first))}"{predict}'
