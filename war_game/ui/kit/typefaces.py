"""Chooses a font for each part of a text.

The game's own font has Latin, Greek and Cyrillic. A player's name may be in another script, and is
then drawn in one of the system's fonts.
"""

import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
import pygame

from war_game.family.players import JOINERS
from war_game.ui.kit.styles import Weight

# Scripts whose letters join or change places must be named to the font, by a four-letter code.
# For most, it is the first four letters of the script's name. These are the others.
SCRIPT_CODES = {
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TIBETAN": "Tibt",
}
# Matches the names of the system fonts that look most like the game's, which are tried first.
SIMILAR_FONTS = re.compile("sans|ui|gothic|hei|arial")


class Run(NamedTuple):
    """A stretch of text that one font draws in one direction."""

    text: str
    file: str | None = None  # the file of a system font; None for the game's
    script: str = "Latn"
    right_to_left: bool = False


def font_file(weight: Weight) -> Path:
    return Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.otf")


@lru_cache(maxsize=256)
def runs(words: str) -> list[Run]:
    """The words split into runs, from left to right. A letter that no font has becomes "?"."""
    found: list[Run] = []
    for text in split_by_script(words):
        if in_game_font(text):
            found.append(Run(text))
        elif file := system_font(text):
            script = script_of(text[0])
            code = SCRIPT_CODES.get(script, script[:4].title())
            found.append(Run(text, file, code, any(map(reads_from_the_right, text))))
        else:
            found.append(Run("".join(letter if in_game_font(letter) else "?" for letter in text)))
    return reordered(found)


def reordered(found: list[Run]) -> list[Run]:
    """The runs in drawing order, with each stretch that reads from the right reversed.

    An Arabic name with a hyphen, for example, is three runs, of which the first is drawn rightmost.
    """
    kinds = "".join(
        "R" if run.right_to_left else "L" if re.search(r"[\w,]", run.text) else "-" for run in found
    )
    for stretch in re.finditer("R[R-]*R", kinds):
        start, end = stretch.span()
        found[start:end] = reversed(found[start:end])
    return found


def reads_from_the_right(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def right_to_left_ending(words: str) -> str:
    """The end of these words that is written from right to left, as Arabic is, if there is one."""
    start = len(words)
    for place in reversed(range(len(words))):
        if reads_from_the_right(words[place]):
            start = place
        elif words[place].isalnum():
            break
    return words[start:]


def can_draw(words: str) -> bool:
    return all(in_game_font(text) or system_font(text) for text in split_by_script(words))


def split_by_script(words: str) -> list[str]:
    """Split the words where the script changes. Spaces and marks stay with their letters."""
    if in_game_font(words):
        return [words]
    parts: list[str] = []
    for part in re.findall(r" *[^ ]| +", words):
        letter, last = part[-1], parts[-1].lstrip()[:1] if parts else ""
        attached = letter in JOINERS or unicodedata.category(letter)[0] == "M"
        same_script = script_of(letter) == script_of(last)
        if parts and ((attached and part == letter) or same_script):
            parts[-1] += part
        else:
            parts += filter(None, [part[:-1], letter])
    return parts


def script_of(letter: str) -> str:
    """A letter's script, as the first word of its Unicode name. It is "" in the game's font."""
    name = "" if in_game_font(letter) else unicodedata.name(letter, "UNKNOWN")
    return re.split("[ -]", name)[0]


def in_game_font(text: str) -> bool:
    return text.isascii() or all(map(game_font_has, text))


@cache
def game_font_has(letter: str) -> bool:
    return font_has(str(font_file("Regular")), letter)


@lru_cache
def system_font(text: str) -> str | None:
    """The file of a system font that can draw all of the text, if there is one."""
    names = sorted(pygame.font.get_fonts(), key=lambda name: (not SIMILAR_FONTS.search(name), name))
    files = filter(None, (pygame.font.match_font(name, bold=True) for name in names))
    return next((file for file in files if font_has(file, text)), None)


def font_has(file: str, text: str) -> bool:
    """Whether the font in this file is scalable and has every letter of the text.

    This uses freetype, because `pygame.Font` cannot tell a missing letter from the box that it
    draws for one.
    """
    from pygame import freetype  # slow to import, and the title screen can mostly do without

    freetype.init()
    with suppress(OSError, pygame.error):  # a system's list may have fonts that will not open
        font = freetype.Font(file, 12)
        seen = "".join(letter for letter in text if letter not in JOINERS)
        return font.scalable and all(font.get_metrics(seen))
    return False
