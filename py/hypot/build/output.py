"""Writing a site into a folder that may hold other people's files."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from hypot.tools import BuildError
from hypot.tools.files import Files

RECORD = "hypot-build.json"  # what the last build wrote, so that the next one may replace it
DRAFT = "hypot-build.part"


def _fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def write_whole(path: Path, content: bytes, draft: Path) -> None:
    """By way of a draft, so that an interruption leaves the old file or the new one, and never half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _write_record(folder: Path, written: dict[str, str], writing: dict[str, str]) -> None:
    record = json.dumps({"files": written, "writing": writing}, indent=1, sort_keys=True)
    write_whole(folder / RECORD, record.encode(), folder / DRAFT)


def _built_before(folder: Path) -> dict[str, str]:
    """The fingerprint of each file that a build wrote here, and that nobody has changed since."""
    if not (folder / RECORD).exists():
        return {}
    try:
        record = json.loads((folder / RECORD).read_bytes())
        recorded = [*record["files"].items(), *record.get("writing", {}).items()]
    except (ValueError, KeyError, TypeError, AttributeError):
        raise BuildError(f"{folder / RECORD} is not a build's record. Remove it, or choose another folder.") from None
    return {
        name: fingerprint
        for name, fingerprint in recorded
        if (path := folder / name).is_file()
        and path.resolve().is_relative_to(folder.resolve())
        and _fingerprint(path.read_bytes()) == fingerprint
    }


def _in_the_way(folder: Path, name: str, content: bytes) -> bool:
    path = folder / name
    if any((folder / parent).is_file() for parent in Path(name).parents):
        return True
    if path.is_symlink() or path.is_dir():
        return True
    return path.exists() and path.read_bytes() != content


def write_site(folder: Path, site: Files) -> None:
    """Replaces an earlier build. Any other file is neither deleted nor overwritten."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a folder to build into.")
    before, now = _built_before(folder), {name: _fingerprint(content) for name, content in site.items()}
    blocked = [name for name in site if name not in before and _in_the_way(folder, name, site[name])]
    if blocked:
        raise BuildError(
            f"Nothing was written: {folder} has files of yours where the build's go ({', '.join(blocked[:5])}). "
            "Move them, or choose another folder."
        )
    # The record goes first, so that the next build knows these files even if this one is interrupted.
    _write_record(folder, before, now)
    # Pages go last, so that a server never has one that names a file which is not there yet.
    for name in sorted(site, key=lambda name: name.endswith(".html")):
        if before.get(name) != now[name]:
            write_whole(folder / name, site[name], folder / DRAFT)
    for name in before.keys() - now.keys():
        (folder / name).unlink()
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    _write_record(folder, now, {})
