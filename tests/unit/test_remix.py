"""Our sections in a teacher's page, and a site of just some of them."""

import re

import pytest

from hypot import __version__
from hypot.build.cli import main
from hypot.build.lesson import Lesson
from hypot.build.rendering.remix import sections
from hypot.build.site import Build
from hypot.build.tree import parse
from hypot.tools import BuildError, files
from support.authoring import edit
from support.links import dead_links

HEAD = '<title>Mine</title>\n<meta name="hypot-lesson" content="mine">\n<h1>Mine</h1>\n'


def remixed(folder, *lines):
    """A line that is just an id stands for its `part` tag."""
    tags = [f'{{{{ part("{line}") }}}}' if line.isalpha() else line for line in lines]
    (folder / "index.html").write_text(HEAD + "\n".join(tags), encoding="utf-8")
    return Build(Lesson(folder), draft=True)


def cards(page):
    return re.findall(r'<dt class="q-\w+">(.*?)</dt>', page.decode())


def main_of(page):
    return re.search(r"<main>.*</main>", page.decode(), re.DOTALL)[0].split()


def test_a_new_remix_is_our_whole_lesson_in_a_line_for_each_part(tmp_path, build, site):
    assert main(["new", str(tmp_path), "--remix"]) == 0
    source = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert re.findall(r'(?m)^{{ part\("(\w+)"\) }}', source) == [
        "opening",
        *(part.id for part in build.original.outline.parts),
    ]
    assert len(source) < 2000
    remix = Build(Lesson(tmp_path), draft=True)
    assert main_of(remix.top.pages["index.html"]) == main_of(site["index.html"])
    assert remix.top.pages.keys() == build.top.pages.keys()
    assert (remix.original.tasks, remix.quick.figures, remix.original.warnings) == (
        build.original.tasks,
        build.quick.figures,
        [],
    )
    assert remix.original.outline.opening_needs == "diagonal"

    edit(tmp_path / "index.html", '{{ part("diagonal") }}', "")
    without = Build(Lesson(tmp_path), draft=True).site()
    assert dead_links(without) == []
    assert not {"embed/direction.html", "exercise/tilt.html", "practice/diagonal.html"} & without.keys()
    assert set(cards(site["index.html"])) - set(cards(without["index.html"])) == {"Keys", "Sticks"}
    assert b"explains it" not in without["index.html"]
    assert b'<a href="#playing">play the game</a>' in without["index.html"]


def test_parts_in_another_order_with_one_of_the_teachers_between(tmp_path):
    own = '{{ heading(2, "mine", "Mine") }}<p><a href="#epsilon">Epsilon</a></p>'
    made = remixed(tmp_path, "squares", "<p>My note.</p>", own, "normalizing", "summary")
    site = made.site()
    assert [part.id for part in made.original.outline.parts] == ["squares", "mine", "normalizing", "summary"]
    assert b"My note." in site["part/squares.html"]
    assert b"Pythagoras hands you" in b" ".join(site["part/squares.html"].split())  # it was a link to `plane`
    assert b'<a href="normalizing.html#epsilon">floats</a>' in site["part/squares.html"]
    assert cards(site["index.html"]) == ["Which way?", "In range?"]
    assert [task["id"] for task in made.original.tasks][:2] == ["practice-range", "exercise-range"]
    assert dead_links(site) == dead_links(made.top.package(["mine"])) == []


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["diagnoal"], "4: Hypot's lesson has no part “diagnoal”. Did you mean diagonal"),
        (["line", "line"], "5: The part line is on the page twice"),
        (["line", '<a href="#epsilon">See</a>'], "5: Nothing on the page has the id “epsilon”"),
        (["line", '{{ figure("line") }}'], "5: The figure line is on the page twice"),
        (["line", '{{ heading(2, "line", "Mine") }}'], "5: The id “line” is already in use"),
    ],
)
def test_a_mistake_in_a_remix_is_told_once_at_the_teachers_line(tmp_path, lines, said):
    with pytest.raises(BuildError, match=re.escape(f"{tmp_path}/index.html:{said}")) as raised:
        remixed(tmp_path, *lines)
    assert len(raised.value.each()) == 1


def test_no_section_leans_on_a_name_that_another_sets(build):
    for id in sections():
        assert build.original.jinja.get_template(f"part:{id}").render()


def test_a_site_of_some_parts_has_nothing_of_the_others(tmp_path, capsys):
    assert main(["build", str(tmp_path), "--parts", "Summary, line"]) == 0
    assert "with these parts: line, summary" in capsys.readouterr().out
    site = files.read(tmp_path)
    pages = {"index", "teachers", "class", "part/line", "part/summary", "embed/line", "practice/line"}
    assert {name.removesuffix(".html") for name in site if name.endswith(".html")} == pages | {
        f"es/{page}" for page in pages
    }
    assert dead_links(site) == []
    assert site["index.html"].count(b"<h1") == 1
    assert b"A plan for one class" not in site["teachers.html"]


def test_the_summary_follows_the_chosen_parts_and_is_whole_by_itself(build, site):
    narrow = Build(draft=True, parts="diagonal,summary").top.pages
    assert "embed/race.html" in narrow
    for page in (narrow["index.html"], build.top.package(["diagonal", "summary"])["index.html"]):
        assert cards(page) == ["Keys", "Sticks"]
    for chosen in (["summary"], [part.id for part in build.original.outline.parts]):
        assert cards(build.top.package(chosen)["index.html"]) == cards(site["index.html"])


def test_whatever_goes_with_a_part_goes_whole(tmp_path):
    page = """{{ heading(2, "a", "A") }}<p class="c" data-goes-with="b">One</p>
        <div data-goes-with='inside-b' class=d><div>Two</div>Three</div><p data-goes-with="a">Four
        <a href="part/b.html">Five</a> <a title="a > b" href="#inside-b">Six</a>
        {{ heading(2, "b", "B") }}<p id="inside-b">Seven"""
    (tmp_path / "index.html").write_text(HEAD + page, encoding="utf-8")
    whole, narrow = (Build(Lesson(tmp_path), draft=True, parts=parts).top for parts in (None, "a"))
    for html in (whole.package(["a"])["index.html"], narrow.pages["index.html"]):
        section = parse(html.decode()).css_first("main > section")
        assert section.text(separator=" ").split() == ["A", "Four", "Five", "Six"]
        assert [link.attrs["href"] for link in section.css("a")] == ["#a"]


def test_the_command_and_the_pages_name_the_release(capsys, site):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"hypot {__version__}\n"
    assert f'content="Hypot {__version__}"'.encode() in site["index.html"]
