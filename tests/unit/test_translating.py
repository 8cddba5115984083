"""`hypot translate`, and the build of a teacher's lesson in other languages."""

import re

import pytest

from hypot.build.cli import main
from hypot.build.languages import catalogue
from hypot.build.lesson import Lesson
from hypot.build.site import Build
from hypot.tools import BuildError, files, zips
from support.authoring import edit
from support.languages import fill

PAGE = """<html lang="{}"><title>Steps</title><meta name="hypot-lesson" content="steps">
{{{{ heading(2, "one", "One part") }}}}
<p>It takes {{{{ 1 + 2 }}}} steps to get <em>there</em>.</p>
{{% call predict("Ready?") %}}{{% call answer("Sure", right=True) %}}El doble.{{% endcall %}}{{% endcall %}}
"""
SENTENCE = "It takes {value} steps to get <em>there</em>."


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "index.html").write_text(PAGE.format("en"), encoding="utf-8")
    return tmp_path


def translate(folder, language="es"):
    assert main(["translate", language, "--lesson", str(folder)]) == 0
    return folder / "locale" / f"{language}.po"


@pytest.fixture
def po(folder):
    path = translate(folder)
    fill(path, lambda message: "<em>Allí</em> se llega en {value} pasos." if message == SENTENCE else f"¡{message}!")
    return path


def page(folder, language=None):
    return Build(Lesson(folder), draft=True, language=language).top.pages["index.html"].decode()


def test_a_lessons_file_holds_only_what_hypot_lacks(folder, capsys):
    own = {"translator-credits", "Steps", "One part", SENTENCE, "Ready?", "Sure", "El doble."}
    assert {entry.msgid for entry in catalogue.parsed(translate(folder))} == own
    assert {entry.msgid for entry in catalogue.parsed(translate(folder, "fr"))} > own | {"Run", "Check", "Hand in"}
    assert re.search(r"Français \(fr\): 0 of \d+ messages are translated \(0%\)", capsys.readouterr().out)


def test_each_language_has_its_site_and_they_link_to_each_other(folder, po):
    made = Build(Lesson(folder), draft=True)
    site = made.site()
    assert "<p><em>Allí</em> se llega en 3 pasos.</p>" in site["es/part/one.html"].decode()
    assert b'href="../../part/one.html" hreflang="en"' in site["es/part/one.html"]
    assert b'href="../es/part/one.html" hreflang="es"' in site["part/one.html"]
    assert not [name for name in site if name.startswith("es/runtime/")]
    assert "(100%)" in made.report()[-1]


@pytest.mark.parametrize(("language", "name"), [("fr", "Français"), ("ar", "العربية"), ("es", "Español")])
def test_a_language_is_left_out_until_it_is_nearly_whole(folder, language, name):
    """Hypot's own words are whole in Spanish, and that is not enough."""
    translate(folder, language)
    made = Build(Lesson(folder), draft=True)
    assert len(made.languages) == 1
    assert b"hreflang" not in made.top.pages["index.html"]
    assert re.fullmatch(
        rf"{name} \({language}\) is left out: .* 0 of .* own 6\. .*--language {language}`.", made.report()[-1]
    )
    assert f'<html lang="{language}"' in page(folder, language)


@pytest.mark.parametrize(("missing", "published"), [(2, True), (3, False)])
def test_nearly_whole_is_95_percent(folder, missing, published):
    edit(folder / "index.html", "<p>It", "".join(f"<p>Line {n}</p>" for n in range(34)) + "<p>It")
    fill(translate(folder), lambda message: "" if message in [f"Line {n}" for n in range(missing)] else f"¡{message}!")
    made = Build(Lesson(folder), draft=True)
    assert ("es/index.html" in made.site()) == published


def test_a_file_as_gettexts_tools_leave_it(folder, po):
    clean = catalogue.read(po)
    text = re.sub(r"(PO-Revision-Date: ).*", r'\g<1>2026-12-30 09:15:42+01:00\\n"', po.read_text(encoding="utf-8"))
    text += '\n#, fuzzy\n#~| msgid ""\n#~| "Older"\n#~ msgid "Old"\n#~ msgstr "Viejo"\n'
    po.write_text(text.replace('msgid "Sure"', '#my note\nmsgid "Sure"'), encoding="utf-8")
    assert catalogue.read(po) == catalogue.read(translate(folder)) == clean
    assert catalogue.parsed(po).find("Sure").tcomment == "my note"
    assert '#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Viejo"' in po.read_text(encoding="utf-8")


def test_a_changed_message_falls_back_and_its_translation_is_kept(folder, po):
    edit(folder / "index.html", "It takes", "It never takes")
    for _ in range(2):  # before the file is brought up to date, and after
        html = page(folder, "es")
        assert '<p><span lang="en" dir="ltr">It never takes 3 steps to get <em>there</em>.</span></p>' in html
        assert "se llega" not in html
        translate(folder)
    entry = catalogue.parsed(po).find(SENTENCE.replace("It", "It never"))
    assert (entry.fuzzy, entry.msgstr) == (True, "<em>Allí</em> se llega en {value} pasos.")
    edit(folder / "index.html", "It never takes", "It takes")
    assert catalogue.read(translate(folder))[SENTENCE,].forms == (entry.msgstr,)


def test_a_removed_message_keeps_its_translation_at_the_end_until_it_is_back(folder, po):
    whole = catalogue.read(po)
    edit(folder / "index.html", "<p>It takes {{ 1 + 2 }} steps to get <em>there</em>.</p>", "")
    before = translate(folder).read_bytes()
    assert '#~ msgstr "<em>Allí</em>' in before.decode()
    assert translate(folder).read_bytes() == before
    (folder / "index.html").write_text(PAGE.format("en"), encoding="utf-8")
    assert catalogue.read(translate(folder)) == whole
    assert "#~" not in po.read_text(encoding="utf-8")


@pytest.mark.parametrize("between", ["It takes", "It always takes", "No more than"])
def test_a_translation_of_other_words_never_comes_back_as_finished(folder, po, between):
    for words in ("It never takes", between, "It never takes"):
        (folder / "index.html").write_text(PAGE.format("en").replace("It takes", words), encoding="utf-8")
        translate(folder)
    assert "se llega" not in page(folder, "es")
    assert catalogue.parsed(po).find(SENTENCE.replace("It", "It never")).fuzzy


def test_a_draft_comes_back_as_a_draft_with_its_comment(folder, po):
    edit(po, 'msgid "Sure"', '# Ask Ana.\n#, fuzzy\nmsgid "Sure"')
    before = translate(folder).read_bytes()
    edit(folder / "index.html", "Sure", "By all means")
    for _ in range(2):
        assert '# Ask Ana.\n#, fuzzy\n#~ msgid "Sure"' in translate(folder).read_text(encoding="utf-8")
    edit(folder / "index.html", "By all means", "Sure")
    assert translate(folder).read_bytes() == before


@pytest.mark.parametrize(("language", "rule"), [("fr", "2; plural=(n > 1)"), ("it", "2; plural=(n != 1)"), ("pl", "3")])
def test_a_new_file_has_the_plural_forms_that_translators_know(folder, language, rule):
    assert f"nplurals={rule};" in translate(folder, language).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("added", "said"),
    [
        ('msgstr "Otra"', "This line is out of place"),
        ('msgid "One "\n"part"\nmsgstr "Otra"', "This message has a msgid"),
    ],
)
def test_a_second_translation_is_not_dropped_without_a_word(folder, po, added, said, capsys):
    text = po.read_text(encoding="utf-8").rstrip() + f"\n{added}\n"
    po.write_text(text, encoding="utf-8")
    assert main(["translate", "es", "--lesson", str(folder)]) == 1
    assert f"es.po:{text.count(chr(10)) - added.count(chr(10))}: {said}" in capsys.readouterr().err
    assert po.read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("en {value} pasos", "en {valor} pasos", "has {valor}, which its original lacks"),
        ("pasos.", "pasos.<img src=x onerror=alert(1)>", "has <img"),
        ('pasos."', "pasos.", "This line cannot be read"),
        ("pasos.", 'unos "pasos".', "a quote inside it"),
        ('msgstr "¡Sure!"', 'msgstr[0] "Uno"\nmsgstr[1] "Dos"', "This message has no plural"),
        ("plural=(", "plural=alert(1)+(", "Plural-Forms must give"),
    ],
)
def test_a_mistake_stops_the_build_at_its_line(folder, po, old, new, cause):
    line = edit(po, old, new)
    with pytest.raises(BuildError, match=rf"es\.po:{line}: .*{re.escape(cause)}"):
        Build(Lesson(folder), draft=True)


def test_a_file_that_names_no_language_is_left_out_with_a_warning(folder, po):
    po.rename(po.with_name("Spanish.po"))
    made = Build(Lesson(folder), draft=True)
    assert "Spanish.po is left out" in made.report()[-1]
    assert len(made.languages) == 1


def test_a_file_as_notepad_saves_it(po):
    clean = catalogue.read(po)
    po.write_bytes(b"\xef\xbb\xbf" + po.read_bytes().replace(b"\n", b"\r\n"))
    assert catalogue.read(po) == clean
    po.write_bytes(po.read_text(encoding="utf-8-sig").encode("cp1252"))
    with pytest.raises(BuildError, match="not UTF-8"):
        catalogue.read(po)


@pytest.mark.parametrize("lang", ["es", "es-MX"])
def test_a_page_that_is_written_in_spanish_gets_hypots_spanish(folder, lang):
    (folder / "index.html").write_text(PAGE.format(lang), encoding="utf-8")
    html = page(folder)
    assert f'<html lang="{lang}"' in html
    assert "<strong>Correcto.</strong> El doble." in html
    assert 'lang="en"' not in html


def test_a_page_in_a_language_that_hypot_lacks_keeps_its_direction(folder):
    (folder / "index.html").write_text(PAGE.format('he" dir="rtl') + "<p>אל (−3, 4).</p>", encoding="utf-8")
    html = page(folder)
    assert '<html lang="he" dir="rtl"' in html
    assert "<strong>\u2068Right.\u2069</strong>" in html
    assert "\u2066(−3, 4)\u2069" in html


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["translate", "French"], "“French” is not a language's code"),
        (["translate", "../fr"], "is not a language's code"),
        (["translate", "sr@latin"], "“sr@latin” is not a language's code"),
        (["translate", "en"], "written in en already"),
        (["build", "out", "--language", "fr"], "There is no translation into “fr”. There are: en, es."),
    ],
)
def test_a_wrong_language_is_named(folder, arguments, cause, capsys, monkeypatch):
    monkeypatch.chdir(folder)
    assert main([*arguments, "--lesson", "."]) == 1
    assert cause in capsys.readouterr().err
    assert list(files.read(folder)) == ["index.html"]


@pytest.mark.sweep
def test_the_starter_has_every_word_marked(tmp_path):
    assert main(["new", str(tmp_path)]) == 0
    fill(translate(tmp_path), lambda message: f"¡{message}!")
    made = Build(Lesson(tmp_path), language="es")
    package = zips.unzipped(made.scorm())
    assert "¡Can the guard see you?!" in package["imsmanifest.xml"].decode()
    assert made.top.lesson.figures[0].figure.title.startswith("¡")
    assert made.top.lesson.exercises["sees"].hints[0].startswith("¡")
    assert made.top.lesson.cards[0].room.startswith("¡")
    assert made.quick.figures == ["guard", "practice/dot"]
