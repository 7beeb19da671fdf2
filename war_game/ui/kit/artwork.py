"""Renders one image of a card, or of its shadow, glow, shade or edge, at any size and tilt."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface, transform

from war_game.assets import asset
from war_game.ui.kit import theme
from war_game.ui.kit.alphabet import ENGLISH_CORNERS, with_corners
from war_game.ui.kit.shapes import rasterise, svg_colour

WIDTH, HEIGHT, RADIUS = 250, 350, 18  # a card's size and corner radius, in SVG units


class Art(NamedTuple):
    """Which card-shaped image to render. It is also the key under which the image is cached."""

    name: str  # a file in assets/, or one of the shapes below
    ink: str = ""  # the colour that replaces currentColor in the SVG
    margin: float = 12  # room in the image beyond the card's edge, in SVG units
    corners: str = ENGLISH_CORNERS


SHADOW, GLOW = Art("shadow", margin=30), Art("glow", svg_colour(theme.GOLD), margin=50)
# SHADE is laid over a card to dim it. EDGE is a blank card, for the thickness of a pile.
SHADE, EDGE = Art("shade", margin=0), Art("edge", margin=2)
# The shadow of a card that lies on the table. It is part of each card's own image, which halves the
# number of images to draw. SHADOW is the separate one for cards in the air.
CONTACT_SHADOW = "".join(
    f'<rect x="{-spread}" y="{4 - spread}" width="{WIDTH + 2 * spread}" '
    f'height="{HEIGHT + 2 * spread}" rx="{RADIUS + spread}" opacity=".09"/>'
    for spread in (1, 3, 5, 7)
)
SHAPE_ATTRIBUTES = {
    "shade": 'fill="#0a1412" opacity=".17"',
    "edge": 'fill="#f4eedc" stroke="#9c917a" stroke-width="3"',
    "glow": 'fill="currentColor" stroke="currentColor" stroke-width="15"',
}


def image_size(art: Art, width: float) -> tuple[int, int]:
    """The upright image's size, for a card `width` pixels wide."""
    scale = width / WIDTH
    return round((WIDTH + 2 * art.margin) * scale), round((HEIGHT + 2 * art.margin) * scale)


def render(art: Art, width: int, tilt: float) -> Surface:
    """The image of the art, for a card `width` pixels wide and tilted by `tilt` degrees."""
    if art == SHADOW:
        return blurred_card(art, width, tilt, pygame.Color(0, 0, 0, 120), blur=2)
    if art.name in SHAPE_ATTRIBUTES:
        attributes = SHAPE_ATTRIBUTES[art.name]
        shapes = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="{RADIUS}" {attributes}/>'
    else:
        source = with_corners(asset(art.name).read_text(encoding="utf-8"), art.corners)
        shapes = CONTACT_SHADOW + source[source.index(">") + 1 : source.rindex("</svg>")]
    shapes = shapes.replace("currentColor", art.ink)
    image = tilted(shapes, image_size(art, width), width / WIDTH, tilt)
    if art.name == GLOW.name:
        halo = blurred_card(art, width, tilt, pygame.Color(art.ink), blur=4)
        halo.blit(image, image.get_rect(center=halo.get_rect().center))
        return halo
    return image


def tilted(shapes: str, size: tuple[int, int], scale: float, tilt: float) -> Surface:
    """Render SVG shapes at a tilt. Rotating the shapes, and not the pixels, keeps them sharp."""
    sin, cos = abs(math.sin(math.radians(tilt))), math.cos(math.radians(tilt))
    width = math.ceil(size[0] * cos + size[1] * sin)
    height = math.ceil(size[0] * sin + size[1] * cos)
    place = f"translate({width / 2} {height / 2}) rotate({-tilt}) scale({scale})"
    group = f'<g transform="{place} translate({-WIDTH / 2} {-HEIGHT / 2})">{shapes}</g>'
    return rasterise(f'<svg viewBox="0 0 {width} {height}">{group}</svg>', (width, height))


def blurred_card(art: Art, width: int, tilt: float, colour: pygame.Color, blur: int) -> Surface:
    """A blurred card shape. It is blurred while small and then enlarged, as blurring is slow."""
    small = Surface(image_size(art, 50), pygame.SRCALPHA)
    small.fill((colour.r, colour.g, colour.b, 0))
    shape = pygame.Rect(0, 0, 50, 70).move_to(center=small.get_rect().center)
    pygame.draw.rect(small, colour, shape, border_radius=4)
    image = transform.smoothscale(transform.gaussian_blur(small, blur), image_size(art, width))
    return transform.rotate(image, tilt)
