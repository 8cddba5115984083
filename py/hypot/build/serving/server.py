"""A server for trying the lesson on this computer alone. It answers from memory."""

import errno
import json
import mimetypes
import re
import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote, urlsplit

from hypot.paths import STATIC
from hypot.tools import BuildError, files, npm
from hypot.tools.files import Files

TYPES = mimetypes.MimeTypes()  # Python's own table, since Windows' may have .js as plain text
NEWS, RELOAD = "hypot-serve/news", "hypot-serve/reload.js"
HEARTBEAT = 15  # seconds, after which a tab that has gone is noticed


class Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use

    def __init__(self, port: int) -> None:
        self.site: Files = {}
        self.news = {"build": "", "error": ""}
        self.changed = threading.Condition()
        try:
            super().__init__(("127.0.0.1", port), Handler)
        except OSError as error:
            cause = "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
            raise BuildError(f"Port {port} {cause}. Choose another with --port, or --port 0 for any.") from None

    def show(self, site: Files) -> None:
        pages = files.digest({name: content for name, content in site.items() if name.endswith(".html")})
        with self.changed:
            self.site = site | {RELOAD: npm.bundle(files.read(STATIC / "js"), "serve/reload.ts", "--format=iife")}
            self.news = {"build": pages, "error": ""}
            self.changed.notify_all()

    def fail(self, error: str) -> None:
        with self.changed:
            self.news = self.news | {"error": error}
            self.changed.notify_all()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab closed in the middle of a download
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        name = (path + "index.html" if path.endswith("/") else path).lstrip("/")
        if name == NEWS:
            self.send_news()
            return
        with self.server.changed:
            site, build = self.server.site, self.server.news["build"]
        content = site.get(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        # Only for a page that is being opened, not one that is fetched to be kept or zipped.
        if name.endswith(".html") and "text/html" in self.headers.get("Accept", ""):
            content = content.replace(
                b"</body>", f'<script src="/{RELOAD}" data-build="{build}"></script></body>'.encode()
            )
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", TYPES.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(content)))
        hashed = re.match(r"runtime/|([\w-]+/)?app/", name)
        self.send_header("Cache-Control", "max-age=31536000, immutable" if hashed else "no-store")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    do_HEAD = do_GET

    def send_news(self) -> None:
        server, self.close_connection = self.server, True
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        while self.command == "GET":
            told = server.news
            self.wfile.write(f"data: {json.dumps(told)}\n\n".encode())
            with server.changed:
                if server.news is told:
                    server.changed.wait(HEARTBEAT)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line each."""
