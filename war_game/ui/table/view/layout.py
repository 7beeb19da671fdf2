"""Where every card of a picture lies."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from war_game.rules import Card, Rules, Seat
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import TALL, Layer, Pose, in_hand
from war_game.ui.table.view.picture import Picture
from war_game.ui.table.view.stations import Area, Station, stations

LONGEST_SIDE = 1720  # of the table; a window that is longer still has bare felt at its ends
LARGEST_CARD = 380
ONE_ROW = 0.75  # of the width that cards would have in several rows
CARD_SHARE = 0.35  # the most that a card's width can be, of the table's height
CORNER_ACROSS, CORNER_DOWN = 0.27, 0.5  # how much of a card its index needs, in widths
LIFT = 1.06  # how much larger a winning card is
TILTS = (-1.5, 1, -1, 1.5)  # a little untidiness
PARADE = 13  # the champion's cards that fan out at the end


def table_area(canvas: Canvas) -> FRect:
    whole = canvas.whole
    return around(whole.center, min(whole.w, LONGEST_SIDE), min(whole.h, LONGEST_SIDE))


class Layout(NamedTuple):
    """Turns a picture into poses, for a table of this size."""

    area: Area
    rules: Rules

    def stations(self, picture: Picture) -> Mapping[int, Station]:
        """By seat, for those who are still at the table."""
        return stations(self.area, picture.seated, self.rules.prisoners)

    def middle(self, picture: Picture) -> FRect:
        """All the fields together."""
        first, *others = (station.fields[0] for station in self.stations(picture).values())
        return first.unionall(others)

    def aside(self) -> Pose:
        return Pose(self.area[0] + 42, self.area[1] + 104, 36, turn=0, layer=Layer.PILES)

    @lru_cache(maxsize=4)  # noqa: B019 (a layout is only an area and some rules)
    def poses(self, picture: Picture) -> Mapping[Card, Pose]:
        """Every card's pose, in the order in which they set off when they move in turn."""
        table, places = picture.table, self.stations(picture)
        if not picture.dealt:
            x, y = self.middle(picture).center
            rounds = zip(*(seat.pile for seat in table.seats), strict=True)
            deck = [*(card for cards in rounds for card in cards), *table.aside]
            return dict.fromkeys(deck, places[0].pile._replace(x=x, y=y))
        poses = dict.fromkeys(table.aside, self.aside())
        for number, station in places.items():
            seat = table.seats[number]
            poses |= dict.fromkeys(seat.pile, station.pile)
            if seat.prisoner:
                poses[seat.prisoner] = (
                    readied(station.prison) if seat.said_prisoner else station.prison
                )
        for number in places:
            poses |= self.fan(number, picture)
        if picture.champion is not None:
            poses |= self.parade(table.seats[picture.champion].pile[:PARADE], self.middle(picture))
        return poses

    def room(self, seat: Seat, war_round: int) -> int:
        """The cards to leave room for, so that a fan does not shuffle about as it builds."""
        full = 1 + war_round * (self.rules.face_down + 1)
        return max(len(seat.laid), min(full, len(seat.laid) + seat.cards), 1)

    def fan(self, number: int, picture: Picture) -> dict[Card, Pose]:
        table, station = picture.on_show, self.stations(picture)[number]
        seat, fullest = table.seats[number], max(self.room(s, table.war_round) for s in table.seats)
        field, width, columns = self.best_fit(fullest, station)
        room = self.room(seat, table.war_round)
        rows = math.ceil(room / columns)
        columns = math.ceil(room / rows)
        step = min((field.w - width) / max(columns - 1, 1), width * 0.4)
        height = width * (TALL + CORNER_DOWN * (rows - 1))
        fan = place(field, station.side, width + step * (columns - 1), height)
        mirrored = station.side > 0 and rows == 1 and not picture.spread
        poses = {}
        for order, card in enumerate(seat.laid):
            row, column = divmod(order, columns)
            pose = Pose(
                x=fan.x + width / 2 + step * (columns - 1 - column if mirrored else column),
                y=fan.y + width * (TALL / 2 + CORNER_DOWN * row),
                width=width,
                tilt=TILTS[(table.battles + number + order) % len(TILTS)],
                turn=card not in picture.hidden,
                order=order,
                glow=card in picture.lit,
                dim=card in picture.dim,
            )
            would_hide_a_corner = picture.spread and card is not seat.laid[-1]
            poses[card] = lifted(pose) if pose.glow and not would_hide_a_corner else pose
        return poses

    def best_fit(self, cards: int, station: Station) -> tuple[FRect, float, int]:
        largest = min(LARGEST_CARD, CARD_SHARE * self.area[3])
        fits = [(field, *fit(cards, field, largest)) for field in station.fields]
        return max(fits, key=lambda it: it[1])

    def spot(self, station: Station) -> FRect:
        """Where a seat's card lies in a plain battle."""
        field, width, _ = self.best_fit(1, station)
        return place(field, station.side, width, width * TALL)

    def parade(self, cards: tuple[Card, ...], middle: FRect) -> dict[Card, Pose]:
        held = Pose(middle.centerx, middle.centery - 20, 140, layer=Layer.RAISED)
        return {
            card: in_hand(held, order, len(cards), apart=4, radius=760)
            for order, card in enumerate(cards)
        }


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


def lifted(pose: Pose) -> Pose:
    return pose._replace(width=pose.width * LIFT, tilt=0, layer=Layer.RAISED)


def readied(prison: Pose) -> Pose:
    """A prisoner that will be played, while the last battle's cards are still in its place."""
    return prison._replace(y=prison.y - prison.width * 0.2, tilt=6, glow=1)
