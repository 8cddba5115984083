import os
import re
import socket
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hypot.build.cli import main
from hypot.build.output import write_site
from hypot.build.runtime import archives
from hypot.tools import BuildError, files, npm, zips
from support.links import dead_links
from support.tools import ROOT


def test_a_left_out_or_unknown_module_fails_the_build(build):
    with pytest.raises(BuildError, match="asyncio"):
        archives.standard_imports({"figure.py": b"def late():\n    import asyncio.tasks"})
    library = zips.zipped(zips.unpacked(build.top.hashed[build.top.runtime + "start-library.bin"]))
    for code in ("import asyncio; asyncio.sleep(1)", "import fractions"):
        with pytest.raises(BuildError, match=r"left out|No module"):
            npm.in_pyodide(code, {}, library)


def test_only_pages_and_their_helpers_lack_a_hash_and_jekyll_would_keep_everything(site):
    for name in site:
        assert re.fullmatch(
            r"(runtime|app)/[0-9a-f]{12}/[\w./-]+|.*\.(html|zip)|(embed|service-worker)\.js|files\.json|\.nojekyll",
            name.removeprefix("es/"),
        )
        assert name == ".nojekyll" or not re.search(r"(^|/)([_.#~]|node_modules|vendor)|\.md$", name)


def test_pages_have_no_inline_script_or_style_and_no_broken_links(site):
    for name, page in ((name, content.decode()) for name, content in site.items() if name.endswith(".html")):
        assert not re.search(r"<script(?![^>]* src=)|<style|<[^>]* (on\w+|style)=|{%", page), name
    assert dead_links(site) == []


def test_the_licences_are_whole_and_name_their_true_holders(build):
    notice = build.top.hashed[build.top.runtime + "licenses.txt"].decode()
    wanted = """the Hypot contributors; @pyscript/core; Apache License; Mozilla Public License; PYTHON SOFTWARE FOUNDATION
        ; Open Font License; Adobe; libffi; expat; zstd; mpdecimal; David M. Gay; Rich Felker; Emscripten; stackframe
        ; Damien P. George; micropython-lib; Russ Cox; uzlib; fflate; Summary of changes; asyncio, pyodide.webloop"""
    assert [words for words in wanted.split(";") if words.strip() not in notice] == []
    assert not re.search(r"<year>|<owner>|<copyright|\[yyyy\]|Internet Systems Consortium|Google Inc", notice)


def test_every_library_that_pyodide_links_has_a_notice(build):
    """A new extension module may bring a new library. When their number changes, look."""
    libraries = {"_bz2": "bzip2", "_ctypes": "libffi", "_decimal": "mpdecimal", "_lzma": "liblzma", "_sha2": "HACL"}
    libraries |= {"_sqlite3": "SQLite", "_zstd": "zstd", "pyexpat": "expat", "zlib": "zlib", "_ssl": "OpenSSL"}
    linked = set(re.findall(r"PyInit_(\w+)", build.top.hashed[build.top.runtime + "interpreter.js"].decode()))
    notice = build.top.hashed[build.top.runtime + "licenses.txt"].decode()
    assert len(linked) == 88
    assert [libraries[module] for module in linked & libraries.keys() if libraries[module] not in notice] == []


def test_a_rebuild_replaces_only_its_own_files(tmp_path):
    write_site(tmp_path, {"index.html": b"one", "app/a/page.js": b"a", "app/a/mine.js": b"a"})
    files.write(tmp_path, {"CNAME": b"theirs", "app/notes.txt": b"theirs", "app/a/mine.js": b"changed by hand"})
    write_site(tmp_path, {"index.html": b"two", "app/b/page.js": b"b"})
    now = files.read(tmp_path)
    del now["hypot-build.json"]
    assert now == {
        "CNAME": b"theirs",
        "app/notes.txt": b"theirs",
        "app/a/mine.js": b"changed by hand",
        "app/b/page.js": b"b",
        "index.html": b"two",
    }


@pytest.mark.parametrize("replacements", range(5))
def test_a_rebuild_that_was_interrupted_anywhere_can_be_made_again(tmp_path, monkeypatch, replacements):
    def site(version):
        return {"index.html": version, "files.json": version, f"app/{version.decode()}/page.js": version}

    def replace(draft, path):
        if not next(allowed):
            raise KeyboardInterrupt
        return os.replace(draft, path)

    write_site(tmp_path, site(b"one"))
    allowed = iter([True] * replacements + [False])
    with monkeypatch.context() as patched:
        patched.setattr(Path, "replace", replace)
        with pytest.raises(KeyboardInterrupt):
            write_site(tmp_path, site(b"two"))
    write_site(tmp_path, site(b"three"))
    assert files.read(tmp_path) == site(b"three") | files.read(tmp_path, "hypot-build.json")


@pytest.mark.parametrize("theirs", ["index.html", "app", "hypot-build.json"])
def test_a_build_does_not_overwrite_what_it_did_not_write(tmp_path, theirs):
    (tmp_path / theirs).write_bytes(b"theirs")
    with pytest.raises(BuildError, match="choose another folder"):
        write_site(tmp_path, {"index.html": b"ours", "app/page.js": b"ours"})
    assert files.read(tmp_path) == {theirs: b"theirs"}


def test_the_scorm_command(tmp_path, capsys):
    package = tmp_path / "new" / "lesson.zip"
    assert main(["build", "--scorm", str(package)]) == main(["build", "--scorm", str(package)]) == 0
    content = zips.unzipped(package.read_bytes())
    manifest = ElementTree.fromstring(content.pop("imsmanifest.xml"))
    assert {file.get("href") for file in manifest.findall(".//{*}file")} == content.keys()
    assert manifest.find(".//{*}resource").get("href") == "index.html"
    assert manifest.findtext(".//{*}schemaversion") == "1.2"

    zipfile.ZipFile(package, "w").close()
    assert main(["build", "--scorm", str(package)]) == 1
    assert "is not a Hypot package" in capsys.readouterr().err


def test_a_taken_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 1
    assert f"Port {port} is already in use" in capsys.readouterr().err


def test_a_missing_npm_is_named(tmp_path):
    variables = os.environ | {"PATH": str(tmp_path), "HYPOT_CACHE": str(tmp_path), "PYTHONPATH": str(ROOT / "py")}
    command = [sys.executable, "-m", "hypot", "build", tmp_path / "site"]
    done = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert done.returncode == 1
    assert "npm was not found" in done.stderr
