"""Zips and gzipped archives of files in memory. The same files always give the same bytes."""

import gzip
import io
import struct
import time
import zipfile

from hypot.tools.cache import cached
from hypot.tools.files import Files

EARLIEST = (1980, 1, 1, 0, 0, 0)
UNIX_TIME = 0x5455  # the field of a zip that gives a date with no doubt about its time zone
COMPRESSED = (".bin", ".woff2", ".zip")


def zipped(files: Files, deflate: bool = True, date: int = 0) -> bytes:
    """One that people unpack needs a `date`, in seconds: servers tell a new file from an old one by it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name, max(time.gmtime(date)[:6], EARLIEST))
            entry.extra = struct.pack("<HHBI", UNIX_TIME, 5, 1, date) if date else b""
            entry.external_attr, entry.create_system = 0o100644 << 16, 3
            shrinks = deflate and not name.endswith(COMPRESSED)
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED if shrinks else zipfile.ZIP_STORED)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


@cached
def packed(files: Files, level: int = 9) -> bytes:
    """A stored zip, gzipped whole: smaller than a deflated zip, and the browser inflates it, not Python."""
    return gzip.compress(zipped(files, deflate=False), level, mtime=0)


def unpacked(content: bytes) -> Files:
    return unzipped(gzip.decompress(content))
