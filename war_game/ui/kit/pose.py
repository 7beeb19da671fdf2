"""Poses: where a card is and how it lies, in canvas units, and how it moves between two."""

import math
from enum import IntEnum
from typing import NamedTuple

from pygame import FRect

from war_game.ui.kit.canvas import around

CARD_ASPECT = 1.4  # a card's height divided by its width


class Layer(IntEnum):
    """The layers that cards are drawn in, from the felt upwards."""

    PILES = 0
    FIELD = 1
    HELD = 2  # hands and prisoners
    RAISED = 3


class Pose(NamedTuple):
    """Where one card's centre is, and how the card lies and is lit."""

    x: float
    y: float
    width: float
    tilt: float = 0  # degrees, anticlockwise
    flipped: float = 1  # from 0, face down, to 1, face up
    layer: Layer = Layer.FIELD
    order: float = 0  # within the layer; greater lies on top
    glow: float = 0  # from 0 to 1
    dim: float = 0  # from 0 to 1
    lift: float = 0  # how far it is lifted off the table, from 0 to 1
    cacheable: bool = True  # False while its size or tilt is changing
    back: str | None = None  # the card back of whoever it belongs to, if they have their own

    @property
    def rect(self) -> FRect:
        return around((self.x, self.y), self.width, self.width * CARD_ASPECT)

    @property
    def depth(self) -> tuple[Layer, float]:
        """The key that sorts cards into drawing order, the lowest first."""
        return self.layer, self.order

    @property
    def in_pile(self) -> bool:
        """Whether the card is at rest in a pile, and not still sliding under it."""
        return self.layer is Layer.PILES and self.order == 0

    @property
    def face_up(self) -> bool:
        return self.flipped > 0.5


def fan_pose(middle: Pose, place: int, count: int, apart: float, radius: float) -> Pose:
    """The pose of the card at index `place` in a fan of `count` cards.

    The cards are `apart` degrees from each other, on an arc of this `radius` through `middle`.
    """
    angle = apart * (place - (count - 1) / 2)
    x = middle.x + radius * math.sin(math.radians(angle))
    y = middle.y + radius - radius * math.cos(math.radians(angle))
    return middle._replace(x=x, y=y, tilt=-angle, order=place)


def ease(progress: float) -> float:
    """How far a card has moved at this fraction of its time: it starts fast and lands softly."""
    return 1 - math.pow(1 - progress, 2.4)


def interpolate(start: Pose, end: Pose, progress: float) -> Pose:
    """The pose of a card on its way from `start` to `end`, at a `progress` from 0 to 1."""
    if progress <= 0 or start == end:
        return start
    if progress >= 1:
        return end
    eased = ease(progress)

    def mix(a: float, b: float, fraction: float = eased) -> float:
        return a + (b - a) * fraction

    turning = start.flipped != end.flipped
    height = math.sin(math.pi * progress) if turning or start.depth != end.depth else 0
    cacheable = (start.width, start.tilt) == (end.width, end.tilt) and not turning
    return Pose(
        x=mix(start.x, end.x),
        y=mix(start.y, end.y) - 14 * height,
        width=mix(start.width, end.width) * (1 + 0.08 * height * turning),
        tilt=mix(start.tilt, end.tilt),
        flipped=mix(start.flipped, end.flipped, progress),
        layer=end.layer,
        order=end.order - 0.5 * (start.depth != end.depth),  # won cards slide under the pile
        glow=mix(start.glow, end.glow),
        dim=mix(start.dim, end.dim),
        lift=height,
        cacheable=cacheable,
        back=end.back if start.face_up else start.back,
    )
