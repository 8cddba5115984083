"""gettext's own tools, on which Poedit and Weblate rest, read what `hypot translate` writes, and it reads theirs."""

import shutil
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


def test_a_file_that_msgmerge_has_updated_is_read(tmp_path):
    def merged_with(message):
        (tmp_path / "new.pot").write_text(f'msgid "{message}"\nmsgstr ""\n\nmsgid "Run"\nmsgstr ""\n', encoding="utf-8")
        subprocess.run(["msgmerge", "--quiet", "--previous", "--update", path, tmp_path / "new.pot"], check=True)

    path = shutil.copy(SOURCES / "locale" / "es.po", tmp_path / "es.po")
    merged_with("Length, distance or direction")
    merged_with("Zzz")
    assert "#~| msgid" in path.read_text(encoding="utf-8")
    assert {forms: wording.forms for forms, wording in catalogue.read(path).items()} == {("Run",): ("Ejecutar",)}
