"""Shares the table out among the seats.

Each seat gets a lane, which is a strip from the captions down to the table's edge. At the edge is
its home, with its face, name plate, pile and any prisoner. Further in are a band, kept free for
buttons or a hand, and a field for the cards that it lays.
"""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from war_game.rules import Rules
from war_game.rules.options import has_hands, takes_prisoners
from war_game.ui.kit.canvas import around
from war_game.ui.kit.pose import TALL, Layer, Pose

Area = tuple[
    float, float, float, float
]  # x, y, width and height; unlike an FRect, it can be hashed

CAPTIONS = 168  # the height kept at the top for the scoreboard, the toolbar and the captions
BAND, PLATE = 56, 48  # heights
FACE, PILE, PRISONER, HAND, GAP = 148, 104, 88, 296, 16  # widths, where there is room for them
PILE_HEIGHT = PILE * (TALL + 0.22)  # allowing for the thickness of a full pile
TWO_STOREYS = 1250  # on a table that is this tall, three or four players sit in two rows
BESIDE = 300  # if two players have this much room between home and the middle, cards go there


class Station(NamedTuple):
    """Where one seat's things go."""

    fields: tuple[FRect, ...]  # the spaces for laid cards; whichever shows them larger is used
    band: FRect  # a strip between home and field, for buttons or a hand
    home: FRect  # round the face, the plate, the pile and the prison
    upper: bool  # whether it is in the upper of two rows, so that its field is below its home
    face: FRect
    plate: FRect  # for the name
    pile: Pose
    prison: Pose  # where a prisoner lies
    hand: FRect
    side: int  # with two seats in a row, -1 for the left and 1 for the right; otherwise 0

    @property
    def inwards(self) -> int:
        """Which way the pile lies from the face: 1 is to the right."""
        return -1 if self.side > 0 else 1


@lru_cache(maxsize=8)
def stations(area: Area, seated: tuple[int, ...], rules: Rules) -> dict[int, Station]:
    """A station for each of the `seated` seats, in lanes of equal width from left to right."""
    left, top, width, height = area
    room = FRect(left + 12, top + CAPTIONS, width - 24, height - CAPTIONS - 10)
    duel = len(seated) == 2
    storeys = [seated] if duel or height < TWO_STOREYS else [seated[:2], seated[2:]]
    found = {}
    for storey, seats in enumerate(storeys):
        across, down = room.w / len(seats), room.h / len(storeys)
        for place, seat in enumerate(seats):
            lane = FRect(room.x + place * across, room.bottom - (storey + 1) * down, across, down)
            side = 2 * place - 1 if len(seats) == 2 else 0
            found[seat] = station(lane, side, rules, upper=storey > 0)
    return found


def station(lane: FRect, side: int, rules: Rules, upper: bool) -> Station:
    """Arrange one lane. Its home is at the bottom, or at the top if it is in an `upper` row."""
    prisoners, hands = takes_prisoners(rules), has_hands(rules)
    hand_beside = hands and bool(side)
    natural = FACE + GAP + PILE + prisoners * (GAP + PRISONER)
    # A home grows with its lane, but never so far as to make the cards smaller.
    spacious = max(0.5 + lane.h / 1100, 0.4 + lane.w / 1050) if side else 0.32 + lane.h / 1100
    scale = min((lane.w - 14) / (natural + hand_beside * (GAP + HAND)), spacious, 1.5)
    home = around(lane.center, natural * scale, PILE_HEIGHT * scale + PLATE)
    home.x += side * (lane.w - home.w - 14) / 2
    home.y = lane.top if upper else lane.bottom - home.h

    # Where a hand has no room beside the pile, it has the band, made deeper.
    deep = min(lane.w / 1.6, lane.h / 3.6, 230) if hands and not hand_beside else BAND
    band = FRect(lane.x, home.bottom if upper else home.top - deep, lane.w, deep)
    fields = [FRect(lane.x, band.bottom if upper else lane.y, lane.w, lane.h - home.h - deep)]
    hand = band.inflate(-20, -8)
    if hand_beside:
        hand = home.move_to(w=HAND * scale).move(0, -6)
        hand.x = home.left - GAP * scale - hand.w if side > 0 else home.right + GAP * scale
    elif side and lane.w - home.w >= BESIDE:
        band = FRect(lane.x + home.w * (side < 0), lane.bottom - 2 * BAND, lane.w - home.w, BAND)
        fields.insert(0, FRect(band.x, lane.y, band.w, band.top - lane.y))
    spaced = tuple(field.inflate(-52 if side else -28, -8) for field in fields)

    def inwards(distance: float) -> float:
        return home.right - distance * scale if side > 0 else home.left + distance * scale

    plate = FRect(home.x, home.bottom - PLATE, home.w, PLATE)
    face = around((inwards(FACE / 2), plate.top - (FACE / 2 - 8) * scale), *[FACE * scale] * 2)
    y = home.top + PILE * scale * TALL / 2
    pile = Pose(inwards(FACE + GAP + PILE / 2), y, PILE * scale, turn=0, layer=Layer.PILES)
    x = inwards(natural - PRISONER / 2)
    prison = Pose(x, y + 16 * scale, PRISONER * scale, layer=Layer.PRISONS)
    return Station(spaced, band, home, upper, face, plate, pile, prison, hand, side)
