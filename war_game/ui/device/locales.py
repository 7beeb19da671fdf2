"""The languages that the system's user reads."""

from collections.abc import Iterator

import pygame


def preferred() -> Iterator[str]:
    """The user's language codes, favourite first, each with its country and without: pt_BR, pt."""
    for locale in pygame.system.get_pref_locales():
        yield from (f"{locale['language']}_{locale['country']}", locale["language"])
