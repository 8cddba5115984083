"""A static host on loopback, with the habits and faults that real ones have."""

import gzip
import mimetypes
import sys
import threading
import zlib
from collections.abc import Mapping
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote, unquote, urlsplit

TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


@cache
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class Host(ThreadingHTTPServer):
    """Serves `files` under `prefix` until it is closed. `log` has each request's name and the bytes sent."""

    def __init__(
        self,
        files: Mapping[str, bytes],
        prefix: str = "/",
        headers: Mapping[str, str] = {},
        types: Mapping[str, str] = {},
        compress: bool = False,
        name: str = "127.0.0.1",
    ) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.prefix, self.compress = dict(files), prefix, compress
        self.extra_headers, self.types = headers, {**TYPES, **types}
        self.url = f"http://{name}:{self.server_port}{quote(prefix)}"
        self.log: list[tuple[str, int]] = []
        self.held: dict[str, threading.Event] = {}
        self.down = False
        self.status = 200  # any other is the answer to every request
        self.once: dict[str, bytes] = {}  # sent in a file's place, one time
        self.cut: set[str] = set()  # files with these endings break off halfway
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()

    def hold(self, ending: str) -> threading.Event:
        """Keeps back the files with this ending until the event is set."""
        return self.held.setdefault(ending, threading.Event())

    def __exit__(self, *_: object) -> None:
        for event in self.held.values():
            event.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Host

    def do_GET(self) -> None:
        host, path = self.server, unquote(urlsplit(self.path).path)
        if host.down:
            self.close_connection = True
            return
        name = (path + "index.html" if path.endswith("/") else path).removeprefix(host.prefix)
        for ending, event in host.held.items():
            if name.endswith(ending):
                event.wait()
        content, suffix = host.once.pop(name, None) or host.files.get(name), PurePosixPath(name).suffix
        status, headers = 200, {"Cache-Control": "max-age=600", **host.extra_headers}  # as GitHub Pages does
        if content is None or host.status != 200:
            status, content = (204 if path == "/favicon.ico" else max(host.status, 404)), b""
            headers["Cache-Control"] = host.extra_headers.get("Cache-Control", "no-store")
        else:
            guess = mimetypes.guess_type(name)[0] or "application/octet-stream"
            headers |= {"Content-Type": host.types.get(suffix, guess), "ETag": f'"{zlib.crc32(content)}"'}
            if self.headers["If-None-Match"] == headers["ETag"]:
                status, content = 304, b""
            elif host.compress and suffix not in (".bin", ".woff2"):
                content, headers["Content-Encoding"] = gzipped(content), "gzip"
        host.log.append((name, len(content)))
        self.send_response(status)
        for header, value in {**headers, "Content-Length": str(len(content))}.items():
            self.send_header(header, value)
        self.end_headers()
        if name.endswith(tuple(host.cut)):
            content, self.close_connection = content[: len(content) // 2], True
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        pass
