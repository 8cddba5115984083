"""Unzipping a changed build over an old one, on a server that goes by file dates."""

import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from hypot.exercises import load
from hypot.tools import files
from support.pages import button, download_from, figure, run
from support.tools import ROOT


class ByDate(SimpleHTTPRequestHandler):
    """It answers 304 unless the file is newer than the browser's copy."""

    def log_message(self, *_):
        pass


@pytest.mark.noisy
@pytest.mark.browser_context_args(service_workers="allow")
def test_a_newer_zip_replaces_the_site(page, site, serve, tmp_path):
    source, public = tmp_path / "source", tmp_path / "public"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "tests", "docs", "__pycache__"))

    def unzip(hosted, zone):
        teacher, archive = page.context.new_page(), tmp_path / "site.zip"
        teacher.goto(serve(hosted).url + "teachers.html")
        archive.write_bytes(download_from(teacher, button(teacher, "the site as a zip")))
        teacher.close()
        shutil.rmtree(public, ignore_errors=True)
        subprocess.run(["unzip", "-q", archive, "-d", public], env=os.environ | {"TZ": zone}, check=True)

    unzip(site, "UTC+12")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(ByDate, directory=public)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            page.wait_for_function("navigator.serviceWorker.controller", timeout=90_000)
            for name, old, new in (
                ("index.html", "Real games", "Famous games"),
                ("py/hypot/exercises/gap.py", "That is Pythagoras", "That is new"),
            ):
                (source / name).write_bytes((source / name).read_bytes().replace(old.encode(), new.encode()))
            command = [sys.executable, "-m", "hypot", "build", tmp_path / "new"]
            subprocess.run(command, env=os.environ | {"PYTHONPATH": str(source / "py")}, cwd=tmp_path, check=True)
            unzip(files.read(tmp_path / "new"), "UTC-12")
            page.reload()
            expect(page.locator("p.lead")).to_contain_text("Famous games")
            figure(page, "move", python="pyodide")
            expect(run(page, page.locator("#exercise-gap"), load("gap").solution)).to_contain_text("That is new")
        finally:
            server.shutdown()
