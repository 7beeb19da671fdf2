"""Translates the game's words, using gettext.

A message is a whole sentence or label, with named placeholders: `_("{name} wins!", name=name)`.
Babel finds the messages by the names `_`, `ngettext` and `pgettext`. Call these when the words are
needed and never on import, which happens before the language is known.
"""

import gettext
import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from war_game.assets import asset

T = TypeVar("T")
ENGLISH = "en"
_code, _translations = ENGLISH, gettext.NullTranslations()


class Titled(str):
    """A name such as The Archer, whose article loses its capital in the middle of a sentence."""


def in_mid_sentence(name: str) -> str:
    # Translators: The articles that the rivals' names begin with, each followed by a comma.
    articles = tuple(pgettext("articles", "The ,").split(",")[:-1])
    is_titled = isinstance(name, Titled) and name.startswith(articles)
    return name[0].lower() + name[1:] if is_titled else name


def codes() -> list[str]:
    """The language codes on offer: English, then each language that has a translation."""
    files = asset("languages").glob("*/LC_MESSAGES/war.mo")
    return [ENGLISH, *sorted(file.parent.parent.name for file in files)]


def translations(code: str) -> gettext.NullTranslations:
    return gettext.translation("war", asset("languages"), [code], fallback=True)


def name() -> str:
    """What the current language calls itself."""
    # Translators: The name of your own language, and not your word for English.
    return pgettext("this language", "English")


def names() -> dict[str, str]:
    """What each language calls itself, by its code."""
    return {code: translations(code).pgettext("this language", "English") for code in codes()}


def choose(preferred: Iterable[str | None]) -> None:
    """Switch to the first of these language codes that is on offer, or else to English."""
    global _code, _translations
    known = codes()
    _code = next((code for code in preferred if code and code in known), ENGLISH)
    _translations = translations(_code)


def current() -> str:
    return _code


def once_per_language(function: Callable[[], T]) -> Callable[[], T]:
    """Cache a function's result for each language. Callers must not change the result."""
    cached = cache(lambda code: function())
    return lambda: cached(_code)


def _(message: str, **values: object) -> str:
    """Translate a message, and fill in its placeholders."""
    return fill_in(_translations.gettext(message), values)


def translate_marked(message: str) -> str:
    """Translate a message that is stored in a constant, where `N_` marks it for Babel to find."""
    return _translations.gettext(message)


def ngettext(one: str, many: str, number: int, **values: object) -> str:
    """Translate a message in the singular or plural form that suits `number`.

    The number fills the placeholder {count}, unless `count` is given.
    """
    template = _translations.ngettext(one, many, number)
    return fill_in(template, {"count": in_digits(number)} | values)


def pgettext(context: str, message: str) -> str:
    """Translate a message that has more than one meaning, using `context` to say which is meant."""
    return _translations.pgettext(context, message)


def fill_in(template: str, values: dict[str, object]) -> str:
    """Fill in the placeholders. A `Titled` name loses its capital if it follows a word."""
    for placeholder, value in values.items():
        if isinstance(value, Titled) and re.search(rf"\w,? {{{placeholder}}}", template):
            values[placeholder] = in_mid_sentence(value)
    return template.format_map(values)


def title() -> str:
    return pgettext("the game’s name", "War")


def in_digits(number: int) -> str:
    """A number in digits, with the current language's separator between thousands."""
    return f"{number:,}".replace(",", pgettext("between thousands", ","))
