"""Finding messages in Python, scripts and pages, and putting translations in their places."""

import re
from html.parser import HTMLParser

import pytest
from jinja2 import Environment

from hypot.build.errors import AuthorError
from hypot.build.languages import direction, prose, python, scripts, tags
from hypot.build.languages.language import ENGLISH, named
from hypot.build.languages.messages import Wording, fault
from hypot.build.languages.translation import SourceFile
from hypot.build.rendering.templating import TEMPLATES
from hypot.paths import SOURCES

POLISH = "".join("0" if n == 1 else "1" if 2 <= n % 10 <= 4 and not 12 <= n % 100 <= 14 else "2" for n in range(200))
IMPORT = "from hypot.words import tr, tr_n\n"


def found(name, source):
    return [form for message in SourceFile(name, source.encode(), True).messages() for form in message.forms]


def always(*forms, rule=POLISH):
    return lambda message: Wording(forms, rule)


def run(source, translate, **names):
    exec(python.translated(f"{IMPORT}{source}".encode(), translate), names)
    return names["said"]


def rendered(source, translate, **names):
    jinja = Environment(autoescape=True)
    jinja.globals.update(tr=tags.tr, tr_n=tags.tr_n, tr_forms=tags.tr_forms)
    return jinja.from_string(prose.translated(source.encode(), translate).decode()).render(names)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ('tr(f"At {short(p.angle)}° it is {vector(raw)}.")', "At {angle}° it is {raw}."),
        ('tr(f"{a.x} or {b.x}, " "and then " f"{a.x}")', "{x} or {b_x}, and then {x}"),
        (
            'tr(f"{short(length(v))} and {v[0]:.1f} and {1 + 2} and {3 + 4}")',
            "{length} and {v} and {value} and {value2}",
        ),
        ('tr("`{code}` calls a number.")', "`{code}` calls a number."),
    ],
)
def test_a_field_is_named_after_its_value(call, message):
    assert found("a.py", IMPORT + call) == [message]


def test_only_hypots_own_tr_marks_a_message():
    assert found("a.py", "def tr(words): ...\ntr('words')") == []
    assert found("a.py", "from hypot import words as w\nw.tr('Speed')") == ["Speed"]


def test_a_translation_may_move_its_values_and_is_never_run():
    source = 'said = tr(f"é {a:.1f} then {b!r}")'
    assert run(source, always("{b} ' \" \\ % {a} {a.x} {1 / 0}"), a=0.25, b="b") == "'b' ' \" \\ % 0.2 {a.x} {1 / 0}"


@pytest.mark.parametrize(("count", "said"), [(1, "1 a"), (2, "2 b"), (12, "12 c"), (22, "22 b"), (1001, "1001 c")])
def test_a_count_takes_its_languages_form(count, said):
    forms = always("{count} a", "{count} b", "{count} c")
    assert run('said = tr_n(f"{count} try", f"{count} tries", count)', forms, count=count) == said
    assert rendered('{{ tr_n("{count} try", "{count} tries", n) }}', forms, n=count) == said


def test_every_line_keeps_its_number():
    with pytest.raises(ZeroDivisionError) as raised:
        run('said = tr(\n"a "\n"b"\n)\n1 / 0', always("c"))
    assert raised.traceback[-1].lineno + 1 == 6


@pytest.mark.parametrize("call", ["tr(words)", "tr('a' + 'b')", "f\"{tr('a')} b\"", "tr_n('a', 'b')"])
def test_a_message_that_cannot_be_extracted_is_refused(call):
    with pytest.raises(AuthorError) as raised:
        python.calls_in(f"{IMPORT}\n{call}".encode())
    assert raised.value.line == 3


def test_a_scripts_translation_stays_a_string():
    source = 'tr(\n  \'Say "a"\'); trN(["{count} try", "{count} tries",], n); str("no")'
    assert found("a.ts", source) == ['Say "a"', "{count} try", "{count} tries"]
    assert scripts.translated(b'tr("a")', always('"); alert(1); ("')) == b'tr("\\"); alert(1); (\\"")'


PARAGRAPH = """<p title="A tip">See <a href="#a">this</a>,
  {{ size|round }} &lt; <code class="c">x</code> and <a href="#b">that</a>.</p>"""


def test_a_paragraph_is_one_message():
    assert found("a.html", PARAGRAPH) == ["See <a>this</a>, {size} < <code>x</code> and <a2>that</a2>.", "A tip"]


def test_a_translation_takes_the_pages_markup_and_adds_none():
    def translate(message):
        return Wording(
            ('" onclick="a',) if message.forms == ("A tip",) else ("<a2>B</a2> <b> {{ 1 }} {size} <a>A</a>",)
        )

    html = '<p title="&quot; onclick=&quot;a"><a href="#b">B</a> &lt;b&gt; &#123;&#123; 1 &#125;&#125; 2 <a href="#a">A</a></p>'
    assert rendered(PARAGRAPH, translate, size=2) == html


@pytest.mark.parametrize(
    ("source", "messages"),
    [
        ('{{ heading(2, "id", "A title") }}{% call answer("41%") %}So.{% endcall %}', ["A title", "So."]),
        ('<p>Press {{ press("f", "Long", x=1) }} now.</p>', ["Press <press>Long</press> now."]),
        ('<p>{{ press("f", "One") }} {{ press("f", "Two") }}</p>', ["One", "Two"]),
        ("<label>Your name <input></label><td>d²</td><td>距</td>", ["Your name", "距"]),
        ('<pre>no words</pre><p translate="no">nor here</p><script>a < b</script><style>a { b }</style>', []),
        ("{% set code %}\nif a < b:\n    go()\n{% endset %}{% set n = 1 %}After", ["After"]),
        ("<p>One <!-- a --> whole {# b #}<del>sentence</del></p>", ["One whole <del>sentence</del>"]),
        ("<p><b>rojo</b> y <i>azul</i></p>", ["<b>rojo</b> y <i>azul</i>"]),
        ("<p><img alt=red></p><input type=submit value='Send'><input value=data>", ["red", "Send"]),
        ("<ul><li>One<li>Two</ul><p>Three<P>Four</b>", ["One", "Two", "Three", "Four"]),
        ('Bare words{{ figure("a") }}and more{# not this #}', ["Bare words", "and more"]),
    ],
)
def test_what_counts_as_a_message(source, messages):
    assert found("a.html", source) == messages


class Pieces(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.found = []
        self.feed(re.sub(r'press_as\("[^"]*", ', "press(", source))

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, attrs))

    def handle_endtag(self, tag):
        self.found.append(tag)


@pytest.mark.parametrize("path", [*SOURCES.glob("*.html"), *TEMPLATES.glob("*.html")], ids=lambda path: path.name)
def test_a_page_keeps_its_tags(path):
    source = path.read_text(encoding="utf-8")
    same = prose.translated(source.encode(), lambda message: Wording(message.forms)).decode()
    assert "\ue000" not in same
    assert len(Pieces(same).found) == len(Pieces(source).found)


@pytest.mark.parametrize(
    ("translation", "cause"),
    [
        ("<a>Mira</a> `v` {angulo}", "has {angulo}"),
        ("<a>Mira</a> `v`", "lacks {angle}"),
        ("<a>Mira</a> `w` {angle}", "has `w`"),
        ("<a>Mira</a> `v` {angle} <script>alert(1)</script>", "has <script>"),
        ('<a href="javascript:1">Mira</a> `v` {angle}', "has <a href"),
        ("<a>Mira</a> `v` {angle} {angle.__class__}", "a { too many"),
        ("</a>Mira<a> `v` {angle}", "do not pair up"),
        ("<a>Mi</a><a>ra</a> `v` {angle}", "do not pair up"),
        ("{angle}, `v`: <a>mira</a> si a < b & {angle}", ""),
    ],
)
def test_what_a_translation_must_keep(translation, cause):
    said = fault(["<a>See</a> `v` at {angle}"], translation)
    assert cause in said
    assert bool(said) == bool(cause)


def test_only_a_form_for_one_count_may_spell_it():
    assert not fault(["{count} try", "{count} tries"], "un intento", may_spell_count=True)
    assert fault(["{count} try", "{count} tries"], "intentos")


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("مربع: {a}² + {b}² = {c}. ثم {d}.", "[مربع: <{a}² + {b}² = {c}>. ثم <{d}>.>"),
        ("من (−3, 4) (إلى `b`)", "[من <(−3, 4)> (إلى <`b`>)>"),
        ("من (1، −2)، ثم", "[من <(1، −2)>، ثم>"),
        ("طول", "طول"),
    ],
)
def test_math_keeps_its_order_among_words_that_run_right_to_left(message, shown):
    assert direction.with_math_in_order(message) == shown.replace("[", "\u2067").replace("<", "\u2068").replace(
        ">", "\u2069"
    )


def test_an_untranslated_sentence_gets_its_language_where_a_span_can_stand():
    html = '<title>One</title><p>Two <b>three</b></p><input aria-label="Four"><svg><text>Five</text></svg>'
    marked = rendered(html, lambda message: Wording(message.forms, left_in=ENGLISH))
    assert marked == html.replace("Two <b>three</b>", '<span lang="en" dir="ltr">Two <b>three</b></span>')


@pytest.mark.parametrize("typed", ["pt-BR", "pt_br", " PT-br ", "pt_BR.po"])
def test_a_code_as_people_type_it(typed):
    assert named(typed) == ("pt-BR", "Português (Brasil)", "ltr")
