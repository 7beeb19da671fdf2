"""Measures text, fits it to a width and renders it as an image. All sizes are in pixels."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from war_game.ui.kit.styles import Weight
from war_game.ui.kit.theme import Colour
from war_game.ui.kit.typefaces import Run, font_file, in_game_font, runs
from war_game.ui.words.terms import DOT, more


@lru_cache(maxsize=16)
def opened(file: str | Path) -> pygame.Font:
    return pygame.Font(file)


def font(weight: Weight, pixels: int, file: str | None = None) -> pygame.Font:
    """The game's font in this weight, or the font in `file`, set to this size.

    The font object is shared, so it keeps the size only until another is asked for. An object for
    each size would take megabytes.
    """
    face = opened(file or font_file(weight))
    if face.point_size != pixels:
        face.point_size = pixels
    return face


def font_for(run: Run, weight: Weight, pixels: int) -> pygame.Font:
    """The font that draws a run of text, set up for the run's script and direction."""
    face = font(weight, pixels, run.file)
    if run.file:
        face.set_script(run.script.ljust(4))
        face.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
    return face


@lru_cache(maxsize=256)
def width_of(words: str, weight: Weight, pixels: int) -> int:
    return sum(font_for(run, weight, pixels).size(run.text)[0] for run in runs(words))


@lru_cache(maxsize=256)
def fitted(words: str, weight: Weight, pixels: int, least: int, room: int) -> tuple[str, int]:
    """The words and the size at which they fit a width of `room`.

    The size shrinks as far as `least`. If that is not enough, the words are cut short.
    """
    while pixels > least and (width := width_of(words, weight, pixels)) > room:
        pixels = max(min(pixels - 1, pixels * room // width), least)
    notes = words.split(DOT)
    for kept in range(len(notes) - 1, 0, -1):  # a list drops whole items, and says how many
        if width_of(words, weight, pixels) > room:
            words = DOT.join([*notes[:kept], more(len(notes) - kept)])
    while len(words) > 1 and width_of(words, weight, pixels) > room:
        words = words[:-2].rstrip() + "…"
    return words, pixels


@lru_cache(maxsize=160)
def lettering(
    words: str, weight: Weight, pixels: int, colour: Colour, wrap: int = 0, centred: bool = False
) -> Surface:
    """An image of the words, on one line or on as many as keep it within `wrap` pixels."""
    game_font = font(weight, pixels)
    if in_game_font(words):
        visible = game_font.size(words)[0]  # rendering text of no width is an error
        game_font.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
        if visible <= wrap:
            wrap = 0  # or a short centred line would be padded to that width
        return game_font.render(words if visible else "", True, colour, wraplength=wrap)
    lines = [""]
    for word in words.split(" "):
        if wrap and lines[-1] and width_of(f"{lines[-1]} {word}", weight, pixels) > wrap:
            lines.append(word)
        else:
            lines[-1] += f" {word}" if lines[-1] else word
    leading, ascent = game_font.get_linesize(), game_font.get_ascent()
    spare = pixels // 2  # room above and below, for scripts taller than the game's own font
    across = max(width_of(line, weight, pixels) for line in lines)
    image = Surface((across, leading * len(lines) + spare * (1 if wrap else 2)), pygame.SRCALPHA)
    for row, line in enumerate(lines):
        x = (across - width_of(line, weight, pixels)) // 2 if centred else 0
        baseline = spare // (2 if wrap else 1) + row * leading + ascent
        for run in runs(line):
            face = font_for(run, weight, pixels)
            if face.size(run.text)[0]:
                x += image.blit(
                    face.render(run.text, True, colour), (x, baseline - face.get_ascent())
                ).w
    return image
