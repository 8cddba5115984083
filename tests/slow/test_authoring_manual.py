"""docs/authoring.md, followed from a wheel that is installed outside the checkout."""

import os
import re
import shlex
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from hypot.tools import files, zips
from support.authoring import serving
from support.pages import control, drag, figure, readout, run
from support.tools import ROOT

MANUAL = (ROOT / "docs" / "authoring.md").read_text(encoding="utf-8")
STEPS = MANUAL.partition("\n## The folder")[0]


@pytest.mark.browser_context_args(service_workers="allow")
def test_from_nothing_to_a_published_figure(page, serve, tmp_path):
    tools = tmp_path / "tools"
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    options = {"cwd": tmp_path, "env": variables}
    for command in (
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT],
        [sys.executable, "-m", "venv", tools],
    ):
        subprocess.run(command, check=True, **options)
    subprocess.run([tools / "bin" / "pip", "install", "-q", *tmp_path.glob("*.whl"), "ipython"], check=True, **options)
    new, preview, *builds = (
        [tools / "bin" / "hypot", *shlex.split(line)] for line in re.findall(r"(?m)^hypot (.*)", STEPS)
    )
    subprocess.run(new, check=True, **options)

    with serving(*(word for word in preview if word != "--open"), **options) as address:
        page.goto(address)
        figure(page, "guard")
        for name, code in re.findall(r"Save this as `([^`]*)`:\n\n```python\n(.*?)```", STEPS, re.DOTALL):
            (tmp_path / name).write_text(code, encoding="utf-8")
        name, markup = re.search(r"end of `([^`]*)`:\n\n```html\n(.*?)```", STEPS, re.DOTALL).groups()
        with (tmp_path / name).open("a", encoding="utf-8") as file:
            file.write(markup)
        expect(readout(figure(page, "earshot"), "heard")).to_have_text("yes")
        page.goto("about:blank")

    for command in builds:
        subprocess.run(command, check=True, **options)
    assert "embed/earshot.html" in zips.unzipped((tmp_path / "earshot.zip").read_bytes())
    host = serve(files.read(tmp_path / "public"), prefix="/course/")
    page.goto(host.url + re.search(r"SITE/(embed/\S*?)`", STEPS)[1])
    shown = figure(page, "earshot", python="micropython")
    expect(control(shown, "reach")).to_have_value("1")
    expect(readout(shown, "heard")).to_have_text("no")
    drag(page, shown, 0, 0.5, 0.35)
    expect(readout(shown, "heard")).to_have_text("yes")
    page.wait_for_function("navigator.serviceWorker.controller")
    host.down = True
    page.goto(host.url + "part/dot.html")
    figure(page, "guard")
    host.down = False
    page.goto(host.url + "exercise/sees.html")
    starter = page.locator("#exercise-sees textarea").input_value()
    expect(run(page, page.locator("#exercise-sees"), starter)).to_contain_text("Normalize both first")

    cell = re.search(r"## In a notebook.*?```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    script = (
        "import sys, IPython\nshell = IPython.InteractiveShell.instance()\n"
        "print(shell.display_formatter.format(shell.run_cell(sys.argv[1]).result)[0]['image/svg+xml'])"
    )
    options["cwd"] = tmp_path / "guards"
    assert b'stroke="#b0267e"' in subprocess.check_output([tools / "bin" / "python", "-c", script, cell], **options)
