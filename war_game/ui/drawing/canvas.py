"""Drawing on a stage 720 units high, whatever the window's size. Text and shapes stay crisp."""

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from random import Random
from typing import Literal

import font_source_sans_pro
import pygame
from pygame import FRect, Surface

from war_game.ui.drawing import theme
from war_game.ui.drawing.theme import Colour

HEIGHT, NARROWEST, WIDEST = 720, 960, 1280
Point = tuple[float, float]
Weight = Literal["", "Semibold", "Bold", "Black"]
Anchor = Literal["topleft", "midleft", "center", "midright"]


class Canvas:
    """Made anew for each window size, which drops the images cached for the last."""

    def __init__(self, surface: Surface, felt: str) -> None:
        self.surface = surface
        self.size = across, down = surface.get_size()
        self.felt = felt
        self.frames = 0
        self.scale = min(across / NARROWEST, down / HEIGHT)
        self.width = min(across / self.scale, WIDEST)
        self._left = (across - self.width * self.scale) / 2
        self._top = (down - HEIGHT * self.scale) / 2
        for cache in (font, lettering, fitted, rounded, drawing):
            cache.cache_clear()

    def pixel(self, point: Point) -> tuple[int, int]:
        x, y = point
        return round(self._left + x * self.scale), round(self._top + y * self.scale)

    def point(self, pixel: Point) -> Point:
        x, y = pixel
        return (x - self._left) / self.scale, (y - self._top) / self.scale

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def clear(self) -> None:
        """The first frame does without the weave, so that a window being resized keeps up."""
        self.frames += 1
        if self.frames == 1:
            pygame.transform.scale(self._light, self.size, self.surface)
        else:
            self.surface.blit(self._cloth)

    def veiled(self) -> Surface:
        """All that has been drawn, blurred and darkened, to put something in front of."""
        small = pygame.transform.smoothscale(self.surface, (160, 90))
        small = pygame.transform.gaussian_blur(small, 3)
        small.fill(theme.VEIL, special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.smoothscale(small, self.size)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        self.surface.set_clip((*self.pixel(rect.topleft), self.pixels(rect.w), self.pixels(rect.h)))
        yield
        self.surface.set_clip(None)

    def blit(self, image: Surface, at: Point, anchor: Anchor = "center") -> None:
        self.surface.blit(image, image.get_rect(**{anchor: self.pixel(at)}))

    def box(self, rect: FRect, colour: Colour, radius: float = 14, outline: float = 0) -> None:
        """A rounded rectangle, filled unless it has an outline."""
        size = self.pixels(rect.w), self.pixels(rect.h)
        line = self.pixels(outline) if outline else 0
        corner = min(self.pixels(radius), min(size) // 2)
        self.blit(rounded(size, colour, corner, line), rect.center)

    def svg(self, rect: FRect, shapes: str) -> None:
        """SVG shapes, measured from the rectangle's top left corner."""
        source = f'<svg viewBox="0 0 {rect.w} {rect.h}">{shapes}</svg>'
        self.blit(drawing(source, (self.pixels(rect.w), self.pixels(rect.h))), rect.center)

    def text(
        self,
        words: str,
        at: Point,
        size: float,
        colour: Colour = theme.IVORY,
        weight: Weight = "Semibold",
        anchor: Anchor = "center",
        room: float = WIDEST,
    ) -> None:
        """One line. If it is wider than `room` it shrinks a little, and then loses its end."""
        words, pixels = fitted(words, weight, self.pixels(size), self.pixels(room))
        self.blit(lettering(words, weight, pixels, colour), at, anchor)

    def measure(self, words: str, size: float, weight: Weight = "Semibold") -> float:
        return font(weight, self.pixels(size)).size(words)[0] / self.scale

    def paragraph(self, words: str, rect: FRect, size: float, centred: bool = False) -> None:
        """Wrapped text, as large as fits, from the rectangle's top or about its middle."""
        for pixels in range(self.pixels(size), 0, -1):
            image = lettering(words, "", pixels, theme.IVORY, wrap=self.pixels(rect.w))
            if image.height <= self.pixels(rect.h):
                break
        self.blit(
            image, rect.midleft if centred else rect.topleft, "midleft" if centred else "topleft"
        )

    def badge(self, seat: int, at: Point, size: float = 34) -> None:
        """A seat's colour always comes with its number."""
        self.box(around(at, size, size), theme.SEATS[seat], radius=size)
        self.text(str(seat + 1), at, size * 0.56, theme.INK, "Bold")

    @cached_property
    def _light(self) -> Surface:
        middle, corner = map(pygame.Color, theme.FELTS[self.felt])
        light = Surface((33, 21), 0, self.surface)
        for x in range(light.width):
            for y in range(light.height):
                distance = math.hypot(x / 16 - 1, y / 10 - 0.9) / 1.5
                light.set_at((x, y), middle.lerp(corner, distance**1.4))
        return pygame.transform.smoothscale(light, (640, 360))

    @cached_property
    def _cloth(self) -> Surface:
        cloth = pygame.transform.scale(self._light, self.size)
        weave = pygame.image.frombytes(Random(0).randbytes(256 * 256), (256, 256), "P")
        weave.set_palette([(shade % (theme.GRAIN + 1),) * 3 for shade in range(256)])
        weave = weave.convert(cloth)
        for x in range(0, cloth.width, weave.width):
            for y in range(0, cloth.height, weave.height):
                cloth.blit(weave, (x, y), special_flags=pygame.BLEND_RGB_ADD)
        return cloth


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def paint(colour: Colour) -> str:
    """The colour as SVG spells it, less any opacity."""
    return "#" + bytes(colour[:3]).hex()


def rasterise(source: str, size: tuple[int, int]) -> Surface:
    image = pygame.image.load_sized_svg(io.BytesIO(source.encode()), size)
    return image.convert(Surface((1, 1), pygame.SRCALPHA))  # the pixel order that blits fastest


@lru_cache(maxsize=32)
def drawing(source: str, size: tuple[int, int]) -> Surface:
    return rasterise(source, size)


@lru_cache(maxsize=48)
def font(weight: Weight, pixels: int) -> pygame.Font:
    return pygame.Font(font_source_sans_pro.font_files_otf[f"SourceSansPro{weight}"], pixels)


@lru_cache(maxsize=256)
def fitted(words: str, weight: Weight, pixels: int, room: int) -> tuple[str, int]:
    width = font(weight, pixels).size(words)[0]
    if width > room:
        pixels = max(int(pixels * max(0.8, room / width)), 1)
    while len(words) > 1 and font(weight, pixels).size(words)[0] > room:
        words = words[:-2].rstrip() + "…"
    return words, pixels


@lru_cache(maxsize=160)
def lettering(words: str, weight: Weight, pixels: int, colour: Colour, wrap: int = 0) -> Surface:
    face = font(weight, pixels)
    visible = face.size(words)[0]  # rendering text of no width is an error
    return face.render(words if visible else "", True, colour, wraplength=wrap)


@lru_cache(maxsize=64)
def rounded(size: tuple[int, int], colour: Colour, radius: int, outline: int) -> Surface:
    """Only the corners are rasterised; the straight parts between them are stretched."""
    side, inset = 2 * radius + 1, outline / 2
    ink = paint(colour)
    style = f'fill="none" stroke="{ink}" stroke-width="{outline}"' if outline else f'fill="{ink}"'
    seed = drawing(
        f'<svg viewBox="0 0 {side} {side}"><circle cx="{side / 2}" cy="{side / 2}" '
        f'r="{side / 2 - inset}" {style} opacity="{pygame.Color(colour).a / 255}"/></svg>',
        (side, side),
    )
    image = Surface(size, pygame.SRCALPHA)
    columns, rows = (
        (
            (0, radius, 0, radius),
            (radius, 1, radius, length - 2 * radius),
            (radius + 1, radius, length - radius, radius),
        )
        for length in size
    )
    for from_x, from_w, x, w in columns:
        for from_y, from_h, y, h in rows:
            piece = seed.subsurface(from_x, from_y, from_w, from_h)
            image.blit(pygame.transform.scale(piece, (w, h)), (x, y))
    return image
