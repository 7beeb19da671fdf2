"""Paints only the parts of the window that differ from one frame to the next.

A scene describes the whole of every frame, as a list of strokes. Usually under a tenth of the
pixels have changed, and comparing two lists is far quicker than painting all the rest again.
"""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface

Box = tuple[int, int, int, int]  # x, y, width and height in pixels; unlike a Rect, it can be hashed


class Stroke(NamedTuple):
    """One image, put in one place.

    Images are compared by identity, so their pixels must never be altered. The opacity is kept
    here, and set on the image afresh each time that it is painted.
    """

    image: Surface
    corner: tuple[int, int]  # where its top left pixel goes
    visible: Box  # the part of the window that it covers, after clipping
    opacity: int = 255


def dirty_rects(old: Sequence[Stroke], new: Sequence[Stroke]) -> list[Rect]:
    """Rectangles that cover every stroke which has come, gone, or changed places in the order."""
    in_both = set(old) & set(new)
    changed = (set(old) | set(new)) - in_both
    orders = ([stroke for stroke in frame if stroke in in_both] for frame in (old, new))
    for before, after in zip_longest(*orders):  # a repeated stroke makes the lengths differ
        if before != after:
            changed.update(filter(None, (before, after)))
    return merged(Rect(stroke.visible) for stroke in changed)


def merged(rects: Iterable[Rect]) -> list[Rect]:
    """The rectangles, with any that overlap joined into one, so that no pixel is painted twice."""
    disjoint: list[Rect] = []
    for rect in rects:
        while (touching := rect.collidelist(disjoint)) >= 0:
            rect = rect.union(disjoint.pop(touching))
        disjoint.append(rect)
    return disjoint


def paint(surface: Surface, strokes: Sequence[Stroke], rects: Iterable[Rect]) -> None:
    """Paint the strokes in order, but only within the rectangles."""
    boxes = [Rect(stroke.visible) for stroke in strokes]
    for rect in rects:
        for number in rect.collidelistall(boxes):
            image, (x, y), _, opacity = strokes[number]
            part = rect.clip(boxes[number])
            # Even an alpha of 255 turns blending on, which is many times slower than copying. None
            # turns it off, so it is only for an image with no alpha channel. A colour key survives.
            solid = opacity == 255 and not image.get_masks()[3]
            image.set_alpha(None if solid else opacity)
            surface.blit(image, part, part.move(-x, -y))
