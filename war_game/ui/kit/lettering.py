"""Measures text, fits it to a width and renders it as an image. All sizes are in pixels."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from war_game.ui.kit.styles import Weight
from war_game.ui.kit.theme import Colour
from war_game.ui.kit.typefaces import Run, font_file, in_game_font, runs
from war_game.ui.words.terms import SEPARATOR, and_more


@lru_cache(maxsize=16)
def open_font(file: str | Path) -> pygame.Font:
    return pygame.Font(file)


def font(weight: Weight, size: int, file: str | None = None) -> pygame.Font:
    """The game's font in this weight, or the font in `file`, set to this size.

    The font object is shared, so it keeps the size only until another is asked for. An object for
    each size would take megabytes.
    """
    chosen = open_font(file or font_file(weight))
    if chosen.point_size != size:
        chosen.point_size = size
    return chosen


def font_for(run: Run, weight: Weight, size: int) -> pygame.Font:
    """The font that draws a run of text, set up for the run's script and direction."""
    chosen = font(weight, size, run.file)
    if run.file:
        chosen.set_script(run.script.ljust(4))
        chosen.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
    return chosen


@lru_cache(maxsize=256)
def width_of(words: str, weight: Weight, size: int) -> int:
    return sum(font_for(run, weight, size).size(run.text)[0] for run in runs(words))


@lru_cache(maxsize=256)
def fitted(words: str, weight: Weight, size: int, least: int, room: int) -> tuple[str, int]:
    """The words and the size at which they fit a width of `room`.

    The size shrinks as far as `least`. If that is not enough, the words are cut short.
    """
    while size > least and (width := width_of(words, weight, size)) > room:
        size = max(min(size - 1, size * room // width), least)
    items = words.split(SEPARATOR)
    for kept in range(len(items) - 1, 0, -1):  # a list drops whole items, and says how many
        if width_of(words, weight, size) > room:
            words = SEPARATOR.join([*items[:kept], and_more(len(items) - kept)])
    while len(words) > 1 and width_of(words, weight, size) > room:
        words = words[:-2].rstrip() + "…"
    return words, size


@lru_cache(maxsize=160)
def render_text(
    words: str, weight: Weight, size: int, colour: Colour, wrap: int = 0, centred: bool = False
) -> Surface:
    """An image of the words, on one line or on as many as keep it within `wrap` pixels."""
    game_font = font(weight, size)
    if in_game_font(words):
        visible = game_font.size(words)[0]  # rendering text of no width is an error
        game_font.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
        if visible <= wrap:
            wrap = 0  # otherwise a short centred line would be padded to that width
        return game_font.render(words if visible else "", True, colour, wraplength=wrap)
    lines = [""]
    for word in words.split(" "):
        if wrap and lines[-1] and width_of(f"{lines[-1]} {word}", weight, size) > wrap:
            lines.append(word)
        else:
            lines[-1] += f" {word}" if lines[-1] else word
    line_height, ascent = game_font.get_linesize(), game_font.get_ascent()
    padding = size // 2  # room above and below, for scripts taller than the game's own font
    width = max(width_of(line, weight, size) for line in lines)
    height = line_height * len(lines) + padding * (1 if wrap else 2)
    image = Surface((width, height), pygame.SRCALPHA)
    for row, line in enumerate(lines):
        x = (width - width_of(line, weight, size)) // 2 if centred else 0
        baseline = padding // (2 if wrap else 1) + row * line_height + ascent
        for run in runs(line):
            chosen = font_for(run, weight, size)
            if chosen.size(run.text)[0]:
                text = chosen.render(run.text, True, colour)
                x += image.blit(text, (x, baseline - chosen.get_ascent())).w
    return image
