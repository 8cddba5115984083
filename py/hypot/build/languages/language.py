"""A language: its code, its own name for itself, and its direction."""

from gettext import c2py
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.core import get_locale_identifier, parse_locale
from babel.messages.plurals import get_plural

from hypot.tools import BuildError


class Language(NamedTuple):
    code: str  # as in `lang` and in addresses: pt-BR
    name: str
    direction: str = "ltr"

    @property
    def base(self) -> str:
        """The code without its country or script."""
        return self.code.partition("-")[0].lower()

    @property
    def file(self) -> str:
        return f"{self.code.replace('-', '_')}.po"

    def plural_forms(self) -> str:
        """For the header of a .po file."""
        plural = get_plural(self.code.replace("-", "_"))
        if plural.num_plurals == 3 and "1000000" in plural.plural_expr:  # French and its kin: a form just for millions
            return f"nplurals=2; plural=(n {'!=' if c2py(plural.plural_expr)(0) else '>'} 1);"
        return plural.plural_forms


ENGLISH = Language("en", "English")


def named(typed: str) -> Language:
    """It may be typed in any case, with - or _, or as its file's name."""
    try:
        if "@" in typed:  # as in gettext's sr@latin, which a page's `lang` cannot hold
            raise ValueError(typed)
        identifier = get_locale_identifier(parse_locale(typed.strip().removesuffix(".po").replace("-", "_")))
        locale = Locale.parse(identifier)
    except (ValueError, UnknownLocaleError):
        raise BuildError(f"“{typed[:40]}” is not a language's code. Write one such as fr, ar or pt-BR.") from None
    name = (locale if "_" in identifier else Locale(locale.language)).get_display_name() or identifier
    return Language(identifier.replace("_", "-"), name[0].upper() + name[1:], locale.text_direction)


def of_page(lang: str, direction: str) -> Language:
    """From the attributes of an author's <html>, which may name a language that Babel does not know."""
    try:
        language = named(lang)
    except BuildError:
        language = Language(lang, lang)
    return language._replace(direction=direction) if direction in ("ltr", "rtl") else language
