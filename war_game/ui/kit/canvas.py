"""Draws text, shapes and pictures in canvas units, so that they are crisp at any window size.

Screens are laid out in those units, which are scaled to fit the window.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from war_game.family.players import Face, Mood
from war_game.ui.device.window import Point
from war_game.ui.kit import strokes, styles, theme
from war_game.ui.kit.felt import felt
from war_game.ui.kit.lettering import fitted, render_text, width_of
from war_game.ui.kit.shapes import cached_svg, picture, portrait, rounded, svg_colour
from war_game.ui.kit.strokes import Stroke
from war_game.ui.kit.styles import Style
from war_game.ui.kit.theme import Colour
from war_game.ui.words import language, terms

HEIGHT, NARROWEST, WIDEST = 720, 960, 1280
Anchor = Literal["topleft", "midleft", "center", "midright", "midtop"]
MIN_TEXT_SCALE = 0.8  # how far a line may shrink to fit, measured from its size without large print
# Large print enlarges text by LARGE_PRINT_SCALE, but only up to a size of LARGE_PRINT_LIMIT.
LARGE_PRINT_SCALE, LARGE_PRINT_LIMIT = 1.25, 36


class Canvas:
    """Draws in canvas units: 720 high and from 960 to 1280 wide, centred in the window.

    That area is `rect`, which menus keep to. A tall or very wide window has room round it,
    which `window_rect` includes. Under both is the `footer`, which has a height only while a
    notice is showing. Each size of window has a new canvas, which empties the image caches.

    Drawing only records a stroke, which is an image and its position. No pixel changes until
    `paint`, which compares this frame's strokes with the last frame's.
    """

    def __init__(self, surface: Surface, felt: str, large_print: bool, footer: float) -> None:
        self.surface = surface
        self.size = width, height = surface.get_size()
        self.felt, self.large_print = felt, large_print
        self.scale = min(width / NARROWEST, height / (HEIGHT + footer))
        self.width = min(width / self.scale, WIDEST)
        self._left = (width - self.width * self.scale) / 2
        self._top = (height - (HEIGHT + footer) * self.scale) / 2
        self._footer = footer
        self._clip = surface.get_rect()
        self._strokes: list[Stroke] = []  # the frame that is being drawn
        self._painted: list[Stroke] = []  # the frame that is on the surface
        for cache in (render_text, fitted, rounded, cached_svg, picture, portrait):
            cache.cache_clear()

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.width, HEIGHT)

    @property
    def window_rect(self) -> FRect:
        width, height = self.size
        return around(self.rect.center, width / self.scale, height / self.scale - self._footer)

    @property
    def footer(self) -> FRect:
        return FRect(0, self.window_rect.bottom, self.width, self._footer)

    def pixel(self, point: Point) -> tuple[int, int]:
        """Convert a point from canvas units to pixels."""
        x, y = point
        return round(self._left + x * self.scale), round(self._top + y * self.scale)

    def point(self, pixel: Point) -> Point:
        """Convert a point from pixels to canvas units."""
        x, y = pixel
        return (x - self._left) / self.scale, (y - self._top) / self.scale

    def pixels(self, length: float) -> int:
        """Convert a length from canvas units to pixels, of which there is always at least one."""
        return max(1, round(length * self.scale))

    def clear(self, war_round: int = 0, depth: float = 1, sun: Point | None = None) -> None:
        """Cover the window with the felt, which is how most frames begin.

        A war darkens the felt, from not at all at a `depth` of 0 to fully at 1. `sun` is the point
        that a winner's rays shine from.
        """
        self.cover(felt(self.size, self.felt, war_round, depth, sun and self.pixel(sun)))

    def cover(self, image: Surface, opacity: float = 1) -> None:
        """Draw an image that is the size of the window."""
        self._strokes.append(Stroke(image, (0, 0), (0, 0, *self.size), round(255 * opacity)))

    def paint(self) -> list[Rect]:
        """Finish the frame by painting what differs from the last. Returns the changed areas."""
        changed = strokes.dirty_rects(self._painted, self._strokes)
        strokes.paint(self.surface, self._strokes, changed)
        self._painted, self._strokes = self._strokes, []
        return changed

    def invalidate(self) -> None:
        """Have the next frame painted whole, because the window may have lost its pixels."""
        self._painted = []

    def blurred(self) -> Surface:
        """Finish the frame, and return a blurred, darkened copy as the background of an overlay."""
        self.paint()
        small = pygame.transform.smoothscale(self.surface, (160, 90))
        small = pygame.transform.gaussian_blur(small, 3)
        small.fill(theme.BACKDROP_TINT, special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.smoothscale(small, self.size)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        """In this context `blit` shows only what is inside the rectangle. Clips do not nest."""
        self._clip = Rect(self.pixel(rect.topleft), (self.pixels(rect.w), self.pixels(rect.h)))
        yield
        self._clip = Rect((0, 0), self.size)

    def blit(
        self, image: Surface, at: Point, anchor: Anchor = "center", opacity: float = 1
    ) -> None:
        rect = image.get_rect(**{anchor: self.pixel(at)})
        x, y, width, height = rect.clip(self._clip).clip((0, 0), self.size)
        if width and height:
            stroke = Stroke(image, rect.topleft, (x, y, width, height), round(255 * opacity))
            self._strokes.append(stroke)

    def box(self, rect: FRect, colour: Colour, radius: float = 14, outline: float = 0) -> None:
        """Draw a rounded rectangle, filled unless it has an outline."""
        size = self.pixels(rect.w), self.pixels(rect.h)
        line = self.pixels(outline) if outline else 0
        corner = min(self.pixels(radius), min(size) // 2)
        self.blit(rounded(size, colour, corner, line), rect.center)

    def svg(self, rect: FRect, shapes: str) -> None:
        """Draw SVG shapes, whose coordinates are measured from the rectangle's top left corner."""
        source = f'<svg viewBox="0 0 {rect.w} {rect.h}">{shapes}</svg>'
        self.blit(cached_svg(source, (self.pixels(rect.w), self.pixels(rect.h))), rect.center)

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

    def badge(self, number: int, disc: FRect, colour: Colour) -> None:
        """Draw a number on a coloured disc."""
        self.box(disc, colour, radius=disc.w)
        style = Style(disc.w * 0.64, theme.INK, "Black")
        self.text(str(number), disc.move(0, -1).center, style, room=disc.w - 4)

    def speech_bubble(self, words: str, mouth: Point, room: FRect) -> None:
        """Draw a speech bubble within `room`, as near as it can be to the `mouth`."""
        if words:
            width = self.measure(words, styles.SPEECH) + 28
            bubble = around(mouth, min(width, room.w), min(40 if width <= room.w else 64, room.h))
            bubble.clamp_ip(room)
            below = bubble.centery > mouth[1]
            tail = "M0 10H20L10 0Z" if below else "M0 0H20L10 10Z"
            x = min(max(mouth[0], bubble.left + 26), bubble.right - 26)
            at = x, bubble.top - 4 if below else bubble.bottom + 4
            self.svg(around(at, 20, 10), f'<path d="{tail}" fill="{svg_colour(theme.IVORY)}"/>')
            self.box(bubble, theme.IVORY, radius=18)
            self.paragraphs([(words, styles.SPEECH)], bubble.inflate(-20, -2).move(0, -1), "center")

    def text(
        self, words: str, at: Point, style: Style, anchor: Anchor = "center", room: float = WIDEST
    ) -> None:
        """Draw one line of text. If it is wider than `room`, it shrinks and then is cut short."""
        if words:
            least = max(int(self.pixels(style.size) * MIN_TEXT_SCALE), 1)
            words, size = fitted(words, style.weight, self._size(style), least, self.pixels(room))
            self.blit(render_text(words, style.weight, size, style.colour), at, anchor)

    def measure(self, words: str, style: Style) -> float:
        return width_of(words, style.weight, self._size(style)) / self.scale

    def paragraph(self, words: str, rect: FRect, style: Style, anchor: Anchor = "topleft") -> None:
        """Draw wrapped text, in the style's size or else the largest that fits."""
        self.paragraphs([(words, style)], rect, anchor)

    def paragraphs(
        self, paragraphs: Sequence[tuple[str, Style]], rect: FRect, anchor: Anchor
    ) -> None:
        """Draw paragraphs one under another. They wrap between words, and shrink if that fails."""
        room, centred = self.pixels(rect.w), anchor in ("center", "midtop")

        def render(text: str, style: Style, percent: int) -> Surface:
            """A word that is too wide shrinks its own paragraph, and not the others."""
            size = max(self._size(style) * percent // 100, 1)
            longest = max(text.split(" "), key=lambda word: width_of(word, style.weight, size))
            while size > 1 and width_of(longest, style.weight, size) > room:
                size -= 1
            return render_text(text, style.weight, size, style.colour, room, centred)

        for percent in range(100, 0, -5):
            images = [render(text, style, percent) for text, style in paragraphs if text]
            total_height = sum(image.height for image in images)
            if total_height <= self.pixels(rect.h):
                break
        block = FRect(0, 0, 0, total_height / self.scale)
        x, y = block.move_to(**{anchor: getattr(rect, anchor)}).topleft
        for image in images:
            width, height = image.width / self.scale, image.height / self.scale
            box = FRect(0, 0, width, height).move_to(**{anchor: (x, 0)}).move_to(y=y)
            self.blit(image, box.topleft, "topleft")
            y += height

    def _size(self, style: Style) -> int:
        """The style's text size in pixels, allowing for large print."""
        enlarged = min(style.size * LARGE_PRINT_SCALE, LARGE_PRINT_LIMIT)
        return self.pixels(max(style.size, enlarged) if self.large_print else style.size)


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)
