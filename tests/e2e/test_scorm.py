"""Packages in a course system: `scorm-again`, two frames up. tests/js/course.test.ts has the rules for marks."""

import json
import re

import pytest
from playwright.sync_api import expect

from hypot.exercises import load
from hypot.tools import files
from support.pages import button, figure, more, run
from support.tools import library

PAUSE = 600  # milliseconds: more than two of the glances that count as reading
# `stored` is what a commit has made safe.
PLAYER = """<!doctype html><title>Course</title><script src="scorm12.js"></script>
<script>
API = new Scorm12API({ logLevel: 5 });
API.loadFromJSON(JSON.parse(decodeURIComponent(location.search.slice(1))), "cmi");
[errors, refusing, stored, finished] = [[], false, undefined, false];
for (const name of ["LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
  const real = API[name].bind(API);
  API[name] = (...given) => {
    if (refusing && name === "LMSCommit") return "false";
    const result = real(...given);
    if (API.LMSGetLastError() !== "0") errors.push([name, ...given]);
    if (name === "LMSCommit") stored = API.renderCMIToJSONObject().cmi;
    finished ||= name === "LMSFinish";
    return result;
  };
}
</script><iframe src="wrapper.html" width="1200" height="850"></iframe>"""
WRAPPER = '<!doctype html><title>Player</title><iframe src="package/index.html" width="1150" height="800"></iframe>'


@pytest.fixture
def course(page, serve, build, site):
    def upload(*parts, height=800):
        package = files.under("package/", build.top.package(parts))
        player = {"index.html": PLAYER.encode(), "wrapper.html": WRAPPER.replace("800", str(height)).encode()}
        url = serve(package | player | files.read(library("scorm-again/dist"), "scorm12.js")).url

        def launch(student="7", suspend_data="", **core):
            page.goto(f"{url}?{json.dumps({'core': {'student_id': student, **core}, 'suspend_data': suspend_data})}")
            return page.frame_locator("iframe").frame_locator("iframe")

        return launch

    return upload


def marks(page):
    return page.evaluate("[stored.core.lesson_status, stored.core.score.raw]")


def solve(page, lesson, name):
    exercise = lesson.locator(f"#exercise-{name}")
    expect(run(page, exercise, load(name).solution)).to_contain_text("Passed")
    return exercise


@pytest.mark.without_pyodide
def test_a_pass_is_recorded_or_the_learner_is_told_and_it_is_sent_again(page, course):
    launch = course("length", "summary")
    lesson = launch()
    lesson.locator("#summary").scroll_into_view_if_needed()
    with page.context.expect_page() as opened:
        lesson.get_by_role("link", name="Third-party licences").click()
    opened.value.close()
    page.wait_for_function("API.cmi.core.lesson_location")
    assert marks(page) == ["incomplete", ""]

    exercise = lesson.locator("#exercise-length")
    for words in ("Hint", *["Next hint"] * (len(load("length").hints) - 1), "Show the solution"):
        button(exercise, words).click()
    page.evaluate("refusing = true")
    expect(solve(page, lesson, "length").locator(".unrecorded")).to_contain_text("has not recorded this pass yet")
    page.evaluate("refusing = false")
    button(exercise, "Send it now").click()
    expect(exercise.locator(".unrecorded")).to_contain_text("This pass has now been sent.")
    assert marks(page) == ["incomplete", "50"]
    responses = page.evaluate("Object.values(stored.interactions).map((each) => each.student_response)")
    assert responses == ["passed, 1 try, 2 hints, solution shown", "not started", "t", ""]

    page.evaluate("refusing = true")
    solve(page, lesson, "distance")
    expect(lesson.locator("#course-rule")).to_contain_text("has not recorded that yet")
    record = page.evaluate("stored.suspend_data")
    page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    page.wait_for_function("finished")
    assert page.evaluate("errors") == []

    # The next student at this computer has none of it. The first comes back, and the lost pass goes in.
    lesson = launch("8")
    expect(lesson.locator("#exercise-distance textarea")).to_have_value(load("distance").starter)
    assert marks(page) == ["incomplete", ""]
    lesson = launch("7", record, lesson_location="summary")
    expect(lesson.locator("#summary")).to_be_in_viewport()
    expect(lesson.locator("[data-passed]")).to_have_count(2)
    assert marks(page) == ["completed", "100"]
    expect(lesson.locator("#course-rule")).to_contain_text("that has been sent")

    # The teacher resets the attempt. The browser cannot tell that from a lost commit, so it asks.
    lesson = launch("7")
    expect(button(lesson, "Send my earlier passes")).to_be_visible()
    assert page.evaluate("API.cmi.core.score.raw") == ""
    button(lesson, "It is a new attempt").click()
    expect(lesson.locator("[data-passed]")).to_have_count(0)
    assert marks(page) == ["incomplete", ""]


@pytest.mark.without_pyodide
@pytest.mark.noisy
def test_a_commit_that_says_true_on_a_dead_connection_is_not_called_sent(page, course):
    lesson = course("plane")()
    page.route("**/icon.svg", lambda route: route.abort())
    expect(solve(page, lesson, "gap").locator(".unrecorded")).to_contain_text("your course may lack it")
    expect(lesson.locator("#course-rule")).to_contain_text("the connection failed")


@pytest.mark.without_python
def test_the_courses_note_comes_before_the_opening_figure(course):
    lesson = course("diagonal")(lesson_mode="review")
    expect(lesson.locator("h1 + #course-note")).to_contain_text("review or practice")
    expect(lesson.locator(".masthead figure")).to_have_count(1)


def read_down(page, lesson, share):
    """Scrolls on, with a pause at each screen, to this share of the page."""
    step = "(root, share) => (scrollBy(0, innerHeight * 0.8), scrollY + innerHeight + 1 >= share * root.scrollHeight)"
    there = False
    while not there:
        page.wait_for_timeout(PAUSE)
        there = lesson.locator("html").evaluate(step, share)
    page.wait_for_timeout(PAUSE)


@pytest.mark.sweep
@pytest.mark.without_pyodide
def test_without_exercises_each_part_must_be_read_to_its_end_in_any_number_of_sittings(page, course):
    launch = course("engines", "summary", height=400)
    lesson = launch()
    page.wait_for_timeout(PAUSE)
    button(lesson, re.compile("Contents")).click()
    lesson.locator("#contents").get_by_role("link", name="Summary").click()
    read_down(page, lesson, 1)
    expect(lesson.locator("#course-rule")).to_contain_text("Still to read: “In your engine”.")
    assert marks(page) == ["incomplete", ""]

    page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    page.wait_for_function("finished")
    read_down(page, launch("7", page.evaluate("stored.suspend_data")), 0.4)  # which stops short of the summary's end
    expect(lesson.locator("#course-rule")).to_contain_text("You have completed this lesson")
    assert marks(page) == ["completed", ""]


@pytest.mark.without_pyodide
def test_a_course_that_takes_no_marks_says_so(page, course):
    launch = course("line", "length")
    expect(launch(lesson_status="failed").locator("#course-note")).to_contain_text("marked this lesson as failed")
    lesson = launch(lesson_mode="review", lesson_location="length")
    expect(lesson.locator("#length")).to_be_in_viewport()
    expect(lesson.locator("#course-note")).to_be_in_viewport()
    expect(lesson.locator("#course-note")).to_contain_text("review or practice")
    expect(solve(page, lesson, "length").locator(".unrecorded")).to_contain_text("was not recorded")
    assert page.evaluate("stored") is None


@pytest.mark.without_pyodide
def test_under_a_foreign_parent_with_no_course_system(page, serve, build, site, outer):
    package = serve(build.top.package(["line"]))
    page.goto(outer(f'<iframe src="{package.url}" width=900 height=800 allow=clipboard-write></iframe>'))
    lesson = page.frame_locator("iframe")
    expect(lesson.locator("#course-note")).to_contain_text("No course system answered")
    button(more(figure(lesson, "line")), "Copy link").click()
    expect(lesson.locator("dialog")).to_contain_text("inside a SCORM package")


@pytest.mark.without_pyodide
def test_work_done_before_the_course_appears_is_sent_when_it_does_or_offered_at_the_next_launch(page, course):
    page.add_init_script("""if (window === top && !sessionStorage.punctual)
        addEventListener("DOMContentLoaded", () => { window.late = API; delete window.API; })""")
    launch = course("length")
    solve(page, launch(), "length")
    lesson = launch()
    solve(page, lesson, "distance")
    page.evaluate("window.API = late; sessionStorage.punctual = 1")
    page.wait_for_function("stored?.core.score.raw === '50'")
    held = page.evaluate("stored.suspend_data")

    button(launch("8"), "No, leave it").click()
    assert marks(page) == ["incomplete", ""]
    button(launch(suspend_data=held), "Yes, it is mine").click()
    page.wait_for_function("stored.core.score.raw === '100'")


@pytest.mark.without_pyodide
def test_a_reset_attempt_gets_no_score_until_the_student_says_that_it_is_the_same(page, course):
    launch = course("plane")
    solve(page, launch(), "gap")
    lesson = launch()
    expect(lesson.locator("#course-note")).to_contain_text("Is this a new attempt")
    expect(lesson.locator("#exercise-gap textarea")).to_have_value(load("gap").solution)
    assert page.evaluate("stored") is None
    button(lesson, "Send my earlier passes").click()
    assert marks(page) == ["completed", "100"]
