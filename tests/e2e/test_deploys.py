"""New deploys, bad servers and no network."""

import pytest
from playwright.sync_api import expect

from hypot.exercises import load
from support.pages import button, control, eventually, figure, readout, run
from support.sweeps import mostly_swept

pytestmark = pytest.mark.noisy
LOGIN = b"<!doctype html><html><title>Log in</title></html>"


def deploy(host, build):
    """The same site with other words and in other folders. The old ones are gone, as on GitHub Pages."""

    def renamed(text):
        for old, new in ((build.top.app, "app/0123456789ab/"), (build.top.runtime, "runtime/0123456789ab/")):
            text = text.replace(old.encode(), new.encode())
        return text.replace(b"Real games", b"Famous games")

    host.files = {renamed(name.encode()).decode(): renamed(content) for name, content in host.files.items()}


def passes(page, name, prefix=""):
    expect(run(page, page.locator(f"#exercise-{name}"), prefix + load(name).solution)).to_contain_text("Passed")


@pytest.mark.sweep
@pytest.mark.browser_context_args(service_workers="allow")
def test_the_kept_copy_stands_in_for_a_server_that_fails_until_a_new_deploy(page, host, build):
    page.goto(host.url + "part/line.html")
    page.wait_for_function("navigator.serviceWorker.controller")
    assert not any(name.endswith(("editor.js", "whole-library.bin")) for name, _ in host.log)
    host.once[build.top.app + "learner.bin"] = LOGIN
    page.goto(host.url + "exercise/length.html")
    page.evaluate("navigator.serviceWorker.controller.postMessage('keep-on-demand')")
    eventually(page, "caches.match(new URL('../on-demand', location))")
    assert not host.once

    host.status = 503
    page.goto(host.url + "embed/direction.html?angle=30")
    expect(readout(figure(page, "direction"), "excess")).to_have_text("15.5%")
    host.status, hung = 200, host.hold("line.html")
    page.goto(host.url + "part/line.html")
    figure(page, "line")
    hung.set()
    host.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.url + "part/plane.html")
    figure(page, "triangle", python="pyodide")
    passes(page, "gap", "import csv\n")

    deploy(host, build)
    host.down = False
    page.goto(host.url)
    expect(page.locator("p.lead")).to_contain_text("Famous games")
    figure(page, "move")


@pytest.mark.browser_context_args(service_workers="allow")
def test_a_lesson_that_was_only_read_runs_offline(page, host):
    page.goto(host.url + "part/plane.html")
    page.wait_for_function("navigator.serviceWorker.controller", timeout=90_000)
    host.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    passes(page, "gap")


@pytest.mark.sweep
def test_pages_that_were_open_during_a_deploy_still_run(page, host, build):
    page.goto(host.url + "exercise/length.html")
    embed = page.context.new_page()
    embed.goto(host.url + "embed/line.html")
    shown = figure(embed, "line", python="micropython")
    deploy(host, build)
    control(shown, "a").fill("0")
    figure(embed, "line", python="pyodide")
    page.bring_to_front()
    passes(page, "length")


@pytest.mark.parametrize("name", mostly_swept(["embed/page.js", "site.css"]))
def test_an_embed_whose_script_or_style_once_came_cut_off_mends_itself(page, host, build, name):
    host.once[build.top.app + name] = host.files[build.top.app + name][:1000]
    page.goto(host.url + "embed/line.html", wait_until="commit")
    expect(figure(page, "line")).to_have_css("border-top-left-radius", "14.4px")


def test_a_worker_that_once_came_cut_off_is_fetched_again(page, host, build):
    host.once[build.top.app + "worker.js"] = host.files[build.top.app + "worker.js"][:1000]
    page.goto(host.url + "exercise/length.html")
    passes(page, "length")


def halved(content):
    return content[: len(content) // 2]


def with_zeros(content):
    return halved(content) + bytes(4096) + content[len(content) // 2 + 4096 :]


@pytest.mark.parametrize(
    ("name", "spoil", "words"),
    mostly_swept(
        [
            ("lesson.bin", None, "lesson.bin is missing"),
            ("main.py", halved, "could not start"),
            ("interpreter.js", halved, "could not start"),
            ("pyscript-worker.js", halved, "would not start"),
            ("pyodide.asm.wasm", with_zeros, "pyodide.asm.wasm arrived damaged"),
        ],
        spread=True,
    ),
)
def test_a_bad_file_that_may_be_cached_for_ever_is_asked_for_again(page, serve, site, name, spoil, words):
    host = serve(site, headers={"Cache-Control": "max-age=31536000, immutable"})
    path = next(path for path in site if path.endswith(name))
    host.files[path] = spoil and spoil(site[path])
    page.goto(host.url + "embed/nan.html")
    expect(figure(page, "nan", "failed").locator(".failure")).to_contain_text(words)
    host.files[path] = site[path]
    button(page, "Try again").click()
    figure(page, "nan")


@pytest.mark.sweep
def test_the_figures_worker_is_started_again_when_it_dies(page, host):
    page.goto(host.url + "embed/line.html")
    control(figure(page, "line"), "a").fill("0")
    shown = figure(page, "line", python="pyodide")
    next(worker for worker in page.workers if "pyscript" in worker.url).evaluate("setTimeout(close)")
    control(shown, "a").fill("-5")
    control(shown, "a").fill("-6")
    expect(readout(shown, "distance")).to_have_text("10", timeout=60_000)


def test_a_folder_served_without_its_slash(page, serve, site):
    host = serve(site | {"/course/unit": site["index.html"]}, prefix="/course/unit/", types={"": "text/html"})
    page.goto(host.url.rstrip("/") + "?theme=dark#line")
    figure(page, "line")
    assert page.url == host.url + "?theme=dark#line"
