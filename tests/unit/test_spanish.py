"""The Spanish site says all that the English does, with the same numbers, code and marks."""

import re
from collections import Counter
from html.parser import HTMLParser

import pytest

from hypot.build.languages import catalogue, scripts
from hypot.build.languages.messages import TOKEN
from hypot.build.languages.translation import CREDITS
from hypot.micropython import quick
from hypot.micropython.bytecode import archive
from hypot.paths import SOURCES, STATIC
from hypot.tools import files
from support.answers import SAMPLES
from support.languages import replies
from support.two_pythons import answers, difference, trials

ENTRIES = catalogue.read(SOURCES / "locale" / "es.po")
GLOSSARY = (SOURCES / "locale" / "es-glossary.md").read_text(encoding="utf-8")
BUTTONS = dict(re.findall(r"\| (.+) \| (.+) \|", GLOSSARY.partition("| Button | Spanish |")[2]))


def test_it_is_complete_and_holds_nothing_else(build):
    messages = {message.forms for file in build.original.source_files() for message in file.messages()}
    assert ENTRIES.keys() == messages | {CREDITS}, "run `python3 dev.py translate es`, and fill in what is new"


def test_each_message_keeps_its_numbers():
    def numbers(text):
        return Counter(re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d{3})", "", TOKEN.sub(" ", text))))

    changed = {forms[-1]: said[-1] for forms, (said, *_) in ENTRIES.items() if numbers(forms[-1]) != numbers(said[-1])}
    assert changed == {}


@pytest.mark.parametrize(("english", "spanish"), BUTTONS.items())
def test_a_sentence_names_a_button_as_the_button_does(english, spanish):
    assert ENTRIES[english,].forms == (spanish,)
    naming = re.compile(rf"([Pp]ress(es)? “?|“|under |beside |that ){english}\b")
    for forms, wording in ENTRIES.items():
        assert not naming.search(forms[-1]) or spanish in wording.forms[-1], forms


def test_no_script_has_a_sentence_outside_the_catalogue():
    for name, source in files.read(STATIC / "js", "**/*.[jt]s").items():
        text = scripts.CALL.sub("", source.decode())
        text = re.sub(
            r"/\*.*?\*/|(?<!:)//[^\n]*|new (Type|Range)?Error\([^\n]*|error: [^\n]*", "", text, flags=re.DOTALL
        )
        text = re.sub(r'"[\w ]+": \)', "", text)  # CodeMirror's own names for the phrases that it is given
        assert name.startswith("serve/") or not re.findall(r"""["'`][A-Z][a-z']+ [a-z$]+[^\n]*""", text), name


class Skeleton(HTMLParser):
    """A page's elements and its code."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.code, self.depth = Counter(), Counter(), 0
        self.feed(
            re.sub(r'<div class="poster">.*?</div>|<p class="languages">.*?</p>', "", html.decode(), flags=re.DOTALL)
        )

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        self.depth += tag in ("code", "textarea")
        if tag != "span":
            self.tags[tag, given.get("id"), given.get("data-does")] += 1

    def handle_endtag(self, tag):
        self.depth -= tag in ("code", "textarea")

    def handle_data(self, data):
        self.code.update(data.split() if self.depth else ())


def test_every_page_has_its_twin_with_the_same_elements_and_code(site):
    pages = [name for name in site if name.endswith(".html") and not name.startswith("es/")]
    assert {f"es/{name}" for name in pages} == {name for name in site if re.fullmatch(r"es/.*\.html", name)}
    for name in pages:
        english, spanish = Skeleton(site[name]), Skeleton(site[f"es/{name}"])
        assert (english.tags, english.code) == (spanish.tags, spanish.code), name
        assert "Ningún hablante nativo" in site[f"es/{name}"].decode()
        assert not re.search("[\u2060-\u2069]", site[f"es/{name}"].decode())


def test_no_english_file_holds_spanish(site):
    for name in (name for name in site if name.endswith((".html", ".js", ".json")) and not name.startswith("es/")):
        assert not re.search("Ejecutar|Comprobar|longitud", site[name].decode()), name


def test_the_class_page_names_every_mistake_in_spanish(build, spanish_site):
    def titles(lesson):
        return {mistake["title"] for task in lesson.tasks for mistake in task.get("mistakes", {}).values()}

    assert titles(spanish_site.lesson) == {ENTRIES[title,].forms[0] for title in titles(build.original)}


def test_a_spanish_package_has_every_file_that_it_names(spanish_site):
    package = spanish_site.package(["plane", "length", "nan", "uses"])
    assert "Longitud, distancia y dirección (4 partes)" in package["imsmanifest.xml"].decode()
    assert {*re.findall(r'<file href="(.*?)"', package["imsmanifest.xml"].decode()), "imsmanifest.xml"} == set(package)
    for name, top in (("index.html", "./"), ("embed/nan.html", "../")):
        text = package[name].decode()
        assert set(re.findall(r"([./]*)runtime/[0-9a-f]{12}", text)) == {top}
        assert 'class="language"' not in text


@pytest.mark.sweep
def test_micropython_speaks_spanish_as_cpython_does(build, spanish_site):
    drawn = build.original.drawn
    requests = [request for name in build.quick.figures for request, _ in trials(name, drawn[name], 12)]
    code = archive(quick.modules_of(build.quick.figures, spanish_site.lesson.modules().for_figures))
    frames = replies(spanish_site, requests)
    assert "¿Quién llega antes?".encode("unicode_escape")[-12:].decode() in frames[0]["drawing"]
    assert set(map(difference, frames, answers(code, requests))) == {""}


@pytest.mark.sweep
def test_every_answer_gets_the_same_verdict_by_the_same_rule(build, spanish_site):
    requests = [{"kind": "exercise", "exercise": sample.exercise, "code": sample.code} for sample in SAMPLES]
    for english, spanish in zip(replies(build.top, requests), replies(spanish_site, requests), strict=True):
        assert [spanish[key] for key in ("passed", "rule", "mistake")] == [
            english[key] for key in ("passed", "rule", "mistake")
        ]
        assert spanish["summary"] != english["summary"]
        assert bool(spanish["advice"]) == bool(english["advice"])
