"""gettext's own tools, on which Poedit and Weblate rest, read what `hypot translate` writes, and it reads theirs."""

import subprocess

from hypot.build.languages import catalogue
from hypot.paths import SOURCES
from support.languages import pseudo, remix_in


def test_gettext_and_hypot_agree(tmp_path):
    remix_in(tmp_path, "ar", pseudo)
    for path in (SOURCES / "locale" / "es.po", tmp_path / "locale" / "ar.po"):
        subprocess.run(["msgfmt", "--check", "--output-file", tmp_path / "out.mo", path], check=True)
        subprocess.run(["msgcat", "--width=60", "--output-file", tmp_path / path.name, path], check=True)
        assert catalogue.read(tmp_path / path.name) == catalogue.read(path)
