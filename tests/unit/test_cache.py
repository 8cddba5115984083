"""The cache saves work, and never changes what is made."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from hypot.build.lesson import Lesson
from hypot.build.new import write_lesson
from hypot.build.site import Build
from hypot.tools import cache, files
from support.authoring import edit
from support.tools import ROOT

DAMAGES = {
    "deleted": Path.unlink,
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "changed": lambda path: path.write_bytes(path.read_bytes().replace(b"whole", b"wrong")),
}
# Prints each program that the command starts.
WATCHED = """
import sys
from hypot.build.cli import main
sys.addaudithook(lambda event, given: event == "subprocess.Popen" and print("started", given[1]))
sys.exit(main(sys.argv[1:]))
"""


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HYPOT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_entry_is_made_again(empty_cache, damage):
    made = []

    @cache.cached
    def make(word):
        made.append(word)
        return f"whole {word}"

    assert [make("a"), make("b"), make("a")] == ["whole a", "whole b", "whole a"]
    DAMAGES[damage](cache.Entry(make, [("a",), {}]).path)
    assert [make("a"), make("b"), make("a")] == ["whole a", "whole b", "whole a"]
    assert made == ["a", "b", "a"]


@pytest.mark.parametrize("damage", ["deleted", "cut short"])
def test_a_cached_folder_that_has_lost_or_cut_a_file_is_made_again(empty_cache, damage):
    made = []

    def fill(folder):
        made.append(folder)
        files.write(folder, {"deep/file": b"whole"})

    assert cache.cached_folder("trial", fill) == cache.cached_folder("trial", fill)
    DAMAGES[damage](cache.cached_folder("trial", fill) / "deep/file")
    assert files.read(cache.cached_folder("trial", fill) / "deep") == {"file": b"whole"}
    assert len(made) == 2


def test_only_entries_that_nobody_has_used_for_a_month_are_removed(empty_cache):
    old, used, new = (cache.Entry(files.read, name) for name in ("old", "used", "new"))
    files.write(empty_cache, {"not ours": b""})
    for entry in (old, used):
        entry.load_or_make(lambda: 1)
        os.utime(entry.path, (0, 0))
    os.utime(empty_cache / "not ours", (0, 0))
    assert used.load_or_make(lambda: 3) == 1
    cache._remove_unused.cache_clear()
    new.load_or_make(lambda: 2)
    assert {path for path in empty_cache.rglob("*") if path.is_file()} == {
        used.path,
        new.path,
        empty_cache / "not ours",
    }


def test_every_library_that_shapes_a_site_is_in_the_key():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    assert {re.match(r"[\w-]+", line)[0] for line in listed} - {*cache.LIBRARIES} == {"platformdirs", "watchfiles"}


def test_an_unchanged_build_starts_no_program(tmp_path):
    write_lesson(tmp_path)
    edit(tmp_path / "figures/guard.py", "facing: Annotated", f"# {tmp_path}\n    facing: Annotated")
    command = [sys.executable, "-c", WATCHED, "build", tmp_path / "site", "--lesson", tmp_path]
    first, second = (subprocess.check_output(command, cwd=ROOT / "py", text=True) for _ in range(2))
    assert "started" in first
    assert "started" not in second


def test_a_change_to_a_helper_reaches_the_poster_the_checks_and_the_quick_start(tmp_path):
    write_lesson(tmp_path)
    edit(
        tmp_path / "figures/guard.py",
        "from hypot.words import tr",
        "from hypot.words import tr\nfrom sight import said",
    )
    edit(tmp_path / "figures/guard.py", "description=words", "description=said()")
    for words, is_quick in (('"First"', True), ('"Second"', True), ('"third".upper()', False)):
        (tmp_path / "sight.py").write_text(f"def said():\n    return {words}\n")
        made = Build(Lesson(tmp_path), draft=True)
        assert f"<span>{eval(words)}</span>".encode() in made.top.pages["embed/guard.html"]
        assert ("guard" in made.quick.figures) == is_quick


@pytest.mark.sweep
def test_a_cache_that_has_seen_other_sources_gives_the_bytes_of_an_empty_one(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "tests", "docs", "__pycache__"))

    def built(folder, cache_folder):
        variables = os.environ | {"HYPOT_CACHE": str(tmp_path / cache_folder)}
        command = [sys.executable, "-m", "hypot", "build", tmp_path / folder, "--parts", "plane"]
        subprocess.run(command, cwd=source / "py", env=variables, check=True)
        return files.read(tmp_path / folder)

    before = built("before", "used")
    for name, old, new in (
        ("py/hypot/figures/triangle.py", "Annotated[float, Slider(", "Annotated[float,  Slider("),
        ("py/hypot/build/templates/figure.html", 'class="figure-foot"', 'class="figure-foot new"'),
        ("locale/es.po", 'msgstr "Ejecutar"', 'msgstr "Corre"'),
        ("static/js/tr.ts", '"rtl"', '"RTL"'),
        ("static/css/theme.css", "#1660c4", "#1660c5"),
    ):
        edit(source / name, old, new)
    after = built("after", "used")
    assert after != before
    assert after == built("fresh", "empty")
