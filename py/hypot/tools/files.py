"""Sets of files in memory: reading, hashing and zipping them, always to the same bytes."""

import gzip
import hashlib
import io
import struct
import time
import zipfile
from collections.abc import Mapping
from pathlib import Path

Files = dict[str, bytes]  # by relative path, with forward slashes

EARLIEST = (1980, 1, 1, 0, 0, 0)
UNIX_TIME = 0x5455  # the field of a zip that gives a date with no doubt about its time zone


def read(folder: Path, pattern: str = "**/*") -> Files:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def under(prefix: str, files: Mapping[str, bytes]) -> Files:
    return {prefix + name: content for name, content in files.items()}


def digest(files: Mapping[str, bytes]) -> str:
    total = hashlib.sha256()
    for name in sorted(files):
        total.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return total.hexdigest()[:12]


def zipped(files: Mapping[str, bytes], compression: int = zipfile.ZIP_DEFLATED, date: int = 0) -> bytes:
    """A zip that people unpack needs a `date`, in seconds: servers tell a new file from an old one by it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name, max(time.gmtime(date)[:6], EARLIEST))
            entry.extra = struct.pack("<HHBI", UNIX_TIME, 5, 1, date) if date else b""
            entry.external_attr, entry.create_system = 0o100644 << 16, 3
            archive.writestr(entry, files[name], compression)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def packed(files: Mapping[str, bytes], level: int = 9) -> bytes:
    """A stored zip, gzipped whole: smaller than a deflated zip, and the browser inflates it, not Python."""
    return gzip.compress(zipped(files, zipfile.ZIP_STORED), level, mtime=0)


def unpacked(content: bytes) -> Files:
    return unzipped(gzip.decompress(content))
