"""Sets of files in memory: reading, writing and hashing them."""

import hashlib
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

Files = dict[str, bytes]  # by relative path, with forward slashes


def read(folder: Path, pattern: str = "**/*") -> Files:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


@contextmanager
def on_disk(files: Mapping[str, bytes]) -> Iterator[Path]:
    """A temporary folder that holds them, for another program."""
    with tempfile.TemporaryDirectory() as scratch:
        write(Path(scratch), files)
        yield Path(scratch)


def under(prefix: str, files: Mapping[str, bytes]) -> Files:
    return {prefix + name: content for name, content in files.items()}


def digest(files: Mapping[str, bytes]) -> str:
    total = hashlib.sha256()
    for name in sorted(files):
        total.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return total.hexdigest()[:12]
