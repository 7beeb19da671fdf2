"""Translation, by gettext. Babel finds the messages by the names of these functions.

A message is a whole sentence or label, with named places: `_("{name} wins!", name=name)`.
Call them when the words are needed and never on import, which is before the language is known.
"""

import gettext
from pathlib import Path

_translations = gettext.NullTranslations()


def load(folder: Path) -> None:
    """Speak the user's language if there is a `<code>/LC_MESSAGES/war.mo` for it, else English."""
    global _translations
    _translations = gettext.translation("war", folder, fallback=True)


def _(message: str, **places: object) -> str:
    return _translations.gettext(message).format(**places)


def ngettext(one: str, many: str, number: int, **places: object) -> str:
    """The form that suits `number`, which fills the place {count} unless `count` is given."""
    form = _translations.ngettext(one, many, number)
    return form.format(**{"count": figure(number)} | places)


def pgettext(context: str, message: str) -> str:
    """For a word with two meanings, which `context` tells apart."""
    return _translations.pgettext(context, message)


def figure(number: int) -> str:
    return f"{number:,}".replace(",", pgettext("between thousands", ","))
