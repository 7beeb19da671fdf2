"""Fits so many cards into so much room."""

import math
from collections.abc import Sequence

from pygame import FRect

from war_game.ui.kit.canvas import around
from war_game.ui.kit.pose import TALL, Layer, Pose, in_hand

CORNER_ACROSS, CORNER_DOWN = 0.27, 0.5  # how much of a card its index needs, in widths
LIFT = 1.06  # how much larger a winning card is
ONE_ROW = 0.75  # of the width that cards would have in several rows
SIGN, ANSWER_BOX = 0.42, 0.72  # in card widths: the gap for a pair's +, and its answer's box
TOTAL = 44  # the height kept under a pair for what it comes to


def fan(
    room: int, fullest: int, fields: Sequence[FRect], side: int, largest: float, mirrored: bool
) -> list[Pose]:
    """Places for `room` cards in the best of the fields, at the size that `fullest` cards need."""
    field, width, columns = max(
        ((f, *fit(fullest, f, largest)) for f in fields), key=lambda it: it[1]
    )
    rows = math.ceil(room / columns)
    columns = math.ceil(room / rows)
    step = min((field.w - width) / max(columns - 1, 1), width * 0.4)
    rect = place(
        field, side, width + step * (columns - 1), width * (TALL + CORNER_DOWN * (rows - 1))
    )
    poses = []
    for order in range(room):
        row, column = divmod(order, columns)
        x = rect.x + width / 2 + step * (columns - 1 - column if mirrored and rows == 1 else column)
        poses.append(Pose(x, rect.y + width * (TALL / 2 + CORNER_DOWN * row), width))
    return poses


def pair(field: FRect, largest: float, beyond: float = 0) -> list[Pose]:
    """Two cards with room for a sign between, and for `beyond` more card widths after them."""
    width = int(min(largest, field.w / (2 + SIGN + beyond), field.h / TALL / LIFT))
    x = field.centerx - width * beyond / 2
    return [Pose(x + side * width * (1 + SIGN) / 2, field.centery, width) for side in (-1, 1)]


def hand(cards: int, rect: FRect) -> list[Pose]:
    width = int(min(rect.w / 2.5, rect.h / TALL / 1.08))
    middle = Pose(rect.centerx, rect.centery - width * 0.04, width, layer=Layer.PRISONS)
    return [in_hand(middle, place, cards, apart=5, radius=width * 7.8) for place in range(cards)]


def place(field: FRect, side: int, width: float, height: float) -> FRect:
    """In the middle of the field, except that the two sides of a duel meet."""
    return around(field.center, width, height).move(-side * (field.w - width) / 2, 0)


def fit(cards: int, field: FRect, largest: float) -> tuple[float, int]:
    """The largest card width at which so many corners can be read, and how many go in a row."""
    for width in range(int(min(largest, field.w, field.h / TALL / LIFT)), 10, -6):
        columns = 1 + int((field.w - width) / (width * CORNER_ACROSS))
        rows = math.ceil(cards / columns)
        height = width * LIFT * (TALL + CORNER_DOWN * (rows - 1))
        # A single row is easier to follow, and so is worth somewhat smaller cards.
        if rows == 1 or (height <= field.h and in_one_row(cards, field) < width * ONE_ROW):
            break
    return width, columns


def in_one_row(cards: int, field: FRect) -> float:
    return field.w / (1 + CORNER_ACROSS * (cards - 1))
