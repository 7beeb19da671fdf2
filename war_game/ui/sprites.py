"""Draws cards in any pose, from vector art that is rasterised once for each window size."""

import math
from collections import OrderedDict
from collections.abc import Iterable

import pygame
from pygame import Surface, transform

from war_game.assets import asset
from war_game.rules import Card
from war_game.storage.settings import Settings
from war_game.ui import theme
from war_game.ui.canvas import Canvas, paint, rasterise
from war_game.ui.pose import TALL, Pose

LARGEST = 196  # stage units; every smaller card is scaled down from this
KEPT = 96  # images of cards at rest: enough for a whole deck on the table
CARD_EDGE = 0.003  # a card's thickness, in widths
SHADOW, GLOW, SHADE, EDGE = "shadow", "glow", "shade", "edge"
SPREAD = {SHADOW: 1.3, GLOW: 1.4}  # how much wider than the card these are


class Sprites:
    """Fine images are slow to make, so each frame makes a few and gets by with rough ones.

    While `rough` is set, another frame would look better.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._masters: dict[str, tuple[int, Surface]] = {}
        self._resting: OrderedDict[tuple[str, int, float], Surface] = OrderedDict()
        self._largest = 0
        self.rough = False

    def begin(self, canvas: Canvas, allowance: int) -> None:
        """Start a frame, in which so many fine images may be made."""
        self._canvas, self._allowance, self.rough = canvas, allowance, False
        if self._largest != canvas.pixels(LARGEST):
            self._largest = canvas.pixels(LARGEST)
            self._resting.clear()

    def card(self, card: Card | None, pose: Pose) -> None:
        """With no card, a back."""
        fall = pose.width * (0.025 + 0.09 * pose.height)
        self._stamp(SHADOW, pose._replace(y=pose.y + fall))
        self.glow(pose)
        self._stamp(self._face(card) if card and pose.face_up else self._back(), pose)
        if pose.dim:
            self._stamp(SHADE, pose, pose.dim)

    def pile(self, pose: Pose, count: int) -> None:
        """A face-down pile, as thick as it is. Every fourth card shows its edge."""
        step = pose.width * CARD_EDGE
        layers = [
            pose._replace(x=pose.x + below * step * 0.5, y=pose.y + below * step)
            for below in (count - 1, *range((count - 2) // 4 * 4, 0, -4))
        ]
        self._stamp(SHADOW, layers[0]._replace(y=layers[0].y + pose.width * 0.025))
        for layer in layers:
            self._stamp(EDGE, layer)
        self._stamp(self._back(), pose)

    def glow(self, pose: Pose) -> None:
        if pose.glow:
            self._stamp(GLOW, pose, pose.glow)

    def prepare(self, cards: Iterable[Card]) -> None:
        """Spend what is left of this frame's allowance on a face that will be needed."""
        if self._allowance > 0:
            for name in (GLOW, SHADE, *map(self._face, cards)):
                if name not in self._masters:
                    self._master(name)
                    return

    def _face(self, card: Card) -> str:
        inks = theme.FOUR_INKS if self._settings.four_colours else theme.SUIT_INKS
        return f"cards/{card}.svg {inks[card.suit]}"

    def _back(self) -> str:
        return f"backs/{self._settings.back}.svg"

    def _stamp(self, name: str, pose: Pose, opacity: float = 1) -> None:
        width = self._canvas.pixels(pose.width)
        key = (name, width, pose.tilt)
        if pose.steady and key in self._resting:
            self._resting.move_to_end(key)
            image = self._resting[key]
        elif pose.steady and self._allowance > 0:
            image = self._resting[key] = self._fine(name, width, pose.tilt)
            if len(self._resting) > KEPT:
                self._resting.popitem(last=False)
        else:
            self.rough |= pose.steady
            image = self._quick(name, width, pose)
        image.set_alpha(round(255 * opacity))
        self._canvas.blit(image, (pose.x, pose.y))

    def _fine(self, name: str, width: int, tilt: float) -> Surface:
        self._allowance -= 1
        if name in self._masters and self._masters[name][0] != self._largest:
            del self._masters[name]  # made for another size of window
        image = transform.smoothscale(self._master(name), extent(name, width))
        if not tilt:
            return image
        padded = Surface((image.width + 4, image.height + 4), pygame.SRCALPHA)
        padded.blit(image, (2, 2))  # without a clear margin, a turned edge is jagged
        return transform.rotozoom(padded, tilt, 1)

    def _quick(self, name: str, width: int, pose: Pose) -> Surface:
        across, down = extent(name, width)
        size = max(1, round(across * abs(math.cos(math.pi * pose.turn)))), down
        if name == SHADOW:  # too soft for a slight tilt to show
            image = transform.scale(self._master(name), size)
            return transform.rotate(image, pose.tilt) if abs(pose.tilt) > 4 else image
        image = transform.smoothscale(self._master(name), size)
        return transform.rotate(image, pose.tilt) if abs(pose.tilt) > 0.5 else image

    def _master(self, name: str) -> Surface:
        if name not in self._masters:
            self._allowance -= 1
            self._masters[name] = self._largest, artwork(name, self._largest)
        return self._masters[name][1]


def extent(name: str, width: int) -> tuple[int, int]:
    margin = width * (SPREAD.get(name, 1) - 1)
    return round(width + margin), round(width * TALL + margin)


def artwork(name: str, width: int) -> Surface:
    size = extent(name, width)
    if name == SHADOW:
        return transform.smoothscale(haze(name, (0, 0, 0), 120, blur=2), size)
    if name == GLOW:
        image = transform.smoothscale(haze(name, theme.GOLD, 255, blur=6), size)
        rim = outline(f'fill="{paint(theme.GOLD)}"', round(width * 1.06), margin=7.5)
        image.blit(rim, rim.get_rect(center=image.get_rect().center))
        return image
    if name == EDGE:
        return outline('fill="#f4eedc" stroke="#9c917a" stroke-width="3"', width, margin=0)
    if name == SHADE:
        return outline('fill="#0a1412" opacity=".36"', width, margin=0)
    file, _, ink = name.partition(" ")
    return rasterise(asset(file).read_text(encoding="utf-8").replace("currentColor", ink), size)


def outline(style: str, width: int, margin: float) -> Surface:
    """The shape of a card, with a margin in the units of the card art."""
    across, down = 250 + 2 * margin, 350 + 2 * margin
    shape = f'<rect width="{across}" height="{down}" rx="{18 + margin}" {style}/>'
    size = width, round(width * down / across)
    return rasterise(f'<svg viewBox="0 0 {across} {down}">{shape}</svg>', size)


def haze(name: str, colour: tuple[int, int, int], alpha: int, blur: int) -> Surface:
    """A blurred card shape. It is made small, because blurring is slow."""
    image = Surface(extent(name, 50), pygame.SRCALPHA)
    image.fill((*colour, 0))
    shape = pygame.Rect(0, 0, 50, 70).move_to(center=image.get_rect().center)
    pygame.draw.rect(image, (*colour, alpha), shape, border_radius=4)
    return transform.gaussian_blur(image, blur)
