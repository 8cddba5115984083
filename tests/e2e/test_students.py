"""Several students at one browser, outside a course."""

import json

import pytest
from playwright.sync_api import expect

from support.pages import button

pytestmark = pytest.mark.without_python
ASSIGNMENT = "?parts=plane&count=code"
RELEASED = {"version": 2, "passed": True, "versions": {"a": {"at": 1, "value": "# Ana's"}}}


def editor(page):
    return page.locator("#exercise-gap textarea")


def hand_in(page, name):
    page.locator("[name=learner]").last.fill(name)
    button(page, "Hand in").click()


def handed_in(page, name):
    with page.expect_download() as download:
        hand_in(page, name)
    return download.value.path()


def next_sitting(page, address):
    context = page.context
    for tab in context.pages:
        tab.close()
    fresh = context.new_page()
    fresh.goto(address)
    return fresh


@pytest.fixture
def anas_file(page, host):
    """The last release has stored Ana's pass, and she hands it in."""
    page.goto(host.url + "teachers.html")
    page.evaluate("text => localStorage.setItem('hypot2/exercise-gap', text)", json.dumps(RELEASED))
    page.goto(host.url + ASSIGNMENT)
    expect(editor(page)).to_have_value("# Ana's")
    return handed_in(page, "Ana")


def test_a_lone_reader_is_never_asked_who_they_are(page, host):
    page.goto(host.url + "part/plane.html")
    page.locator(".answer summary").first.click()
    page = next_sitting(page, page.url)
    expect(page.locator(".answer[open]")).to_have_count(1)
    expect(page.locator(".who, .whose > *")).to_have_count(0)


def test_the_next_sitting_asks_first_and_each_has_their_own_work(page, host, anas_file):
    page = next_sitting(page, host.url + ASSIGNMENT)
    expect(button(page, "Ana")).to_be_visible()
    assert "Ana's" not in editor(page).input_value()
    button(page, "Someone else").click()
    page.get_by_label("Type your name").fill("Bo")
    page.keyboard.press("Enter")
    button(page, "Start over").click()
    button(page, "Yes, start over").click()
    assert "exercise-gap" not in json.loads(handed_in(page, "Bo").read_text())["items"]

    second = page.context.new_page()
    second.goto(page.url)
    expect(second.locator(".whose")).to_contain_text("the work of Bo")
    button(second, "Switch student").click()
    button(second, "Ana").click()
    for tab in (second, page):
        expect(tab.locator("#exercise-gap")).to_have_attribute("data-passed", "")
        expect(editor(tab)).to_have_value("# Ana's")


def test_another_name_at_hand_in_is_a_question_and_a_slip_can_be_corrected(page, anas_file):
    hand_in(page, "Anna")
    with page.expect_download():
        button(page, "It is mine: correct the name").click()
    expect(page.locator(".whose")).to_contain_text("the work of Anna")
    hand_in(page, "Bo")
    button(page, "Start my own work as Bo").click()
    expect(page.locator(".whose")).to_contain_text("the work of Bo")
    assert "Ana's" not in editor(page).input_value()


def test_work_is_taken_off_and_an_import_does_not_mix_it_with_anothers(page, anas_file):
    with page.expect_download() as saved:
        button(page, "Take my work off this computer").click()
    with page.expect_navigation():
        button(page, "I have the file: remove my work").click()
    assert "Ana" not in page.evaluate("JSON.stringify(localStorage)")
    handed_in(page, "Bo")
    page.locator("input[type=file]").set_input_files(saved.value.path())
    expect(page.locator(".your-work .outcome").last).to_contain_text("Nothing has been imported yet")
    button(page, "Open the work of Ana").click()
    expect(editor(page)).to_have_value("# Ana's")
    button(page, "Switch student").click()
    button(page, "Bo").click()
    assert "Ana's" not in editor(page).input_value()


def test_embeds_on_another_site_ask_once_and_promise_nothing(page, host, outer):
    address = outer(
        "".join(
            f"<iframe src='{host.url}exercise/{name}.html' width=600 height=420></iframe>" for name in ("gap", "step")
        )
    )
    page.goto(address)
    frame = page.frame_locator("iframe").first
    expect(frame.get_by_text("only until they quit")).to_be_visible()
    frame.locator("[name=learner]").fill("Ana")
    with page.expect_download():
        button(frame, "Hand in").click()
    page = next_sitting(page, address)
    button(page.frame_locator("iframe").first, "Ana").click()
    expect(page.frame_locator("iframe").last.locator(".whose")).to_contain_text("the work of Ana")


def test_an_assignment_does_not_give_nameless_work_to_the_next_student(page, host):
    page.goto(host.url + "teachers.html")
    page.evaluate("text => localStorage.setItem('hypot2/exercise-gap', text)", json.dumps(RELEASED))
    page.goto(host.url + ASSIGNMENT)
    expect(page.locator(".whose")).to_contain_text("already in this browser")
    button(page, "Someone else").click()
    expect(editor(page)).not_to_have_value("# Ana's")


def test_undo_takes_back_the_name_that_an_import_gave(browser, host, anas_file):
    with browser.new_context() as other:
        page = other.new_page()
        page.goto(host.url + "exercise/gap.html")
        page.set_input_files("[type=file]", anas_file)
        expect(page.locator(".whose")).to_contain_text("Ana")
        button(page, "Undo").click()
        expect(page.locator(".whose > *, [data-passed]")).to_have_count(0)
        expect(page.locator("[name=learner]")).to_have_value("")


def test_work_is_not_removed_while_its_file_lacks_some(page, anas_file):
    button(page, "Take my work off this computer").click()
    button(page.locator("#exercise-gap"), "Hint").click()
    with page.expect_download() as download:
        button(page, "I have the file: remove my work").click()
    assert json.loads(download.value.path().read_text())["items"]["exercise-gap"]["hints"] == 1
    expect(editor(page)).to_have_value("# Ana's")


def test_a_nameless_file_from_another_student_here_is_not_mixed_in(page, host, anas_file):
    nameless = {**json.loads(anas_file.read_text()), "handIn": None}
    button(page, "Switch student").click()
    button(page, "Someone else").click()
    given = {"name": "a.json", "mimeType": "", "buffer": json.dumps(nameless).encode()}
    page.set_input_files("[type=file]", given)
    expect(page.get_by_text("This file holds the work of Ana")).to_be_visible()
