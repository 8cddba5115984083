"""A teacher's own lesson: starting it, what it is given, and what its mistakes are told."""

import inspect
import pickle
import re
import shutil
import sys
from typing import get_args
from xml.etree import ElementTree

import pytest

from hypot import controls, formats, ieee, scene, uses, vectors
from hypot.build import errors
from hypot.build.cli import chosen_lesson, main
from hypot.build.lesson import HYPOT, Lesson
from hypot.build.new import write_lesson
from hypot.build.pages.formulas import mathml
from hypot.build.pages.listings import definitions
from hypot.build.rendering.templating import TAGS
from hypot.build.site import Build
from hypot.exercise import Exercise
from hypot.figure import Figure, load
from hypot.tools import BuildError, files, zips
from support.authoring import edit
from support.hands import Hand
from support.links import dead_links
from support.shapes import PICTURE, sampler
from support.tools import ROOT

PAGE, FIGURE, EXERCISE = "index.html", "figures/guard.py", "exercises/sees.py"
PRACTICE = "practice/dot.py"
READOUTS = 'readouts={"dot": s.Readout(shown, tr("dot product"), s.DISTANCE)}'
# The file, a change to it, what is said, and a piece of the line that is named, if that is not the changed one.
MISTAKES = [
    (FIGURE, "if to_you is None:", "if to_you is None", "SyntaxError: expected ':'. Mend", ""),
    (FIGURE, "    to_you = norm", "      to_you = norm", "IndentationError", ""),
    (FIGURE, "role=s.X)] = 3", "role=s.X)] = 30", "default of x is 30, outside its slider's range of -4 to 4", ""),
    (FIGURE, "role=s.X)] = 3", "role=s.X)]", "x has no default", ""),
    (FIGURE, 'Annotated[float, Slider(tr("Your y"), -3, 3, role=s.Y)]', "float", "y has no control", ""),
    (FIGURE, '("facing",), s.UNIT', '("faces",), s.UNIT', "sets “faces”.*There are: x, y, facing", ""),
    (FIGURE, '("facing",), s.UNIT', '("facing"), s.UNIT', "with the comma", ""),
    (FIGURE, '("x", "y"), s.DISTANCE', "(), s.DISTANCE", "sets no parameter", ""),
    (FIGURE, READOUTS, READOUTS + ' | ({"far": s.Readout("!")} if p.x > 3 else {})', "With x=4.*same readouts", ""),
    (FIGURE, "s.Arrow(facing, role=s.UNIT)", 's.Arrow(facing, role="red")', "'red' is not a role.*ink, muted", ""),
    (FIGURE, "s.Dot(s.ORIGIN,", "s.Dot(0,", "Give it a point", ""),
    (FIGURE, "s.Grid()", "s.Line((1, 2))", "Give it a list of tuples", ""),
    (FIGURE, '("x", "y"), s.DISTANCE', '("x",), s.DISTANCE, "segment"', "no segment to slide along", ""),
    (FIGURE, 'math="normalize"', 'formula=("\\theta",), math="normalize"', r"backslash of .theta is lost", ""),
    (EXERCISE, 'first."), STARTER)', 'first."), "return True")', "does not define can_see", ""),
    (PAGE, "{{ your_work() }}", r'{{ m("\frac{1}{2}") }}', r"backslash of .frac is lost.*double each", ""),
    (PAGE, "{{ your_work() }}", r'{{ m("a \times b") }}', r"backslash of .times", ""),
    (PAGE, "{{ your_work() }}", r'{{ formula("\vec{v}") }}', r"backslash of .vec", ""),
    (PAGE, "{{ your_work() }}", r'{{ m("a \neq b") }}', r"backslash of .neq", ""),
    (PAGE, "{{ your_work() }}", r'{{ m("\xi") }}', "double each backslash", ""),
    (PAGE, "{{ your_work() }}", r'{{ m("\\frca{1}{2}") }}', "frca is no LaTeX command", ""),
    (PAGE, "{{ your_work() }}", "<h2>Can the guard see you?</h2>", "needs an id for", ""),
    (PAGE, "{{ your_work() }}", '{{ heading(2, "länge", "Länge") }}', "“länge” cannot be.*no accents", ""),
    (FIGURE, "s.Readout(shown,", "s.Readout(1.5,", "Make it a string.*`from hypot.formats import short`", ""),
    (FIGURE, "s.Grid()", "s.Gird()", "Did you mean Grid", ""),
    (FIGURE, "normalize(you)", "normalise(you)", "Did you mean normalize", ""),
    (FIGURE, "if to_you is None:", "if False:", "With x=0, y=0: TypeError.*is None", "ahead = round"),
    (FIGURE, '{"x": -3,', '{"x": -30,', "preset “Behind” sets x to -30", ""),
    (FIGURE, "FIGURE = ", "GUARD = ", "needs `FIGURE", '"""A guard'),
    (FIGURE, '    math="normalize",\n', "", "missing 1 required.*math", "FIGURE = "),
    (FIGURE, "from math", "import numpy\nfrom math", "browser's Python has no `numpy`", ""),
    (FIGURE, "    to_you = ", "    import tkinter\n    to_you = ", "has no `tkinter`", ""),
    (FIGURE, "from math", "import asyncio\nfrom math", "has no `asyncio`", ""),
    (FIGURE, "from math", "import hypot.build.site\nfrom math", "has no `hypot.build.site`", ""),
    (FIGURE, "from math", "import threading; threading.Thread().start()\nfrom math", "browser's Python it stops", ""),
    (FIGURE, "import dot, ", "import cross, dot, ", "cannot import name 'cross'", ""),
    (FIGURE, 'math="normalize"', 'math="normalise"', "function of hypot.vectors.*Did you mean normalize", ""),
    (FIGURE, "normalize(you)", "normalize(you / 2)", "plain tuple.*Wrap it in `Vec", ""),
    (FIGURE, "normalize(you)", "normalize((you.x, 0))", "plain tuple.*Wrap it in `Vec", ""),
    (EXERCISE, "b.y > 0.5", "b.y > 0", "solution fails its own checks. can_see.*should give False", "solution="),
    (EXERCISE, "starter=STARTER", "starter=SOLUTION", "starter already passes", ""),
    (EXERCISE, 'first."), STARTER)', 'first."), SOLUTION)', "This mistake passes", ""),
    (EXERCISE, 'name="sees"', 'name="seen"', 'Write name="sees"', ""),
    (EXERCISE, '"normalize", "length"]', '"normalise"]', "Did you mean normalize", ""),
    (EXERCISE, "from hypot.vectors", "import pygame\nfrom hypot.vectors", "has no `pygame`", ""),
    (PRACTICE, "PRACTICE = ", "DOT = ", "needs `PRACTICE", '"""A dot'),
    (PRACTICE, "answer=(dot,)", "answer=dot", r"With seed 1.*one is written \(5,\)", ""),
    (PRACTICE, '((tr("dot product"),))', '(tr("dot product"))', "with the comma", ""),
    (PRACTICE, "(fx * y + fy * x,)", "(dot,)", "“crossed” gives the same as the answer", ""),
    (PRACTICE, "[CROSSED, ALL_ADDED]", "[CROSSED]", "“all-added” is not in", ""),
    (PRACTICE, 'y"), figure="guard"', 'y"), figure="gaurd"', "names no figure. Did you mean guard", "mistakes="),
    (PRACTICE, "multiply(facing, given[0])", "multiply(facing, 1 / given[0])", "ZeroDivisionError", ""),
    (PRACTICE, "s.Grid(0.2)", "s.Dot(0)", "Give it a point", "shapes="),
    (
        PRACTICE,
        "(*facing, *to_you)",
        "(1, 0, 0.6, 0.8)",
        "only 1 diff",
        "def numbers",
    ),
    (
        PRACTICE,
        "(*facing, *t",
        "(0.6, __import__('random').random(), *t",
        "from `dice`",
        "def numbers",
    ),
    (PAGE, 'practice("dot")', 'practice("legs")', "no practice “legs”.*length", ""),
    (PAGE, "{{ your_work() }}", '{{ practice("dot") }}', "on the page twice", ""),
    (PAGE, 'figure("guard")', 'figure("gaurd")', "no figure “gaurd”.*Did you mean guard.*direction", ""),
    (PAGE, 'exercise("sees")', 'exercise("roots")', "no exercise “roots”", ""),
    (PAGE, 'figure("guard")', 'figure("guard", x=9)', "sets x to 9, outside", ""),
    (PAGE, 'figure("guard")', "figure(guard)", "needs quotes", ""),
    (PAGE, 'figure("guard")', "figure(“guard”)", "straight quotes", ""),
    (PAGE, 'figure("guard")', 'figur("guard")', "'figur' is undefined", ""),
    (PAGE, '"guard", "dot")', '"guard", "dots")', "no readout “dots”. Did you mean dot", ""),
    (PAGE, "{{ your_work() }}", '{{ figure("guard") }}', "on the page twice", ""),
    (PAGE, "{{ your_work() }}", '{{ press("guard", "Behind") }}', "not in their part", ""),
    (PAGE, "{{ your_work() }}", '{{ press("guard", "Behnd") }}', "no button “Behnd”. .*Behind", ""),
    (PAGE, "<h1>", '<meta name="hypot-opening" content="dott"><h1>', "no part. Did you mean dot", ""),
    (FIGURE, "role=s.X)] = 3", 'role=s.X, play="yes")] = 3', "the seconds that it takes", ""),
    (FIGURE, 'math="normalize"', 'swaps={"Flip": ("x", "y")}, math="normalize"', "two sliders that have the same", ""),
    (PAGE, "{{ your_work() }}", "<h2>More</h2>", "needs an id", ""),
    (PAGE, "{{ your_work() }}", '<a href="#dott">Back</a>', "Did you mean dot", ""),
    (PAGE, "{{ your_work() }}", '<img src="map.png" alt="">', "no map.png in the lesson's folder", ""),
    (PAGE, "{{ your_work() }}", "<!-- to do", "<!-- is never closed. Add -->", ""),
    (PAGE, "{{ your_work() }}", '<section id="box"><a href="#box">A</a></section>', "drops your <section>", ""),
    (PAGE, "<h1>", "<div><h1>", "<div> is never closed", ""),
    (PAGE, '<p class="lead">', '<p class="lead"><b>', "<b> is never closed", ""),
    (PAGE, '<meta name="hypot-lesson"', '<meta name="other"', "needs a name for its learners' saved work", "<title"),
]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_lesson(tmp_path / "my lesson")
    return tmp_path / "my lesson"


@pytest.mark.parametrize(("name", "old", "new", "said", "at"), MISTAKES, ids=[m[3] for m in MISTAKES])
def test_a_mistake_gets_its_file_line_and_cure(folder, capsys, name, old, new, said, at):
    line = edit(folder / name, old, new)
    line = errors.line_with(folder / name, at) if at else line
    assert main(["build", "site", "--lesson", "my lesson"]) == 1
    told = capsys.readouterr().err
    assert re.search(rf"hypot: my lesson/{name}:{line}: .*{said}", told), told
    assert "Traceback" not in told
    assert not (folder.parent / "site").exists()


def test_one_build_finds_every_mistake_and_no_more(folder, capsys):
    page = [
        '{{ m("\\frac{1}{2}") }}',
        '{{ figur("guard") }}',
        '{{ exercise("roots") }} <a href="#exercise-roots">A link that is right</a>',
        '<a href="#dott">Back</a>',
        '<img src="map.png" alt="">',
        "<h2>More</h2>",
    ]
    first = edit(folder / PAGE, "{{ your_work() }}", "\n".join(page))
    places = {f"{PAGE}:{first + n}" for n in range(len(page))}
    for name, old, new in (
        (FIGURE, "role=s.X)] = 3", "role=s.X)] = 30"),
        (FIGURE, '{"x": -3,', '{"x": -30,'),
        (FIGURE, 'math="normalize"', 'math="normalise"'),
        (EXERCISE, 'name="sees"', 'name="seen"'),
        (EXERCISE, "starter=STARTER", "starter=SOLUTION"),
        (PRACTICE, '((tr("dot product"),))', '(tr("dot product"))'),
    ):
        places.add(f"{name}:{edit(folder / name, old, new)}")
    assert main(["build", "site", "--lesson", "my lesson"]) == 1
    told = capsys.readouterr().err
    assert sorted(re.findall(r"hypot: my lesson/(\S+:\d+):", told)) == sorted(places)
    assert "That is 12 mistakes." in told

    broken = edit(folder / PAGE, "<h2>More</h2>", "{% if %}")  # now no tag can be run
    with pytest.raises(BuildError) as raised:
        Build(Lesson(folder))
    assert f"{PAGE}:{broken}:" in str(raised.value)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_formulas_that_are_right_still_build():
    assert "θ" in mathml("a +\n\tb \\cdot\nc \\times \\theta \\text{if} \\left(x\\right) \\sin x \\operatorname{f}")


def test_a_missing_page_is_named(folder):
    (folder / PAGE).unlink()
    with pytest.raises(BuildError, match=r"The lesson's page, .*index.html, is missing"):
        Build(Lesson(folder))


def test_every_way_to_name_a_file_copies_it_or_says_that_it_is_missing(folder):
    names = ["a.png", "b 2.png", "c.webp", "d.png", "e.png", "art/f.png", "art/more.css"]
    files.write(
        folder, dict.fromkeys(names, b"x") | {"art/my.css": b"@import 'more.css'; p { background: url(f.png) }"}
    )
    edit(folder / PAGE, "<h1>", '<link rel="stylesheet" href="art/my.css"><style>b { mask: url("d.png") }</style><h1>')
    markup = """<picture><source srcset="c.webp, gone.webp 2x"><img src="a.png" srcset="a.png 1x,b%202.png 2x" alt="a > b">
        </picture><p style="background: url('e.png'), url(data:image/png;base64,AA)">Write url(nothing.png).</p>"""
    line = edit(folder / PAGE, "{{ your_work() }}", markup)
    made = Build(Lesson(folder), draft=True)
    assert made.original.linked.files.keys() == {*names, "art/my.css"}
    assert [warning.partition(" in the")[0] for warning in made.original.warnings] == [
        f"Warning: my lesson/index.html:{line}: There is no gone.webp"
    ]
    page, at = made.top.pages["part/your-turn.html"].decode(), f"../{made.top.app}files/"
    for written in (f'"{at}a.png 1x,{at}b%202.png 2x"', f'url("{at}d.png")', f"url('{at}e.png'), url(data:"):
        assert written in page
    assert "Write url(nothing.png)." in page


def test_lists_and_whole_numbers_are_as_an_author_expects_on_both_pythons(folder):
    slider = '    n: Annotated[int, Slider("Dots", 1, 5, step=1)] = 2\n    x: Annotated'
    edit(folder / FIGURE, "    x: Annotated", slider)
    edit(folder / FIGURE, "s.Grid()", "s.Line([(k, k) for k in range(p.n + 1)]), s.Dot([0, p.n])")
    edit(folder / FIGURE, "s.Readout(shown,", 's.Readout(f"{p.n} {p.facing}",')
    made = Build(Lesson(folder), draft=True)
    assert "guard" in made.quick.figures, made.quick.waiting
    assert Hand(made.original.figures[0].figure, n=3.0, facing=40.0).readout("dot") == "3 40"
    between_steps = Hand(made.original.figures[0].figure, n=3.4, facing=22.5)
    assert (between_steps.readout("dot"), between_steps.value("n")) == ("3 22.5", 3)


def test_a_handle_that_would_jump_is_told_of_the_segment(folder):
    line = edit(folder / FIGURE, 's.Handle(you, tr("You"), ("x", "y")', 's.Handle((p.x / 2, p.x / 3), "You", ("x",)')
    (warning,) = Build(Lesson(folder), draft=True).original.warnings
    assert re.search(f'guard.py:{line}: The handle “You” sets x to its x.*kind="segment"', warning)


def test_an_endless_loop_is_stopped_at_its_line(folder, monkeypatch):
    monkeypatch.setattr(errors, "PATIENCE", 0.5)
    line = edit(folder / FIGURE, "    to_you = ", "    while p.x: p = p._replace()\n    to_you = ")
    with pytest.raises(BuildError, match=f"guard.py:{line}: This was still running"):
        Build(Lesson(folder))


def test_files_as_editors_save_them(folder):
    clean = Build(Lesson(folder), draft=True).top.pages
    for name in (PAGE, FIGURE, EXERCISE):
        (folder / name).write_bytes(b"\xef\xbb\xbf" + (folder / name).read_bytes().replace(b"\n", b"\r\n"))
    assert Build(Lesson(folder), draft=True).top.pages == clean
    (folder / FIGURE).write_bytes((folder / FIGURE).read_text(encoding="utf-8-sig").encode("cp1252"))
    with pytest.raises(BuildError, match=r"guard.py:19: This file is not UTF-8"):
        Build(Lesson(folder))


def test_modules_imported_whole_keep_the_quick_start(folder):
    edit(folder / FIGURE, "from typing import Annotated, NamedTuple", "import math as m, typing as t")
    edit(folder / FIGURE, "(NamedTuple)", "(t.NamedTuple)")
    edit(folder / FIGURE, "cos(radians(degrees))", "m.cos(m.radians(degrees)) * m.hypot(0, 1)")
    for name in ("x", "y", "facing"):
        edit(folder / FIGURE, f"{name}: Annotated", f"{name}: t.Annotated")
    assert b'data-quick="guard"' in Build(Lesson(folder), draft=True).top.pages["embed/guard.html"]


def test_a_figure_with_vec_is_told_why_it_waits(folder):
    line = edit(folder / FIGURE, "from hypot.vectors", "from hypot.vec import Vec\nfrom hypot.vectors")
    report = "\n".join(Build(Lesson(folder), draft=True).report())
    assert re.search(f"guard waits for Pyodide.*line {line}: Vec does not work", report)


def test_a_helper_may_not_hide_a_standard_module(folder):
    (folder / "math.py").write_text("")
    with pytest.raises(BuildError, match=r"guard.py:3: math.py has the name of one of Python's own"):
        Build(Lesson(folder))


def test_new_overwrites_nothing(folder, capsys):
    shutil.rmtree(folder / "figures")
    (folder / PAGE).unlink()
    before = files.read(folder)
    assert main(["new", str(folder)]) == main(["new", str(folder / EXERCISE)]) == 1
    assert "Nothing was written" in capsys.readouterr().err
    assert files.read(folder) == before


def test_a_lesson_gets_all_that_ours_does_and_publishes_only_what_it_uses(folder, capsys):
    files.write(folder, {"art/my map.svg": b"<svg/>", "marks.csv": b"PRIVATE_MARKS", "grading.py": b"PRIVATE_MARKS ="})
    edit(folder / PAGE, "{{ your_work() }}", '<img src="art/my%20map.svg" alt=""> <a href="#dot">Back</a>')
    modules = set(sys.modules)
    assert main(["build", "site", "--scorm", "one.zip", "--parts", "your-turn", "--lesson", "my lesson"]) == 0
    assert "Built the lesson, “Can the guard see you?”, from my lesson/index.html" in capsys.readouterr().out
    assert not {"hypot.figures.guard", "hypot.exercises.sees"} & (set(sys.modules) - modules)
    assert not list(folder.rglob("__pycache__"))

    site, package = files.read(folder.parent / "site"), zips.unzipped((folder.parent / "one.zip").read_bytes())
    pages = {"index", "teachers", "class", "part/dot", "part/your-turn", "embed/guard", "practice/dot", "exercise/sees"}
    assert {name.removesuffix(".html") for name in site if name.endswith(".html")} == pages
    assert {"embed.js", "service-worker.js", "scorm-pages.zip"} <= site.keys()
    assert dead_links(site) == dead_links(package) == []
    assert b'data-quick="guard"' in site["embed/guard.html"]
    assert b"A plan for one class" not in site["teachers.html"]
    assert re.fullmatch(
        "hypot-my-lesson-[0-9a-f]{6}", ElementTree.fromstring(package["imsmanifest.xml"]).get("identifier")
    )
    archives = [zips.unpacked(site[name]) for name in site if name.endswith(("lesson.bin", "learner.bin"))]
    assert not any(b"PRIVATE_MARKS" in content for each in (site, *archives) for content in each.values())


def test_a_lessons_figure_replaces_ours_of_that_name_for_that_lesson_alone(folder):
    (folder / FIGURE).rename(folder / "figures/unit.py")
    for path in (folder / PAGE, folder / PRACTICE):
        path.write_text(path.read_text("utf-8").replace('"guard"', '"unit"'), "utf-8")
    ours = load("unit").title
    assert [shown.figure.title for shown in Build(Lesson(folder), True).original.figures] == [
        "The guard's cone of sight"
    ]
    assert load("unit").title == ours


def test_the_wrong_lesson_is_never_built_silently(folder, tmp_path, monkeypatch, capsys):
    files.write(tmp_path / "clone", {"index.html": b"", "py/hypot/vectors.py": b""})
    for here, said in ((tmp_path / "clone" / "py", "without any change made in"), (folder, "add `--lesson .`")):
        monkeypatch.chdir(here)
        assert chosen_lesson(None) == HYPOT
        assert said in capsys.readouterr().err
    for wrong, said in ((tmp_path / "clone", "checkout of Hypot"), (tmp_path / "none", "no index.html")):
        with pytest.raises(BuildError, match=said):
            chosen_lesson(wrong)
    assert chosen_lesson(ROOT) == HYPOT
    copy = shutil.copytree(folder, tmp_path / "second")
    assert "If it is a copy" in "".join(Build(Lesson(copy), draft=True).report())


def test_a_scene_shows_itself_in_colour_with_no_style_sheet():
    picture = load("triangle").still()._repr_svg_()
    assert ElementTree.fromstring(picture).tag == "{http://www.w3.org/2000/svg}svg"
    assert {"#1660c4", "#26732b", "#7038d0"} <= set(re.findall(r"#\w{6}", picture))
    assert not re.search("currentColor|class=|var\\(", picture)


def test_the_manual_lists_everything_and_pictures_every_shape():
    manual = (ROOT / "docs" / "authoring.md").read_text(encoding="utf-8")
    for kind in (*get_args(scene.Shape), *get_args(controls.Control), scene.Handle, scene.Readout, scene.Table):
        written = re.search(rf"`{kind.__name__}\((.*?)\)`", manual)[1]
        assert re.findall(r"(?:^|, )(\w+)", re.sub(r"\(.*?\)", "", written)) == list(kind._fields)
    names = [*" ".join(TAGS.values()).split(), "part", *Figure._fields, *Exercise._fields]
    assert [name for name in names if not re.search(rf"[` ]{name}[`(]", manual)] == []
    assert {type(shape) for shape in sampler().panels[0].shapes} == set(get_args(scene.Shape))
    assert PICTURE.read_text(encoding="utf-8") == sampler()._repr_svg_()


@pytest.mark.parametrize("module", [vectors, uses, ieee, formats])
def test_the_manual_lists_every_function_that_an_author_can_import(module):
    manual = (ROOT / "docs" / "authoring.md").read_text(encoding="utf-8")
    row = re.search(rf"(?m)^\| `{module.__name__}` \|(.*)", manual)[1]
    listed = dict(re.findall(r"`(\w+)(?:\((.*?)\))?`", row))
    assert listed.keys() == definitions(inspect.getsource(module)).keys()
    for name, arguments in listed.items():
        assert ", ".join(inspect.signature(getattr(module, name)).parameters).startswith(arguments)


def test_our_lesson_passes_the_same_checks(build):
    assert build.original.warnings == []
