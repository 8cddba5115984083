"""A student who switches language, a class that mixes them, and a catalogue with gaps."""

import re

import pytest
from playwright.sync_api import expect

from hypot import exercises
from hypot.build.cli import main
from hypot.build.lesson import Lesson
from hypot.build.site import Build
from hypot.tools import zips
from support.instructions import INSTRUCTIONS, Reader, passage
from support.languages import fill, in_english, spanish
from support.packages import as_read
from support.pages import button, eventually, figure, more, open_without_python, readout, unfold, write

PASSAGES = ".words :is(p, li)"


class SpanishReader(Reader):
    """It finds its place by the English page, and turns what it reads back into English."""

    def __init__(self, page, english, name, quote):
        self.english = passage(english, quote)
        place = self.english.evaluate(f"found => [...document.querySelectorAll('{PASSAGES}')].indexOf(found)")
        self.page, self.words, self.figure = page, page.locator(PASSAGES).nth(place), figure(page, name)
        self.pressed = []

    def presses(self, words):
        does = button(self.english, words).get_attribute("data-does")
        self.words.locator(f"[data-does='{does}']").click()
        self.pressed.append(words)

    def clicks(self, name):
        button(self.figure, spanish(name)).click()

    def sees(self, words="", **readouts):
        super().sees(**{name: spanish(text) if text == "undefined" else text for name, text in readouts.items()})
        for _ in range(600):
            said = self.figure.locator(".description").text_content()
            if words in in_english(said) != said:
                return
            self.page.wait_for_timeout(50)
        pytest.fail(f"“{said}” does not say “{words}”")


def check(page, name, code):
    section = page.locator(f"#exercise-{name}")
    write(page, section, code)
    section.locator("[data-run]").click()
    return section.locator(".verdict")


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path()


@pytest.mark.sweep
def test_the_walkthrough_in_spanish(page, context, host, serve, site, build):
    english = context.new_page()
    open_without_python(english, serve(site), (1280, 900))
    unfold(english)
    page.bring_to_front()
    page.goto(host.url + "es/")
    unfold(page)
    pressed = 0
    for instruction in INSTRUCTIONS:
        reader = SpanishReader(page, english, instruction.figure, instruction.quote)
        instruction.follow(reader)
        pressed += len(reader.pressed)
    assert pressed == page.locator("[data-press]").count()
    for done, task in enumerate(build.original.exercises.values(), 1):
        expect(check(page, task.name, task.solution)).to_contain_text("Superado")
        expect(page.locator(".contents .progress")).to_contain_text(f" {done} de 22")


def test_a_student_switches_in_mid_lesson_and_keeps_everything(page, host, build):
    page.goto(host.url + "index.html?theme=dark#length")
    expect(check(page, "length", exercises.load("length").solution)).to_have_attribute("data-verdict", "passed")
    page.locator("section:has(#length) .answer summary").first.click()
    assert not [name for name, _ in host.log if name.startswith("es/")]
    host.log.clear()
    page.locator("#exercise-length").evaluate("task => task.scrollIntoView()")
    link = page.locator(".contents").get_by_role("link", name="Español").bounding_box()
    page.mouse.click(link["x"] + 9, link["y"] + 9)  # Playwright's own click would scroll the page first
    expect(page).to_have_url(host.url + "es/index.html?theme=dark#exercise-length")
    expect(page.locator("#exercise-length")).to_be_in_viewport()
    expect(page.locator("#exercise-length")).to_have_attribute("data-passed", re.compile(".*"))
    expect(page.locator("section:has(#length) .answer").first).to_have_attribute("open", "")
    verdict = check(page, "length", "def length(v):\n    return sqrt(v)")
    expect(verdict.locator("[lang=en]")).to_contain_text("NameError: name 'sqrt' is not defined")
    expect(verdict).to_contain_text("Todavía no")
    assert all(name.startswith(("es/", build.top.runtime)) for name, _ in host.log)


@pytest.mark.without_pyodide
def test_a_practice_reads_an_answer_as_it_is_typed_in_spanish(page, host):
    page.goto(host.url + "practice/length.html?seed=3")
    numbers = re.search(r"\((\S+),\s(\S+)\)", page.locator(".question p").first.text_content())
    page.get_by_role("link", name="Español").click()
    expect(page.locator(".question")).to_contain_text("Lanzas una bola de fuego")
    expect(page.locator(".question")).to_contain_text(numbers[0])
    x, y = (float(part.replace("−", "-")) for part in numbers.groups())
    page.locator(".box input").fill(f"{(x * x + y * y) ** 0.5:.2f} unidades".replace(".", ","))
    button(page, "Comprobar").click()
    expect(page.locator(".verdict")).to_have_attribute("data-verdict", "passed")


@pytest.mark.sweep
def test_one_mistake_in_two_languages_is_one_on_the_class_page(browser, page, host):
    task, hand_ins = exercises.load("length"), []
    for name, folder in (("Ana", "es/"), ("Ben", "")):
        with browser.new_context(service_workers="block") as theirs:
            student = theirs.new_page()
            student.goto(f"{host.url}{folder}exercise/length.html")
            for code, verdict in ((task.starter, "failed"), (task.solution, "passed")):
                expect(check(student, "length", code)).to_have_attribute("data-verdict", verdict)
            student.locator("[name=learner]").fill(name)
            content = downloaded(student, student.locator("[data-hand-in]")).read_bytes()
            hand_ins.append({"name": f"{name}.json", "mimeType": "application/json", "buffer": content})
    advice = task.mistakes[0].advice
    for folder, title, count in (("", advice, "2 of 2"), ("es/", spanish(advice), "2 de 2")):
        page.goto(f"{host.url}{folder}class.html")
        page.locator("[type=file]").set_input_files(hand_ins)
        expect(page.locator('[data-item="exercise-length"][data-result="passed"]')).to_have_count(2)
        expect(page.locator("#mistakes > li")).to_contain_text([title])
        expect(page.locator("#mistakes > li")).to_contain_text([count])


@pytest.mark.sweep
def test_the_spanish_teachers_page_makes_what_the_build_does(page, serve, build, spanish_site):
    site = build.site()
    page.goto(serve(site, prefix="/a b/").url + "es/teachers.html")
    assert zips.unzipped(downloaded(page, page.locator("[data-download=site]")).read_bytes()) == site
    page.locator("[name=part][value=plane]").check()
    assert "/a%20b/es/index.html?parts=plane" in page.locator("[name=assignment-link]").input_value()
    package = zips.unzipped(downloaded(page, page.locator("[data-download=parts]")).read_bytes())
    assert as_read(package) == as_read(spanish_site.package(["plane"]))
    page.goto(serve(package).url)
    expect(figure(page, "triangle", python="pyodide")).to_contain_text("En línea recta")


@pytest.mark.sweep
@pytest.mark.noisy
@pytest.mark.browser_context_args(service_workers="allow")
def test_spanish_works_offline(page, serve, site):
    host = serve(site, headers={"Cache-Control": "no-store"})
    page.goto(host.url + "es/part/length.html")
    eventually(page, "navigator.serviceWorker.controller")
    host.down = True
    page.goto(host.url + "es/embed/direction.html?angle=0")
    expect(figure(page, "direction")).to_contain_text("Sobre un eje")
    page.goto(host.url + "es/exercise/length.html")
    expect(check(page, "length", exercises.load("length").solution)).to_contain_text("Superado")


@pytest.mark.sweep
def test_what_a_catalogue_lacks_stays_in_english_on_a_live_page(page, serve, tmp_path):
    tags = '{{ heading(2, "a", "Part") }}{{ figure("direction") }}{{ exercise("length") }}'
    (tmp_path / "index.html").write_text(f'<title>A</title><meta name="hypot-lesson" content="a">{tags}')
    assert main(["translate", "fr", "--lesson", str(tmp_path)]) == 0
    fill(tmp_path / "locale" / "fr.po", lambda message: f"¡{message}" if message.startswith("At {angle}") else "")
    page.goto(serve(Build(Lesson(tmp_path), language="fr").site()).url)
    shown = figure(page, "direction")
    button(more(shown), "One key").click()
    expect(readout(shown, "excess")).to_have_text("0.0%")
    expect(shown.locator(".description")).to_contain_text("¡At 0° raw input")
    expect(shown.locator(".description")).to_contain_text(re.compile(r"On an axis.*seen\.$"))
    expect(shown.locator("summary [lang=en]").first).to_have_text("The math it runs")
    verdict = check(page, "length", "def length(v):\n    return sqrt(v)")
    expect(verdict.locator("code", has_text="import math")).to_be_visible()
