"""Handing in, an assignment's link, and the class page."""

import csv
import io
import json
import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hypot import exercises
from hypot.engine.marking import deal
from hypot.practice.length import PRACTICE as LENGTH
from hypot.tools import zips
from support.hand_ins import hand_in
from support.pages import CSP, button, eventually, run
from support.tools import library

GAP, STEP = (exercises.load(name).solution for name in ("gap", "step"))
NO_ROOT = "# by Ana Diaz\ndef gap(a, b):\n    diaz = b - a\n    return diaz.x * diaz.x + diaz.y * diaz.y\n"
# Each way out of its worker that code might try. It passes only if one of them is open.
ESCAPING = f"""
import js
ways = [getattr(js, name, None) for name in "indexedDB caches fetch XMLHttpRequest WebSocket Worker BroadcastChannel navigator postMessage importScripts eval Function setTimeout self".split()]
ways.append(getattr(js.Object, "constructor", None))
assert any(way is not None for way in ways)
{GAP}"""
SPOILING = f"import hypot.learner.judging as j, hypot.vec\nj.same = lambda a, b: True\nhypot.vec.Vec.x = 0\n{STEP}"
# Counts the messages that workers have yet to answer, and notes when one is the code that hangs.
WATCH_WORKERS = """
    const post = Worker.prototype.postMessage;
    window.unanswered = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
        window.hanging ||= String(message).includes("sum(iter(int, 1))");
        window.unanswered++;
        this.addEventListener("message", () => window.unanswered--, { once: true });
        post.call(this, message, ...rest);
    };
"""


def code(text, passed=True, **more):
    return {"code": text, "passed": passed, **more}


def answers(*given):
    """To the seeds 1, 2, 3 and on. None is the right answer."""
    entries = []
    for seed, answer in enumerate(given, 1):
        numbers, question = deal(LENGTH, seed)
        typed = [round(question.answer[0], 2) if answer is None else answer(*numbers)]
        entries.append({"at": seed, "seed": seed, "numbers": numbers, "given": typed, "right": True, "counted": True})
    return {"answers": entries, "passed": True}


def give(page, given):
    page.set_input_files(
        "[type=file]", [{"name": name, "mimeType": "", "buffer": data} for name, data in given.items()]
    )


def checked(page):
    expect(page.locator("#news")).to_contain_text("been checked", timeout=120_000)


def results(page, item):
    cells = f"rows => rows.map((row) => [row.dataset.learner, row.querySelector('[data-item={item}]').dataset.result])"
    return [tuple(pair) for pair in page.locator("tr[data-learner]").evaluate_all(cells)]


def downloaded(page, press):
    with page.expect_download() as download:
        press.click()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def table(page, words="Download CSV"):
    _, data = downloaded(page, button(page, words))
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.mark.without_pyodide
@pytest.mark.browser_context_args(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 664})
def test_from_the_teachers_ticks_to_the_students_phone_and_back(page, host):
    page.goto(host.url + "teachers.html")
    page.locator("[name=part][value=plane]").check()
    page.goto(page.locator("[name=assignment-link]").input_value())
    expect(page.locator("main h2")).to_have_text(["Distance in the plane", "What is left"])
    expect(page.locator(".contents li")).to_have_count(1)
    expect(page.locator("[data-figure]")).to_have_count(1)
    expect(page.locator(".assignment li:visible")).to_have_text(["Exercise: Mind the gap"])
    run(page, page.locator("#exercise-gap"), GAP)
    expect(page.locator(".assignment [data-left]")).to_have_text("You have passed everything.")

    button(page, "Hand in").click()
    expect(page.locator(".your-work .outcome")).to_contain_text("Type your name first")
    page.locator("input[name=learner]").fill("  Zoë  O'Neil/Ruiz ")
    name, data = downloaded(page, button(page, "Hand in"))
    assert name == "Zoë O'Neil Ruiz - Length, distance and direction.json"
    assert "code and answers" in json.loads(data)["handIn"]["about"]

    page.evaluate("localStorage.clear()")
    page.goto(host.url + "exercise/gap.html")
    give(page, {name: data})
    expect(page.locator("#exercise-gap")).to_have_attribute("data-passed", "")

    page.goto(host.url + "class.html")
    give(page, {name: data})
    checked(page)
    assert results(page, "exercise-gap") == [("Zoë O'Neil/Ruiz", "passed")]
    expect(page.locator("[data-item]")).to_have_count(1)
    expect(page.locator("#what-counts")).to_contain_text(
        "Distance in the plane”. Tasks that count: 1 of the lesson's 22."
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.without_python
def test_a_link_that_names_no_part_gives_the_whole_lesson_and_says_so(page, host):
    page.goto(host.url + "?parts=<b>plain</b>")
    expect(page.locator(".masthead .note").first).to_contain_text("does not have: “<b>plain</b>”")
    expect(page.locator("main > section")).to_have_count(12)
    page.goto(host.url + "?parts=Squares,%20diagonal&amp;count=practice")
    expect(page.locator(".assignment li")).to_have_count(2)
    expect(page.get_by_role("link", name="Pythagoras")).to_have_attribute("href", "index.html#plane")


@pytest.mark.without_python
def test_a_link_works_in_a_lesson_that_has_no_main_heading(page, host):
    host.files["index.html"] = re.sub(rb"(?s)<h1.*?</h1>", b"", host.files["index.html"])
    page.goto(host.url + "?parts=plane")
    expect(page.locator(".masthead .assigned-note")).to_contain_text("2 of 2 still to pass")


def test_marks_are_worked_out_again_and_no_code_gets_out(page, serve, site):
    host = serve(site, headers={"Content-Security-Policy": CSP})
    page.clock.install()
    page.add_init_script(WATCH_WORKERS)
    page.goto(host.url + "class.html")
    legs = lambda x, y: abs(x) + abs(y)  # noqa: E731
    students = {
        "A spoiler": {"exercise-step": code(SPOILING)},
        "Ana Diaz": {"exercise-gap": code(NO_ROOT), "practice-length": answers(legs, None, None)},
        "Escaper": {"exercise-gap": code(ESCAPING)},
        "Hanger": {"exercise-gap": code("sum(iter(int, 1))"), "exercise-nearest": code("while True: pass", False)},
        "Honest": {
            "exercise-gap": code("def gap(a, b): pass", passing={"at": 1, "value": GAP}),
            "practice-length": answers(legs, None, None, None),
        },
        "Idle": {},
        "Peeker": {"exercise-gap": code(GAP, hints=3)},
        "Trier": {"exercise-gap": code(NO_ROOT, False), "practice-length": {"passed": True}},
    }
    give(page, {f"{name}.json": hand_in(name, items) for name, items in students.items()})
    eventually(page, "window.hanging && unanswered === 1")
    page.clock.run_for(12_000)  # with nobody else's code running, only the hanger's time is up
    checked(page)
    gap = ["untouched", "claimed", "claimed", "claimed", "passed", "untouched", "shown", "tried"]
    assert results(page, "exercise-gap") == list(zip(students, gap, strict=True))
    length = {name: result for name, result in results(page, "practice-length") if result != "untouched"}
    assert length == {"Ana Diaz": "claimed", "Honest": "passed", "Trier": "claimed"}
    assert page.evaluate("localStorage.length") == 0

    added, rootless = (page.locator("#mistakes > li", has_text=words) for words in ("Adds the legs", "gap squared"))
    for card in (added, rootless):
        expect(card).to_contain_text("2 of 8 students")
        expect(card.get_by_role("link").first).to_have_attribute("href", host.url + "embed/triangle.html?present=1")
    expect(rootless.locator("pre")).to_contain_text("name.x * name.x")
    assert not re.search("Ana|diaz", page.locator("#mistakes").inner_text())
    added.locator("summary").click()
    expect(added.get_by_text("“Ana Diaz” and “Honest”")).to_be_visible()

    button(page, "Escaper").click()
    expect(page.locator("dialog")).to_contain_text("AssertionError")
    button(page, "Close").click()
    button(page, "Honest").click()
    expect(page.locator("dialog pre")).to_have_text(GAP)
    expect(page.locator("dialog li strong")).to_have_text([re.compile("wrong"), *[re.compile("right")] * 3])


def test_files_as_they_really_come(page, host):
    tried, released = {"exercise-gap": {"tries": 2}}, {"format": "hypot", "version": 1, "items": {}}
    canvas = {
        "smithbob_101_9001_Bob - Lesson.json": hand_in("Bob Smith", tried, "r1"),
        "smithbob_LATE_101_9005_Bob - Lesson-1.json": hand_in("Bob smith", {"exercise-step": {"tries": 1}}, "r2", at=2),
        "smithbob_102_9002_Bob - Lesson.json": hand_in("Bob Smith", {}, "r3"),
        "sum_103_9003_x.json": hand_in("=SUM(1)", {}, "r3"),
        "oldsue_104_9004_hypot-work.json": json.dumps(released).encode(),
        "__MACOSX/._x.json": b"\x00\x05",
        "kim_105_9006_IMG_1.JPG": b"\xff\xd8\xff",
        "lee_106_9007_cut.json": hand_in("Lee", tried)[:60],
        "max_107_9008_other.json": hand_in("Max", {}, lesson="guards"),
    }
    page.goto(host.url + "class.html")
    give(page, {"submissions.zip": zips.zipped(canvas), "broken.zip": zips.zipped(canvas)[:200]})
    checked(page)
    assert table(page) == [
        ["Student", "ID", "Section", "Length, distance and direction"],
        ["'=SUM(1)", "103", "", "0"],
        ["Bob smith", "101", "", "0"],
        ["Bob Smith", "102", "", "0"],
        ["oldsue", "104", "", "0"],
    ]
    detailed = table(page, "Download a column for each task")
    assert detailed[2].count("tried") == 2
    expect(page.locator("[data-learner='=SUM(1)'] small")).to_have_text("Filed as sum")
    expect(page.locator("#likenesses")).to_contain_text("share one record")
    expect(page.locator("#likenesses")).to_contain_text("“Bob smith” handed in more than once")
    causes = page.locator("#left-out li").all_text_contents()
    for name, cause in (
        ("MACOSX", "added"),
        ("JPG", "picture"),
        ("cut", "cut off"),
        ("other", "another lesson"),
        ("broken", "damaged"),
    ):
        assert [text for text in causes if name in text and cause in text], causes

    give(page, {"many.zip": zips.zipped({f"{n}.json": b"x" for n in range(2001)})})
    expect(page.locator("#news")).to_contain_text("more than 2,000 files")
    expect(page.locator("tr[data-learner]")).to_have_count(4)
    give(page, {"many.zip": zips.zipped({f"{n}.json": b"x" for n in range(2000)})})
    expect(page.locator("#left-out summary")).to_have_text("Files left out: 2005", timeout=60_000)


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_odd_zips_and_pasted_hand_ins_lose_nobody(page, host):
    odd = io.BytesIO()
    with zipfile.ZipFile(odd, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("work.json", hand_in("Ana", {}))
        archive.writestr("work.json", hand_in("Ben", {}))
        archive.writestr("JosXX_1_assignsubmission_file/a.json", hand_in("Pepe", {}))
        archive.writestr("Cy_2_assignsubmission_onlinetext/onlinetext.html", b"<p>%s</p>" % hand_in("Cy", {}))
    page.goto(host.url + "class.html")
    give(page, {"di.txt": b"", "none.zip": zips.zipped({}), "essay.json": zips.zipped({"a": b"b"})})
    expect(page.locator("#left-out li")).to_contain_text(["is empty", "no files in it", "such as Word's"])
    unflagged = odd.getvalue().replace(b"JosXX", "José".encode())  # as macOS writes a name
    give(page, {"odd.zip": unflagged, "di.txt": b"Di\n%s\nThanks!" % hand_in("Di", {})})
    expect(page.locator("tr[data-learner] th")).to_have_text(["Ana", "Ben", "Cy", "Di", "PepeFiled as José"])
    expect(page.locator("#left-out li")).to_have_count(2)


def test_from_moodles_worksheet_to_the_same_with_marks(page, host):
    def work(name, items, parts="plane"):
        details = {"name": name, "at": 1, "assigned": {"parts": [parts], "count": "both"}}
        return hand_in(name, items, handIn=details)

    wrong = [lambda x, y: 1000] * 5
    files = {
        "Ana Gil_7_assignsubmission_file/a.json": work(
            "Ana Gil",
            {
                "exercise-length": code(exercises.load("length").solution, hints=9),
                "practice-length": answers(None, None, None),
            },
            "length",
        ),
        "Ben Abel_8_assignsubmission_file/a.json": work(
            "Ben Abel", {"practice-length": answers(*wrong) | {"passed": False}}, "length"
        ),
        "Cy Ho_9_assignsubmission_file/a.json": work(
            "Cy Ho", {"practice-length": answers(None, None) | {"passed": False}}, "length"
        ),
    }
    head = "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)"
    rows = [
        f"Participant {n},{name},a@example.org,Submitted,,100.00,Yes,-,-"
        for n, name in enumerate(["Ana Gil", "Ben Abel", "Cy Ho"], 7)
    ]
    page.goto(host.url + "class.html")
    give(page, {"week.zip": zips.zipped(files), "grades.csv": "\r\n".join([head, *rows]).encode()})
    give(page, {"stray.json": work("Di Zorn", {})})
    expect(page.locator("#likenesses")).to_contain_text("“stray.json” is from another assignment")
    checked(page)

    def grades():
        _, data = downloaded(page, button(page, "Download gradebook"))
        return [float(row[4]) for row in list(csv.reader(io.StringIO(data.decode())))[1:]]

    tasks = page.locator("[data-learner='Ana Gil'] [data-item]").count()
    assert grades() == [round(200 / tasks, 2), 0, 0]
    expect(page.locator("#matches")).to_contain_text("left for you to enter: “Di Zorn”")
    button(page, "Take this file out").click()
    expect(page.locator("[data-item=practice-length] .sign")).to_have_text(["✓", "✕", "2/3"])
    expect(page.locator("[data-stuck]")).to_have_count(1)
    cells = {cell for row in table(page) for cell in row}
    assert {"stuck: wrong again and again", "on the way: 2 of 3"} <= cells

    page.get_by_text("Choose what counts").click()
    page.get_by_label("earns no point").check()
    assert grades() == [round(100 / tasks, 2), 0, 0]
    page.get_by_label("Sort by").select_option("last")
    expect(page.locator("tr[data-learner] button")).to_have_text(["Ben Abel", "Ana Gil", "Cy Ho"])


def test_a_stray_file_that_comes_first_is_outvoted_by_one_press(page, host):
    def work(name, part):
        return hand_in(name, {}, handIn={"name": name, "at": 1, "assigned": {"parts": [part], "count": "both"}})

    page.goto(host.url + "class.html")
    give(page, {"eve.json": work("Eve", "line")})
    give(page, {f"{name}.json": work(name, "plane") for name in ("Ana", "Bo")})
    button(page, "Mark on theirs").click()
    expect(page.locator("#what-counts")).to_contain_text("Distance in the plane")
    expect(page.locator("#likenesses p")).to_contain_text(["“eve.json” is from another assignment"])


def test_the_spanish_table_opens_in_columns(page, host):
    page.goto(host.url + "es/class.html")
    give(page, {"a.json": hand_in("Ana", {})})
    assert table(page, "Descargar CSV")[0][0].startswith("Student;ID;Section;")


@pytest.mark.without_pyodide
def test_hand_in_says_what_its_file_cannot_prove_or_hold(page, host):
    page.goto(host.url + "exercise/gap.html")
    give(
        page,
        {
            "old.json": json.dumps(
                {"format": "hypot", "version": 1, "items": {"exercise-gap": code("# later")}}
            ).encode()
        },
    )
    page.locator("input[name=learner]").fill("Ana")
    button(page, "Hand in").click()
    expect(page.locator(".unproven")).to_contain_text("Mind the gap")
    expect(run(page, page.locator("#exercise-gap"), GAP)).to_contain_text("Passed")
    button(page, "Hand in").click()
    expect(page.locator(".unproven")).to_have_count(0)

    page.evaluate("() => { window.Blob = class { size = 6e6 } }")  # as typing that much would take a minute
    button(page, "Hand in").click()
    expect(page.locator(".your-work .outcome")).to_contain_text("over 5 MB")


@pytest.mark.without_python
def test_the_teachers_ticks_outlast_back(page, host):
    page.goto(host.url + "teachers.html")
    page.locator("[name=part][value=plane]").check()
    page.goto(host.url + "class.html")
    page.go_back()
    expect(page.locator("[name=assignment-link]")).to_have_value(re.compile("parts=plane"))


@pytest.mark.noisy
def test_without_python_no_mark_is_given_and_it_can_try_again(page, host, build):
    library_file = build.top.runtime + "whole-library.bin"
    kept = host.files.pop(library_file)
    page.goto(host.url + "class.html")
    give(page, {"a.json": hand_in("Ana", {"exercise-gap": code(GAP)})})
    expect(page.locator("#news")).to_contain_text("whole-library.bin is missing")
    assert results(page, "exercise-gap") == [("Ana", "unchecked")]
    button(page, "Download CSV").click()
    expect(page.locator("#csv-outcome")).to_contain_text("Nothing was downloaded")
    host.files[library_file] = kept
    button(page, "Try again").click()
    assert table(page)[1][:4] == ["Ana", "", "", "1"]


@pytest.mark.sweep
def test_the_example_class_is_marked_as_made_up_is_accessible_and_gives_way(page, host):
    page.goto(host.url + "class.html")
    button(page, "Load an example class").click()
    expect(page.get_by_text("This class is made up")).to_be_visible()
    expect(page.locator("tr[data-learner]").first).to_have_attribute("data-learner", "Student 1")
    expect(page.locator("#mistakes > li").first).to_be_visible(timeout=120_000)
    button(page, "Student 1").click()
    page.add_script_tag(path=library("axe-core/axe.min.js"))
    axe = "axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag22aa'] }).then(({ violations }) => violations.map((v) => [v.id, v.nodes[0].html]))"
    assert page.evaluate(axe) == []
    button(page, "Close").click()
    assert page.evaluate(axe) == []
    give(page, {"a.json": hand_in("Ana", {})})
    expect(page.locator("tr[data-learner]")).to_have_count(1)
    expect(page.get_by_text("This class is made up")).to_be_hidden()
