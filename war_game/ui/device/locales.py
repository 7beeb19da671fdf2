"""Finds the user's preferred languages, as set in the operating system."""

import os
import re
import sys
from collections.abc import Iterator

import pygame


def preferred() -> Iterator[str]:
    """The user's language codes, favourite first, each with its country and without: pt_BR, pt."""
    for code in from_sdl() if sys.platform in ("win32", "darwin") else from_environment():
        yield from (code, code.partition("_")[0])


def from_sdl() -> list[str]:
    return [f"{it['language']}_{it['country']}" for it in pygame.system.get_pref_locales()]


def from_environment() -> list[str]:
    """The languages that other programs on Linux would use. SDL reads the variables differently.

    LANGUAGE is a list that overrules the locale, unless the locale is C, which means English.
    """
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    languages = "" if locale in ("C", "POSIX") else os.environ.get("LANGUAGE") or locale
    return [re.split("[.@]", entry)[0] for entry in languages.split(":")]
