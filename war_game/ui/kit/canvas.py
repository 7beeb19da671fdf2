"""Draws text, shapes and pictures in stage units, so that they are crisp at any window size.

The stage is the space that screens are laid out in. It is scaled to fit the window.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from war_game.players import Face, Mood
from war_game.ui.device.window import Point
from war_game.ui.kit import styles, theme
from war_game.ui.kit.felt import lay_felt
from war_game.ui.kit.lettering import fitted, lettering, width_of
from war_game.ui.kit.shapes import drawing, paint, picture, portrait, rounded
from war_game.ui.kit.styles import Style
from war_game.ui.kit.theme import Colour
from war_game.ui.words import language, terms

HEIGHT, NARROWEST, WIDEST = 720, 960, 1280
Anchor = Literal["topleft", "midleft", "center", "midright"]
WIDEST_SPEECH = 280
SMALLEST_SHARE = 0.8  # a line of text may shrink to this share of its size, to fit
# Large print multiplies a text size by LARGE_PRINT, but never takes it beyond LARGE_ALREADY.
LARGE_PRINT, LARGE_ALREADY = 1.25, 36


class Canvas:
    """Draws in stage units: 720 down, and from 960 to 1280 across, centred in the window.

    That area is `rect`, which menus keep to. A tall or very wide window has room round it, which
    `whole` includes. A new canvas is made for each size of window, and making one drops the images
    that were cached for the last.
    """

    def __init__(self, surface: Surface, felt: str, large_print: bool) -> None:
        self.surface = surface
        self.size = across, down = surface.get_size()
        self.felt, self.large_print = felt, large_print
        self.scale = min(across / NARROWEST, down / HEIGHT)
        self.width = min(across / self.scale, WIDEST)
        self._left = (across - self.width * self.scale) / 2
        self._top = (down - HEIGHT * self.scale) / 2
        for cache in (lettering, fitted, rounded, drawing, picture, portrait):
            cache.cache_clear()

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.width, HEIGHT)

    @property
    def whole(self) -> FRect:
        return around(self.rect.center, self.size[0] / self.scale, self.size[1] / self.scale)

    def pixel(self, point: Point) -> tuple[int, int]:
        """Convert a point from stage units to pixels."""
        x, y = point
        return round(self._left + x * self.scale), round(self._top + y * self.scale)

    def point(self, pixel: Point) -> Point:
        """Convert a point from pixels to stage units."""
        x, y = pixel
        return (x - self._left) / self.scale, (y - self._top) / self.scale

    def pixels(self, length: float) -> int:
        """Convert a length from stage units to pixels, of which there is always at least one."""
        return max(1, round(length * self.scale))

    def clear(self, war_round: int = 0, depth: float = 1, sun: Point | None = None) -> None:
        """Cover the window with the felt.

        A war darkens the felt, from not at all at a `depth` of 0 to fully at 1. `sun` is the point
        that a winner's rays shine from.
        """
        lay_felt(self.surface, self.felt, war_round, depth, sun and self.pixel(sun))

    def veiled(self) -> Surface:
        """A blurred, darkened copy of all that has been drawn, as a background for an overlay."""
        small = pygame.transform.smoothscale(self.surface, (160, 90))
        small = pygame.transform.gaussian_blur(small, 3)
        small.fill(theme.VEIL, special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.smoothscale(small, self.size)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        self.surface.set_clip((*self.pixel(rect.topleft), self.pixels(rect.w), self.pixels(rect.h)))
        yield
        self.surface.set_clip(None)

    def blit(
        self, image: Surface, at: Point, anchor: Anchor = "center", hidden: Rect | None = None
    ) -> None:
        """Draw an image at a point.

        Pixels in `hidden`, about to be covered, are skipped for speed.
        """
        whole = image.get_rect(**{anchor: self.pixel(at)})
        if not (hidden and (hole := hidden.clip(whole))):
            self.surface.blit(image, whole)
            return
        (left, top), (across, down) = whole.topleft, whole.size
        x, y, width, height = hole.move(-left, -top)
        above, below = (0, 0, across, y), (0, y + height, across, down)
        for part in above, below, (0, y, x, height), (x + width, y, across, height):
            self.surface.blit(image, (left + part[0], top + part[1]), part)

    def box(self, rect: FRect, colour: Colour, radius: float = 14, outline: float = 0) -> None:
        """Draw a rounded rectangle, filled unless it has an outline."""
        size = self.pixels(rect.w), self.pixels(rect.h)
        line = self.pixels(outline) if outline else 0
        corner = min(self.pixels(radius), min(size) // 2)
        self.blit(rounded(size, colour, corner, line), rect.center)

    def svg(self, rect: FRect, shapes: str) -> None:
        """Draw SVG shapes, whose coordinates are measured from the rectangle's top left corner."""
        source = f'<svg viewBox="0 0 {rect.w} {rect.h}">{shapes}</svg>'
        self.blit(drawing(source, (self.pixels(rect.w), self.pixels(rect.h))), rect.center)

    def picture(self, name: str, rect: FRect, ink: Colour = theme.IVORY) -> None:
        """Draw an SVG file from assets/, as large as fits the rectangle."""
        size = self.pixels(rect.w), self.pixels(rect.h)
        self.blit(picture(name, size, ink, terms.corners(), language.title()), rect.center)

    def icon(self, name: str, at: Point, size: float, ink: Colour = theme.IVORY) -> None:
        self.picture(f"icons/{name}", around(at, size, size), ink)

    def face(
        self, face: Face, rect: FRect, ring: Colour, mood: Mood = "calm", faded: bool = False
    ) -> None:
        """Draw a portrait in a ring, as wide as the rectangle."""
        disc = around(rect.center, rect.w, rect.w)
        self.blit(portrait(f"{face}-{mood}", self.pixels(disc.w * 0.97), faded), disc.center)
        self.box(disc, ring, radius=disc.w, outline=disc.w * 0.05)

    def count(self, number: int, disc: FRect, colour: Colour) -> None:
        """Draw a number on a coloured disc."""
        self.box(disc, colour, radius=disc.w)
        style = Style(disc.w * 0.64, theme.INK, "Black")
        self.text(str(number), disc.move(0, -1).center, style, room=disc.w - 4)

    def star(self, number: int, at: Point, size: float) -> None:
        self.icon("star", at, size * 1.19, theme.INK)
        self.icon("star", at, size * 1.04, theme.GOLD)
        self.text(str(number), (at[0], at[1] + 1), Style(size * 0.385, theme.INK, "Black"))

    def speech(
        self, words: str, mouth: Point, room: FRect | None = None, below: bool = False
    ) -> None:
        """Draw a speech bubble with its tail at `mouth`, kept within `room` or else the window."""
        if words:
            side, room = 1 if below else -1, room or self.whole.inflate(-16, 0)
            width = min(self.measure(words, styles.SPEECH), WIDEST_SPEECH, room.w - 32)
            bubble = around((mouth[0], mouth[1] + side * 29), width + 32, 40)
            bubble.clamp_ip(room)
            tail = "M0 12H22L11 0Z" if below else "M0 0H22L11 12Z"
            shape = f'<path d="{tail}" fill="{paint(theme.IVORY)}"/>'
            self.svg(around((mouth[0], mouth[1] + side * 5), 22, 12), shape)
            self.box(bubble, theme.IVORY, radius=18)
            self.text(words, bubble.move(0, -1).center, styles.SPEECH, room=width + 2)

    def text(
        self, words: str, at: Point, style: Style, anchor: Anchor = "center", room: float = WIDEST
    ) -> None:
        """Draw one line of text.

        If it is wider than `room` it shrinks a little, then is cut short.
        """
        if words:
            least = max(int(self.pixels(style.size) * SMALLEST_SHARE), 1)
            words, pixels = fitted(words, style.weight, self._size(style), least, self.pixels(room))
            self.blit(lettering(words, style.weight, pixels, style.colour), at, anchor)

    def measure(self, words: str, style: Style) -> float:
        return width_of(words, style.weight, self._size(style)) / self.scale

    def paragraph(self, words: str, rect: FRect, style: Style, anchor: Anchor = "topleft") -> None:
        """Draw wrapped text, in the style's size or else the largest that fits."""
        for pixels in range(self._size(style), 0, -1):
            image = lettering(words, style.weight, pixels, style.colour, self.pixels(rect.w))
            if image.height <= self.pixels(rect.h) and image.width <= self.pixels(rect.w):
                break
        self.blit(image, getattr(rect, anchor), anchor)

    def _size(self, style: Style) -> int:
        """The style's text size in pixels, allowing for large print."""
        larger = min(style.size * LARGE_PRINT, LARGE_ALREADY) if self.large_print else 0
        return self.pixels(max(style.size, larger))


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)
