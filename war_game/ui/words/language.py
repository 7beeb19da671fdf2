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
    """The language codes on offer: English, then each language that has a catalogue."""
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


def choose(wishes: Iterable[str | None]) -> None:
    """Switch to the first of these language codes that is on offer, or else to English."""
    global _code, _translations
    known = codes()
    _code = next((code for code in wishes if code and code in known), ENGLISH)
    _translations = translations(_code)


def current() -> str:
    return _code


def once_per_language(table: Callable[[], T]) -> Callable[[], T]:
    """Decorates a function that translates a large table, which its callers must not change."""
    cached = cache(lambda code: table())
    return lambda: cached(_code)


def _(message: str, **places: object) -> str:
    """Translate a message, and fill in its placeholders."""
    return filled(_translations.gettext(message), places)


def marked(message: str) -> str:
    """Translate a message that a table holds, where it is marked with `N_` for the catalogue."""
    return _translations.gettext(message)


def ngettext(one: str, many: str, number: int, **places: object) -> str:
    """Translate a message in the singular or plural form that suits `number`.

    The number fills the placeholder {count}, unless `count` is given.
    """
    form = _translations.ngettext(one, many, number)
    return filled(form, {"count": figure(number)} | places)


def pgettext(context: str, message: str) -> str:
    """Translate a message that has more than one meaning, using `context` to say which is meant."""
    return _translations.pgettext(context, message)


def filled(form: str, places: dict[str, object]) -> str:
    """Fill in the placeholders of a translation."""
    for place, value in places.items():
        if isinstance(value, Titled) and re.search(rf"\w,? {{{place}}}", form):
            places[place] = in_mid_sentence(value)
    return form.format_map(places)


def title() -> str:
    return pgettext("the game’s name", "War")


def figure(number: int) -> str:
    """A number in digits, with the current language's separator between thousands."""
    return f"{number:,}".replace(",", pgettext("between thousands", ","))
