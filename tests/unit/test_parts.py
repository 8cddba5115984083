"""Parts, and packages of them."""

import io
import re
import time
import zipfile
from xml.etree import ElementTree

import pytest

from hypot.build.cli import main
from hypot.build.pages.outline import chosen_parts, read_outline
from hypot.tools import BuildError, zips
from support.links import dead_links

PARTS = "vectors line plane length normalizing chasing diagonal squares nan uses engines summary".split()  # noqa: SIM905


def held(page, what):
    return re.findall(rf'<[^>]* {what}="([\w-]+)"', page.decode())


def test_the_parts_hold_the_whole_lesson_between_them_and_lead_to_each_other(site):
    pages = [site[f"part/{id}.html"] for id in PARTS]
    for what, in_opening in (("data-figure", ["race"]), ("data-exercise", []), ("data-practice", [])):
        assert in_opening + [name for page in pages for name in held(page, what)] == held(site["index.html"], what)
    for n, page in enumerate(pages):
        assert re.findall(rb'<h2 id="(\w+)"', page) == [PARTS[n].encode()]
        assert page.count(b"data-export") == 1
        onward = {rel: id for id, rel in re.findall(r'href="(\w+)\.html" rel="(\w+)"', page.decode())}
        assert onward == {rel: PARTS[m] for rel, m in (("prev", n - 1), ("next", n + 1)) if 0 <= m < len(PARTS)}


@pytest.mark.parametrize("chosen", [*([id] for id in PARTS), ["diagonal", "squares"], PARTS])
def test_a_package_holds_just_its_parts_and_no_dead_link(build, site, chosen):
    package = build.top.package(chosen)
    manifest = ElementTree.fromstring(package.pop("imsmanifest.xml"))
    assert {file.get("href") for file in manifest.findall(".//{*}file")} == package.keys()
    page = package["index.html"]
    assert re.findall(r'<h2 id="(\w+)"', page.decode()) == chosen
    assert page.count(b"data-export") == 1
    assert (b'class="lead"' in page) == (chosen == PARTS)
    assert ("race" in held(page, "data-figure")) == ("diagonal" in chosen)
    assert page.count(b"<h1") == 1
    assert page.count(b"<div") == page.count(b"</div>")
    assert page.count(b"<a ") == page.count(b"</a>")
    assert not re.search(rb"[\x00-\x08\x1a]", page)
    assert dead_links(package) == []


def test_parts_as_people_type_them():
    for typed in ("diagonal,squares", " Squares, DIAGONAL,", "part/diagonal.html #squares", "squares;diagonal;squares"):
        assert chosen_parts(typed, PARTS) == ["diagonal", "squares"]
    for typed, cause in (("diagonal,sqares", "no part “sqares”"), ("", "names no part")):
        with pytest.raises(BuildError, match=f"{cause}.*vectors, line"):
            chosen_parts(typed, PARTS)


@pytest.mark.parametrize(
    ("flags", "count", "said"),
    [([], "code", "completed by reading"), (["--count", "Practice"], "practice", "exercises 0, practice 1")],
)
def test_a_package_says_what_it_counts(build, tmp_path, monkeypatch, capsys, flags, count, said):
    monkeypatch.setattr("hypot.build.cli.Build", lambda *_, **__: build)
    assert main(["build", "--scorm", str(tmp_path / "a.zip"), "--parts", "line", *flags]) == 0
    package = zips.unzipped((tmp_path / "a.zip").read_bytes())
    assert f'<main data-count="{count}">'.encode() in package["index.html"]
    assert [name for name in package if name.startswith("practice/")] == ["practice/line.html"]
    assert said in capsys.readouterr().out


@pytest.mark.parametrize(("flags", "said"), [(["--count", "both"], "needs --scorm"), (["--count", "all"], "practice")])
def test_a_count_needs_a_package_and_a_known_word(tmp_path, capsys, flags, said):
    with pytest.raises(SystemExit):
        main(["build", str(tmp_path), *flags])
    assert said in capsys.readouterr().err.splitlines()[-1]


def test_a_zip_is_dated_by_its_sources(build):
    dates = {entry.date_time[:5] for entry in zipfile.ZipFile(io.BytesIO(build.scorm())).infolist()}
    assert dates == {time.gmtime(build.date)[:5]}
    assert build.date >= int((build.lesson.folder / "index.html").stat().st_mtime)
    assert zips.zipped({"a": b""}) == zips.zipped({"a": b""}, date=0)


@pytest.mark.parametrize(
    "page",
    [
        '<title>A &amp; B</title><h1>T</h1><h2 id="a">One</h2><p>1<h2 id=b>Two <em>too</em></h2><div><h2>in</h2></div>',
        """<!DOCTYPE html><html><head><title>A &amp; B</title></head><body><header><h1>T</h1></header><main>
        <section><h2 id="a">One</h2><p>1</section>
        <section><h2 id=b>Two <em>too</em></h2></section></main></body></html><div><h2>in</h2></div>""",
    ],
)
def test_a_page_is_cut_at_its_headings_however_it_is_wrapped(page):
    outline = read_outline(page)
    assert (outline.title, outline.opening.html.strip()) == ("A & B", "<h1>T</h1>")
    assert [(part.id, part.title, part.html.strip()) for part in outline.parts] == [
        ("a", "One", '<h2 id="a">One</h2><p>1</p>'),
        ("b", "Two too", '<h2 id="b">Two <em>too</em></h2><div><h2>in</h2></div>'),
    ]


@pytest.mark.parametrize(
    ("body", "unclosed"),
    [
        ("<main><div><h2 id=b>B</h2></main>", ["</div>"]),
        ("<div><template><div></div></template><h2 id=b>B</h2>", ["</div>"]),
        ("<template><h2 id=b>B</h2>", ["</template>"]),
        ("<p>Words <!-- todo -> and more", ["-->"]),
        ("<textarea><p>Words", ["</textarea>"]),
        ("<p>Words</p></body></html><!-- the end -->", []),
        ("<table><tr><td>1", []),
        ("<!-- <div> --><script>'<div>'</script><div><h2>Not a part</h2></div>", []),
    ],
)
def test_a_tag_that_is_left_open_over_a_part_is_found(body, unclosed):
    outline = read_outline(f"<h2 id=a>A</h2>{body}")
    assert [end for _, end in outline.unclosed] == unclosed
    assert unclosed or "<meta" not in outline.parts[0].html


def test_the_docs_list_each_part_as_it_is(build):
    docs = (build.lesson.folder / "docs" / "embedding.md").read_text(encoding="utf-8").replace("`", "")
    for part in build.original.outline.parts:
        cells = [", ".join(names) for names in (part.figures, part.practices, part.exercises)]
        assert f"| {part.id} | {' | '.join(cells)} |".replace("  ", " ") in docs
