"""Words as images."""

from functools import lru_cache

import pygame
from pygame import Surface

from war_game.ui.kit.styles import Weight
from war_game.ui.kit.theme import Colour
from war_game.ui.kit.typefaces import Run, font_file, is_ours, runs
from war_game.ui.words.terms import DOT, more


@lru_cache(maxsize=64)
def font(weight: Weight, pixels: int, file: str | None = None) -> pygame.Font:
    return pygame.Font(file or font_file(weight), pixels)


def font_for(run: Run, weight: Weight, pixels: int) -> pygame.Font:
    face = font(weight, pixels, run.file)
    if run.file:
        face.set_script(run.script.ljust(4))
        face.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
    return face


def width_of(words: str, weight: Weight, pixels: int) -> int:
    return sum(font_for(run, weight, pixels).size(run.text)[0] for run in runs(words))


@lru_cache(maxsize=256)
def fitted(words: str, weight: Weight, pixels: int, least: int, room: int) -> tuple[str, int]:
    """The words and their size, made to fit: they shrink to `least`, and then lose their end."""
    while pixels > least and (width := width_of(words, weight, pixels)) > room:
        pixels = max(min(pixels - 1, pixels * room // width), least)
    notes = words.split(DOT)
    for kept in range(len(notes) - 1, 0, -1):  # a list loses whole notes, and says how many
        if width_of(words, weight, pixels) > room:
            words = DOT.join([*notes[:kept], more(len(notes) - kept)])
    while len(words) > 1 and width_of(words, weight, pixels) > room:
        words = words[:-2].rstrip() + "…"
    return words, pixels


@lru_cache(maxsize=160)
def lettering(words: str, weight: Weight, pixels: int, colour: Colour, wrap: int = 0) -> Surface:
    """Only a single line can borrow the system's fonts."""
    ours = font(weight, pixels)
    if wrap or is_ours(words):
        words = "".join(letter if is_ours(letter) else "?" for letter in words)
        visible = ours.size(words)[0]  # rendering text of no width is an error
        return ours.render(words if visible else "", True, colour, wraplength=wrap)
    spare = pixels // 2  # above and below, for scripts that are taller than ours
    line = Surface(
        (width_of(words, weight, pixels), ours.get_height() + 2 * spare), pygame.SRCALPHA
    )
    x = 0
    for run in runs(words):
        face = font_for(run, weight, pixels)
        if face.size(run.text)[0]:
            image = face.render(run.text, True, colour)
            line.blit(image, (x, spare + ours.get_ascent() - face.get_ascent()))
            x += image.width
    return line
