"""The pictures, style sheets and the like that a lesson's page names. Nothing else in its folder is published."""

import posixpath
from functools import partial
from pathlib import Path

from hypot.build.errors import AuthorError, line_with
from hypot.build.pages import addresses
from hypot.build.pages.outline import Outline
from hypot.build.tree import parse
from hypot.tools.files import Files


class Linked:
    def __init__(self, folder: Path, outline: Outline) -> None:
        self.folder = folder
        self.built = {"", "index.html", "teachers.html", "class.html", *outline.pages()}
        self.files: Files = {}
        self.mistakes: list[AuthorError] = []
        self.warnings: list[AuthorError] = []  # about the files that a page can do without
        root = parse(outline.styles + "".join(part.html for part in outline.all_parts))
        needed, extra = (partial(self._take, "index.html", missing) for missing in (self.mistakes, self.warnings))
        addresses.change_all(root, needed, extra)

    def _take(self, source: str, missing: list[AuthorError], address: str) -> str:
        """Takes the file that an address in `source` names. The address stays as it is."""
        name = addresses.file_named(posixpath.join(posixpath.dirname(source), address))
        if name in self.built or name in self.files or name.startswith("../"):
            return address
        if not (self.folder / name).is_file():
            words = f"There is no {name} in the lesson's folder. Put it there, or mend the address."
            missing.append(AuthorError(words, self.folder / source, line_with(self.folder / source, address, name)))
            return address
        self.files[name] = (self.folder / name).read_bytes()
        if name.lower().endswith(".css"):
            addresses.in_style(self.files[name].decode(errors="replace"), partial(self._take, name, self.warnings))
        return address
