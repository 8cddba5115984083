"""`hypot new`: a small lesson to start from, or a remix of ours."""

import re
import secrets
from pathlib import Path

from hypot.build.rendering.remix import our_page, sections
from hypot.tools import BuildError, files

STARTER = Path(__file__).with_name("starter")
PLACEHOLDER = b"NAME-FOR-SAVED-WORK"


def slug(folder: Path) -> str:
    return "-".join(re.findall("[a-z0-9]+", folder.resolve().name.lower()))[:40] or "lesson"


def is_copy(folder: Path, name: str) -> bool:
    """Whether a lesson's name was made for a folder of another name."""
    made = re.fullmatch("(.*)-[0-9a-f]{6}", name)
    return bool(made and made[1] != slug(folder))


def remix_page() -> bytes:
    """Our whole lesson, as a line for each part."""
    titles = dict(re.findall(r'heading\(2, "([\w-]+)", "(.*?)"\)', our_page()))
    tags = {id: f'{{{{ part("{id}") }}}}' for id in sections()}
    lines = [f"{tag:<28}{{# {titles.get(id, 'The race')} #}}\n" for id, tag in tags.items()]
    return (STARTER / "remix.html").read_bytes() + "".join(lines).encode()


def write_lesson(folder: Path, remix: bool = False) -> list[str]:
    """Writes all of it or none, and never over anything. Returns the files' names."""
    starter = files.read(STARTER, "index.html") | files.read(STARTER, "*/*.py")
    if remix:
        starter = {"index.html": remix_page()}
    name = f"{slug(folder)}-{secrets.token_hex(3)}"
    for path in (folder / name for name in starter):
        for taken in (path, *(parent for parent in (path.parent, folder) if not parent.is_dir())):
            if taken.exists() or taken.is_symlink():
                raise BuildError(f"Nothing was written: {taken} is already there. Choose another folder.")
    files.write(folder, {path: content.replace(PLACEHOLDER, name.encode()) for path, content in starter.items()})
    return list(starter)
