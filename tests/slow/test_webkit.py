"""A smoke test in a real WebKit, by WebDriver."""

import json
import socket
import urllib.request
from contextlib import suppress

import pytest

from support.desktop import desktop, until


@pytest.fixture
def driver():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def send(path, **body):
        with direct.open(f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode(), 120) as reply:
            return json.load(reply)["value"]

    def listening():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with desktop() as screen:
        screen.start("WebKitWebDriver", f"--port={port}")
        until(listening)
        session = send("", capabilities={})["sessionId"]
        send(f"/{session}/timeouts", implicit=90_000)
        yield lambda path, **body: send(f"/{session}/{path}", **body)


def test_an_embed_the_lesson_and_an_exercise(driver, host, outer, build):
    def find(selector):
        return driver("element", using="css selector", value=selector)

    def shows(selector, words):
        read = "return arguments[0].textContent"
        until(lambda: words in driver("execute/sync", script=read, args=[find(selector)]))

    driver("url", url=outer(f'<iframe src="{host.url}embed/direction.html?angle=30" width=760 height=560></iframe>'))
    driver("frame", id=0)
    shows("[data-python=micropython] [name=excess]", "15.5%")
    pull = [
        {"type": "pointerMove", "origin": find("[data-handle]"), "x": 0, "y": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerMove", "origin": "pointer", "x": -30, "y": -100},
        {"type": "pointerUp", "button": 0},
    ]
    driver("actions", actions=[{"type": "pointer", "id": "mouse", "actions": pull}])
    find("[data-python=pyodide] [data-handle]:not([aria-valuetext*='30°'])")

    driver("url", url=host.url)
    for shown in build.original.figures:
        find(f"[data-figure={shown.name}][data-python=pyodide]")
    driver("execute/sync", script="arguments[0].click()", args=[find("#exercise-length [data-run]")])
    shows("#exercise-length .verdict[data-verdict]", "Not yet")
