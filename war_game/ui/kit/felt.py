"""Makes the felt, the cloth that is the background of every screen.

The felt is an 8-bit image whose pixels are shades, which a palette turns into colours. A war can
therefore darken it, or a win light up its rays, just by changing the palette.
"""

import math
from functools import cache, lru_cache
from itertools import product
from random import Random
from typing import Any

import pygame
from pygame import Color, Surface, Vector2, transform

from war_game.ui.kit import theme
from war_game.ui.kit.shapes import Size

Pixel = tuple[int, int]

# A pixel's shade is the sum of three parts: up to DISTANCE_SHADES for its distance from the middle,
# a random amount under WEAVE_SHADES for the texture, and RAY_OFFSET if it lies in a ray.
DISTANCE_SHADES, WEAVE_SHADES, RAY_OFFSET = 112, 12, 128
# How much gold is mixed into the rays: for each round of a war, and for the game's winner.
WAR_RAY_GOLD, WINNER_RAY_GOLD = 0.025, 0.09


@lru_cache(maxsize=1)
def felt(size: Size, name: str, war_round: int, depth: float, sun: Pixel | None) -> Surface:
    """The named felt, darkened for a war by a `depth` from 0 to 1.

    A war's rays shine from the middle. A winner's rays shine from the point `sun`.
    """
    war_round = min(war_round, len(theme.WAR_FELTS))
    colours = theme.WAR_FELTS[war_round - 1] if war_round else theme.FELTS[name]
    middle = Color(theme.FELTS[name][0]).lerp(colours[0], depth)
    corner = Color(theme.FELTS[name][1]).lerp(colours[1], depth)
    shades = shade_image(size, sun or (size[0] // 2, size[1] // 2))
    image = shades.subsurface(shades.get_rect())  # the same pixels, with a palette of its own
    gold = WINNER_RAY_GOLD if sun else WAR_RAY_GOLD * war_round * depth
    image.set_palette(palette(middle, corner, gold))
    return image


def palette(middle: Color, corner: Color, gold: float) -> list[Color]:
    """The colour of each shade: from the middle's to the corners', then the same again in a ray."""
    plain = [middle.lerp(corner, min(shade / DISTANCE_SHADES, 1)) for shade in range(RAY_OFFSET)]
    return plain + [colour.lerp(theme.GOLD, gold) for colour in plain]


@lru_cache(maxsize=1)
def shade_image(size: Size, sun: Pixel) -> Surface:
    """The felt as an image of shades, with its rays spreading from `sun`."""
    shades = Surface(size, depth=8)
    for angle in range(0, 360, 20):
        ends = (sun + Vector2(sum(size), 0).rotate(angle + side) for side in (-4.6, 4.6))
        pygame.draw.polygon(shades, RAY_OFFSET, [sun, *ends])
    # Stretching the gradient to the full height would be slow, so each row is used many times.
    target = as_colours(shades)
    rows = as_colours(transform.scale(gradient(), (size[0], gradient().height)))
    for y in range(target.height):
        row = 0, (2 * y + 1) * rows.height // (2 * target.height), rows.width, 1
        target.blit(rows, (0, y), row, pygame.BLEND_RGBA_ADD)
    tile = as_colours(weave())
    for corner in product(range(0, target.width, tile.width), range(0, target.height, tile.height)):
        target.blit(tile, corner, special_flags=pygame.BLEND_RGBA_ADD)
    return shades


@cache
def gradient() -> Surface:
    """The shades from the bright middle to the dark corners, in a small image to be enlarged."""
    coarse, size = Surface((33, 21), depth=32), (640, 360)
    for x in range(coarse.width):
        for y in range(coarse.height):
            distance = math.hypot(x / 16 - 1, y / 10 - 0.9) / 1.5
            coarse.set_at((x, y), (round(DISTANCE_SHADES * distance**1.4), 0, 0))
    reds = pygame.image.tobytes(transform.smoothscale(coarse, size), "RGB")[::3]
    return pygame.image.frombytes(reds, size, "P")


@cache
def weave() -> Surface:
    """A tile of faint random shades, which gives the felt its texture."""
    threads = Random(0).randbytes(256 * 256).translate(bytes(n % WEAVE_SHADES for n in range(256)))
    return pygame.image.frombytes(threads, (256, 256), "P")


def as_colours(shades: Surface) -> Surface:
    """A surface on the same bytes, read four to an RGBA pixel, because SDL can add only colours."""
    pixels: Any = shades.get_buffer()
    return pygame.image.frombuffer(pixels, (shades.get_pitch() // 4, shades.height), "RGBA")
