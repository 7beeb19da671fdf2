"""Where everything goes on the table. Each seat has a lane: its cards, pile and name plate."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from war_game.rules import Card, Rules, Seat
from war_game.ui.kit.canvas import HEIGHT, around
from war_game.ui.kit.pose import TALL, Layer, Pose, in_hand
from war_game.ui.table.view.picture import Picture

CARD_WIDTH, PILE_WIDTH, PRISONER_WIDTH = 180, 100, 80
FIELD_TOP, FIELD_HEIGHT = 184, 256  # where the battle is fought
BUTTONS_Y, PILE_Y, PLATE_Y = 467, 564, 684
CORNER_ACROSS, CORNER_DOWN = 0.27, 0.5  # how much of a card its index needs, in widths
TILTS = (-1.5, 1, -1, 1.5)  # a little untidiness
PARADE = 13  # the champion's cards that fan out at the end


class Layout(NamedTuple):
    """Turns a picture into poses, for a stage so wide. It is the only keeper of positions."""

    width: float
    rules: Rules

    @property
    def duel(self) -> bool:
        return self.rules.players == 2

    def lane(self, seat: int) -> FRect:
        width = (self.width - 24) / self.rules.players
        return FRect(12 + seat * width, FIELD_TOP, width, HEIGHT - FIELD_TOP)

    def plate(self, seat: int) -> FRect:
        lane = self.lane(seat)
        return around((lane.centerx, PLATE_Y), min(lane.w - 14, 300), 52)

    def pile(self, seat: int) -> Pose:
        aside = -46 if self.rules.prisoners else 0
        return Pose(self.lane(seat).centerx + aside, PILE_Y, PILE_WIDTH, turn=0, layer=Layer.PILES)

    def prison(self, seat: int) -> Pose:
        return Pose(self.lane(seat).centerx + 60, PILE_Y + 18, PRISONER_WIDTH, layer=Layer.PRISONS)

    def aside(self) -> Pose:
        return Pose(42, 104, 36, turn=0, layer=Layer.PILES)

    def field(self, seat: int) -> FRect:
        """The space for a seat's laid cards."""
        lane = self.lane(seat)
        return FRect(lane.x, FIELD_TOP, lane.w, FIELD_HEIGHT).inflate(-64 if self.duel else -28, 0)

    def spot(self, seat: int) -> FRect:
        """Where a seat's card lies in a plain battle."""
        return self.place(seat, CARD_WIDTH, CARD_WIDTH * TALL)

    def place(self, seat: int, width: float, height: float) -> FRect:
        field = self.field(seat)
        rect = around(field.center, width, height)
        if self.duel:  # the two sides meet in the middle
            rect.x = field.x if seat else field.right - width
        return rect

    @lru_cache(maxsize=4)  # noqa: B019 (a layout is only a width and some rules)
    def poses(self, picture: Picture) -> Mapping[Card, Pose]:
        """Every card's pose, in the order in which they set off when they move in turn."""
        table = picture.table
        if not picture.dealt:
            stock = self.pile(0)._replace(x=self.width / 2, y=FIELD_TOP + FIELD_HEIGHT / 2)
            rounds = zip(*(seat.pile for seat in table.seats), strict=True)
            return dict.fromkeys([*(c for cards in rounds for c in cards), *table.aside], stock)
        poses = dict.fromkeys(table.aside, self.aside())
        fullest = max(self.room(seat, table.war_round) for seat in table.seats)
        for number, seat in enumerate(table.seats):
            poses |= reversed(self.fan(number, picture, fullest).items())
            poses |= dict.fromkeys(seat.pile, self.pile(number))
            if seat.prisoner:
                poses[seat.prisoner] = self.prison(number)
        if picture.champion is not None:
            poses |= self.parade(table.seats[picture.champion].pile[:PARADE])
        return poses

    def room(self, seat: Seat, war_round: int) -> int:
        """The cards to leave room for, so that a fan does not shuffle about as it builds."""
        full = 1 + war_round * (self.rules.face_down + 1)
        return max(len(seat.laid), min(full, len(seat.laid) + seat.cards), 1)

    def fan(self, number: int, picture: Picture, fullest: int) -> dict[Card, Pose]:
        seat, field = picture.table.seats[number], self.field(number)
        width, columns = fit(fullest, field)
        room = self.room(seat, picture.table.war_round)
        rows = math.ceil(room / columns)
        columns = math.ceil(room / rows)
        step = min((field.w - width) / max(columns - 1, 1), width * 0.4)
        height = width * (TALL + CORNER_DOWN * (rows - 1))
        fan = self.place(number, width + step * (columns - 1), height)
        mirrored = self.duel and number == 1 and rows == 1 and not picture.spread
        poses = {}
        for place, card in enumerate(seat.laid):
            row, column = divmod(place, columns)
            pose = Pose(
                x=fan.x + width / 2 + step * (columns - 1 - column if mirrored else column),
                y=fan.y + width * (TALL / 2 + CORNER_DOWN * row),
                width=width,
                tilt=TILTS[(picture.table.battles + number + place) % len(TILTS)],
                turn=card not in picture.hidden,
                order=place,
                dim=card in picture.dim,
            )
            poses[card] = lifted(pose) if card in picture.lit else pose
        return poses

    def parade(self, cards: tuple[Card, ...]) -> dict[Card, Pose]:
        middle = Pose(self.width / 2, 296, 140, layer=Layer.RAISED)
        return {
            card: in_hand(middle, place, len(cards), apart=4, radius=760)
            for place, card in enumerate(cards)
        }


def fit(cards: int, field: FRect) -> tuple[float, int]:
    """The largest card width at which so many corners can be read, and how many go in a row."""
    sizes = [(w, 1 + int((field.w - w) / (w * CORNER_ACROSS))) for w in range(CARD_WIDTH, 0, -10)]
    in_one_row = [
        (width, columns) for width, columns in sizes if columns >= cards and width >= PILE_WIDTH
    ]
    in_rows = [
        (width, columns)
        for width, columns in sizes
        if width * (TALL + CORNER_DOWN * (math.ceil(cards / columns) - 1)) <= field.h
    ]
    return (in_one_row or in_rows)[0]


def lifted(pose: Pose) -> Pose:
    return pose._replace(y=pose.y - 8, width=pose.width * 1.07, tilt=0, layer=Layer.RAISED, glow=1)
