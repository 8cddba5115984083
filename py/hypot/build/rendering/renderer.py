"""Renders a lesson's page. Where that fails, it goes on to find every mistake that it can, for one report."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from jinja2 import Environment
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from hypot.build.authoring.linked import Linked
from hypot.build.authoring.page import page_mistakes
from hypot.build.errors import AuthorError, Mistakes, blaming
from hypot.build.lesson import Lesson
from hypot.build.pages.outline import Outline, read_outline
from hypot.build.rendering.remix import Remix
from hypot.tools import BuildError

PAGE = "index.html"
MACRO_ONLY = {"caller", "varargs", "kwargs", "super"}  # these would mean something else inside a `call`


def _stand_in(tag: list[Token]) -> str:
    """What takes the place of a failed tag, so that its absence is not taken for a further mistake."""
    match [token.value for token in tag[1:4]]:
        case ["figure" | "exercise" | "practice" as kind, "(", name]:
            return Markup('<div id="{0}-{1}" data-{0}="{1}"></div>').format(kind, name)
        case ["part", "(", _]:
            return f'<h2 id="part-at-line-{tag[0].lineno}"></h2>'
    return ""


class EachTagAlone(Extension):
    """Turns each `{{ tag }}` of the page into `{% call try_tag(LINE, STAND_IN) %}{{ tag }}{% endcall %}`."""

    def filter_stream(self, stream: TokenStream) -> Iterable[Token]:
        tag: list[Token] = []
        for token in stream:
            if stream.name != PAGE or not (tag or token.type == "variable_begin"):
                yield token
                continue
            tag.append(token)
            if token.type == "variable_end":
                yield from self._wrapped(tag)
                tag = []
        yield from tag

    def _wrapped(self, tag: list[Token]) -> list[Token]:
        if any(token.type == "name" and token.value in MACRO_ONLY for token in tag):
            return tag
        line = tag[0].lineno

        def tokens(source: str) -> list[Token]:
            return [token._replace(lineno=line) for token in self.environment.lexer.tokenize(source)]

        return [*tokens(f"{{% call try_tag({line}, {str(_stand_in(tag))!r}) %}}"), *tag, *tokens("{% endcall %}")]


class Renderer:
    def __init__(self, lesson: Lesson, jinja: Environment) -> None:
        self.lesson, self.jinja = lesson, jinja
        self.path = lesson.page
        self.remix = Remix(jinja)
        self.found: list[AuthorError] = []
        jinja.globals["part"] = self.remix.part

    def outline(self) -> Outline:
        """Raises `Mistakes` if there are any."""
        if not self.path.is_file():
            raise BuildError(f"The lesson's page, {self.path}, is missing. Put it back.")
        outline = None
        with self._noting():
            outline = self._render(self.jinja)
        outline = outline or self._search()
        if outline:
            self.found += page_mistakes(self.lesson, outline)
            self.found += Linked(self.lesson.folder, outline).mistakes
        if self.found or not outline:
            raise Mistakes(self.found)
        return outline

    def _render(self, jinja: Environment) -> Outline:
        """Twice, so that a number in the prose knows a figure that comes after it, and our parts know what is kept."""
        outline = None
        for _ in range(2):
            self.remix.start(outline)
            outline = read_outline(jinja.get_template(PAGE).render())
        assert outline
        return outline

    @contextmanager
    def _noting(self, line: int = 0) -> Iterator[None]:
        """Notes a mistake and goes on. Jinja gives a traceback the page's lines only once it has left the template."""
        files = {path for path in self.lesson.own_files() if not (line and path.suffix == ".html")}
        try:
            with blaming(files, (self.path, line) if line else None):
                yield
        except AuthorError as error:
            self.found += error.each()

    def _try_tag(self, line: int, stand_in: str, caller: Callable[[], str]) -> Markup:
        with self._noting(line):
            return Markup(caller())
        return Markup(stand_in)

    def _search(self) -> Outline | None:
        """Renders a page that has failed, a tag at a time."""
        first, self.found = self.found, []
        forgiving = self.jinja.overlay(extensions=[EachTagAlone], cache_size=50)
        forgiving.globals = {**self.jinja.globals, "try_tag": self._try_tag}
        outline = None
        with self._noting():
            outline = self._render(forgiving)
        self.found = self.found or first
        return outline
