"""Shapes as images. They are rendered from SVG, so that their edges are smooth at any size."""

import io
from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import FRect, Surface

from war_game.assets import asset
from war_game.ui.device.window import Point
from war_game.ui.kit.alphabet import with_corners, with_title
from war_game.ui.kit.theme import Colour

Size = tuple[int, int]  # in pixels


def svg_colour(colour: Colour) -> str:
    """The colour in SVG's hexadecimal notation, without any opacity."""
    return "#" + bytes(colour[:3]).hex()


def rasterise(source: str, size: Size) -> Surface:
    """Render SVG source as an image, as large as fits the size."""
    image = pygame.image.load_sized_svg(io.BytesIO(source.encode()), size)
    return image.convert(Surface((1, 1), pygame.SRCALPHA))  # the pixel order that blits fastest


cached_svg = lru_cache(maxsize=64)(rasterise)


@lru_cache(maxsize=48)
def picture(name: str, size: Size, ink: Colour, corners: str, title: str) -> Surface:
    """The image of an SVG file in assets/, as large as fits the size.

    `ink` replaces currentColor. `corners` and `title` translate the letters on any cards and logo.
    """
    source = asset(f"{name}.svg").read_text(encoding="utf-8")
    source = with_title(with_corners(source, corners), title.upper())
    return rasterise(source.replace("currentColor", svg_colour(ink)), size)


@lru_cache(maxsize=48)
def portrait(name: str, diameter: int, faded: bool) -> Surface:
    """The image of a face in assets/faces, cropped to a circle, and grey if `faded`."""
    source = asset(f"faces/{name}.svg").read_text(encoding="utf-8")
    image = rasterise(source, (diameter, diameter))
    if faded:
        image = pygame.transform.grayscale(image)
        image.fill((170, 170, 170), special_flags=pygame.BLEND_RGB_MULT)
    disc = rounded(image.size, (255, 255, 255), diameter // 2, 0)
    image.blit(disc, special_flags=pygame.BLEND_RGBA_MIN)
    return image


@lru_cache(maxsize=64)
def rounded(size: Size, colour: Colour, radius: int, outline: int) -> Surface:
    """The image of a rounded rectangle, filled unless it has an outline.

    Only one corner is rasterised. The others mirror it, and the sides are its edges stretched.
    """
    side, centre, ink = radius + 1, radius + 0.5, svg_colour(colour)
    style = f'fill="none" stroke="{ink}" stroke-width="{outline}"' if outline else f'fill="{ink}"'
    corner = cached_svg(
        f'<svg viewBox="0 0 {side} {side}"><circle cx="{centre}" cy="{centre}" '
        f'r="{centre - outline / 2}" {style} opacity="{pygame.Color(colour).a / 255}"/></svg>',
        (side, side),
    )
    image = Surface(size, pygame.SRCALPHA)
    # Each tuple is a strip's start and length in the corner, then in the finished image.
    columns, rows = (
        (
            (0, radius, 0, radius),
            (radius, 1, radius, length - 2 * radius),
            (0, radius, length - radius, radius),
        )
        for length in size
    )
    for column, (from_x, from_w, x, w) in enumerate(columns):
        for row, (from_y, from_h, y, h) in enumerate(rows):
            piece = corner.subsurface(from_x, from_y, from_w, from_h)
            piece = pygame.transform.flip(piece, column == 2, row == 2)
            image.blit(pygame.transform.scale(piece, (w, h)), (x, y))
    return image


def polyline(
    points: Iterable[Point], within: FRect, colour: Colour, width: float, opacity: float = 1
) -> str:
    """A line through these points of the stage, as SVG for `Canvas.svg` to draw `within`."""
    path = " ".join(f"{x - within.x:.1f},{y - within.y:.1f}" for x, y in points)
    return (
        f'<polyline points="{path}" fill="none" stroke="{svg_colour(colour)}" opacity="{opacity}" '
        f'stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"/>'
    )
