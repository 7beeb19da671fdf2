"""Words as images."""

from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
import pygame
from pygame import Surface

from war_game.ui.kit.styles import Weight
from war_game.ui.kit.theme import Colour
from war_game.ui.words.terms import DOT, more

SMALLEST_SHARE = 0.8  # of its size, to which a line may shrink


def font_file(weight: Weight) -> Path:
    return Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.otf")


@lru_cache(maxsize=48)
def font(weight: Weight, pixels: int) -> pygame.Font:
    return pygame.Font(font_file(weight), pixels)


@lru_cache(maxsize=256)
def fitted(words: str, weight: Weight, pixels: int, room: int) -> tuple[str, int]:
    """The words and their size, made to fit: they shrink a little, and then lose their end."""
    width = font(weight, pixels).size(words)[0]
    if width > room:
        pixels = max(int(pixels * max(SMALLEST_SHARE, room / width)), 1)
    notes = words.split(DOT)
    for kept in range(len(notes) - 1, 0, -1):  # a list loses whole notes, and says how many
        if font(weight, pixels).size(words)[0] > room:
            words = DOT.join([*notes[:kept], more(len(notes) - kept)])
    while len(words) > 1 and font(weight, pixels).size(words)[0] > room:
        words = words[:-2].rstrip() + "…"
    return words, pixels


@lru_cache(maxsize=160)
def lettering(words: str, weight: Weight, pixels: int, colour: Colour, wrap: int = 0) -> Surface:
    face = font(weight, pixels)
    visible = face.size(words)[0]  # rendering text of no width is an error
    return face.render(words if visible else "", True, colour, wraplength=wrap)
