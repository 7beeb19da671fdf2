"""Decides where every card of a picture lies.

`stations` shares the table out among the seats. This file arranges each seat's cards within its
share: in its pile, its hand, or a fan of those that it has laid.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from pygame import FRect

from war_game.rules import Card, Rules, Seat
from war_game.rules.options import has_hands, has_pairs
from war_game.ui.device.window import Point
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import TALL, Layer, Pose, in_hand
from war_game.ui.table.paint.picture import Picture, in_order
from war_game.ui.table.paint.stations import CAPTIONS, Area, Station, stations

# Lengths are in stage units, unless they are said to be in card widths.
LONGEST_SIDE = 1720  # of the table; a window that is longer still has bare felt at its ends
LARGEST_CARD = 380  # the greatest width of a card
CARD_SHARE = 0.35  # nor may a card's width be more than this share of the table's height
LIFT = 1.06  # how many times larger a winning card is
ASKEW = 7  # the degrees by which a beaten card is knocked
CORNER_ACROSS, CORNER_DOWN = 0.27, 0.5  # in card widths, what must show for a rank to be read
ONE_ROW = 0.75  # a fan keeps to one row while its cards are this share of their width in several
SIGN = 0.42  # in card widths, the gap between a pair for its plus, minus or times sign
TOTAL = 44  # the height kept under a pair for its total
POT, CORNER_POT = 128, 104  # the width of a war's medallion, in each of its two places
PARADE, PARADE_CARD = (
    13,
    140,
)  # how many of the champion's cards fan out at the end, and their width


def table_area(canvas: Canvas) -> FRect:
    """The part of the window that the table takes, which is all of it unless it is very long."""
    whole = canvas.whole
    return around(whole.center, min(whole.w, LONGEST_SIDE), min(whole.h, LONGEST_SIDE))


@dataclass(frozen=True)
class Layout:
    """Gives each card of a picture its pose, on a table of this size."""

    area: Area
    rules: Rules
    tilts: ClassVar[tuple[float, ...]] = (-1.5, 1, -1, 1.5)  # laid cards take these in turn

    @property
    def pairs(self) -> bool:
        return has_pairs(self.rules)

    @property
    def largest(self) -> float:
        """The greatest width that a card may have on this table."""
        return min(LARGEST_CARD, CARD_SHARE * self.area[3])

    def stations(self, picture: Picture) -> Mapping[int, Station]:
        """The station of each seat that is still at the table."""
        return stations(self.area, picture.seated, self.rules)

    def seat_at(self, picture: Picture, at: Point) -> int | None:
        """The seat whose face, pile, prisoner or hand is at this point, if any."""
        for seat, station in self.stations(picture).items():
            on_hand = picture.table.seats[seat].hand and station.hand.collidepoint(at)
            if on_hand or station.home.inflate(20, 30).collidepoint(at):
                return seat
        return None

    def middle(self, picture: Picture) -> FRect:
        """The middle of the table, which is all the seats' fields together."""
        first, *others = (station.fields[0] for station in self.stations(picture).values())
        return first.unionall(others)

    def left_over(self) -> Pose:
        """Where the cards lie that were left over from the deal."""
        return Pose(self.area[0] + 42, self.area[1] + 104, 36, turn=0, layer=Layer.PILES)

    def pot(self, picture: Picture) -> FRect:
        """Where a war's medallion goes: between two players, or else beside the banner."""
        area, stations = FRect(self.area), self.stations(picture).values()
        between = around((area.centerx, area.bottom - POT / 2 - 6), POT, POT)
        taken = [station.home for station in stations]
        taken += [station.hand for station in stations if has_hands(self.rules)]
        if len(stations) == 2 and between.collidelist(taken) < 0:
            return between
        return around((area.right - 64, area.top + 114), CORNER_POT, CORNER_POT)

    @lru_cache(maxsize=4)  # noqa: B019 (a layout is only an area and some rules)
    def poses(self, picture: Picture) -> Mapping[Card, Pose]:
        """Every card's pose. When cards move one after another, they set off in this order."""
        table, places = picture.table, self.stations(picture)
        if not picture.dealt:
            x, y = self.middle(picture).center
            rounds = zip(*(seat.hand + seat.pile for seat in table.seats), strict=True)
            deck = [*(card for cards in rounds for card in cards), *table.aside]
            return dict.fromkeys(deck, places[0].pile._replace(x=x, y=y))
        poses = dict.fromkeys(table.aside, self.left_over())
        for number, station in places.items():
            poses |= self.held(table.seats[number], station)
        for number in places:
            poses |= self.laid(number, picture)
        if picture.champion is not None and not table.pot:  # a final tie is left on show
            seat = table.seats[picture.champion]
            poses |= self.parade((*seat.pile, *seat.won)[:PARADE], self.middle(picture))
        return poses

    def held(self, seat: Seat, station: Station) -> dict[Card, Pose]:
        """The poses of a seat's pile, hand and prisoner. Its won pile is hidden behind its face."""
        away = Pose(*station.face.center, station.face.w * 0.36, turn=0, layer=Layer.PILES)
        poses = dict.fromkeys(seat.pile, station.pile) | dict.fromkeys(seat.won, away)
        hand = in_order(seat.hand, self.rules)
        poses |= zip(hand, held_hand(len(hand), station.hand), strict=True)
        if seat.prisoner:
            poses[seat.prisoner] = readied(station.prison) if seat.said_prisoner else station.prison
        return poses

    def laid(self, number: int, picture: Picture) -> dict[Card, Pose]:
        """The poses of the cards that a seat has laid in the battle on show."""
        table, station = picture.on_show, self.stations(picture)[number]
        seat = table.seats[number]
        # The greater of a pair comes first, as it must in a subtraction.
        turned = in_order(seat.turned, self.rules)[::-1]
        cards = (*seat.laid[:-2], *turned) if seat.laid[-2:] == seat.turned else seat.laid
        cards = tuple(sorted(cards, key=lambda card: card is picture.singled_out))  # drawn on top
        fullest = max(self.room(other, table.war_round) for other in table.seats)
        places = self.places(self.room(seat, table.war_round), fullest, station, picture.spread)
        poses = {}
        for order, (card, place) in enumerate(zip(cards, places, strict=False)):
            pose = place._replace(
                tilt=self.tilts[(table.battles + number + order) % len(self.tilts)],
                turn=card not in picture.hidden,
                order=order,
                glow=card in picture.lit,
                dim=card in picture.dim,
            )
            # A lit card is lifted, unless that would hide a pair's sign or a neighbour's corner.
            in_the_way = self.pairs or (picture.spread and card is not cards[-1])
            if card is picture.singled_out:
                pose = lifted(pose)._replace(tilt=-ASKEW / 2, dim=0)
            elif card in picture.askew and picture.winner is not None:
                pose = knocked(pose, away=1 if number > picture.winner else -1)
            elif pose.glow and not in_the_way:
                pose = lifted(pose)
            poses[card] = pose
        return poses

    def room(self, seat: Seat, war_round: int) -> int:
        """How many cards a seat will have laid by the end of this round of a war.

        Room is left for them all from the start, so that the fan does not shift as it builds.
        """
        turned = 2 if self.pairs else 1
        full = turned + war_round * (self.rules.face_down + turned)
        # No more is coming from a seat that has left the war. A tied pair keeps its large place.
        stays = not seat.up or (self.pairs and seat.up is seat.laid[-1])
        more = 0 if war_round and stays else seat.cards
        return max(len(seat.laid), min(full, len(seat.laid) + more), 1)

    def places(self, room: int, fullest: int, station: Station, spread: bool = False) -> list[Pose]:
        """Places for `room` laid cards, at a size that suits the seat with the `fullest` fan."""
        fields, side = station.fields, station.side
        if not self.pairs:
            return fan(room, fullest, fields, side, self.largest, side > 0 and not spread)
        field = fields[-1].move_to(h=fields[-1].h - TOTAL)
        if fullest <= 2:
            return pair(field.inflate(-30 * abs(side), 0), self.largest)
        # In a war the earlier cards make a small fan, over the latest pair.
        earlier = field.move_to(h=field.h * 0.36)
        latest = FRect(field.x, earlier.bottom, field.w, field.h - earlier.h)
        small = fan(max(room - 2, 1), fullest - 2, [earlier], 0, self.largest, False)
        return [*small[: max(room - 2, 0)], *pair(latest, self.largest)]

    def spots(self, station: Station, picture: Picture) -> list[FRect]:
        """The outlines to print on the felt, where a seat's cards will lie in a plain battle."""
        cards = 2 if self.pairs else 1
        return [pose.rect for pose in self.places(cards, cards, station)]

    def parade(self, cards: tuple[Card, ...], middle: FRect) -> dict[Card, Pose]:
        """The poses of the champion's cards, fanned out in the middle at the end of the game."""
        top = self.area[1] + CAPTIONS + PARADE_CARD * TALL / 2 + 8
        held = Pose(middle.centerx, max(middle.centery - 20, top), PARADE_CARD, layer=Layer.RAISED)
        return {
            card: in_hand(held, order, len(cards), apart=4, radius=760)
            for order, card in enumerate(cards)
        }


def lifted(pose: Pose) -> Pose:
    return pose._replace(width=pose.width * LIFT, tilt=0, layer=Layer.RAISED)


def knocked(pose: Pose, away: int) -> Pose:
    """A beaten card's pose: tilted `away` from the winner, and smaller so as to touch no other."""
    return pose._replace(y=pose.y + pose.width * 0.02, width=pose.width * 0.9, tilt=-away * ASKEW)


def readied(prison: Pose) -> Pose:
    """The pose of a prisoner that is about to be played: raised and lit, but still at home."""
    return prison._replace(y=prison.y - prison.width * 0.2, tilt=6, glow=1)


# Fitting cards into a space


def fan(
    room: int, fullest: int, fields: Sequence[FRect], side: int, largest: float, mirrored: bool
) -> list[Pose]:
    """Overlapping places for `room` cards, in rows, at the size that `fullest` cards need.

    They go in whichever of the `fields` shows them largest. A `mirrored` row runs from the right.
    """
    field, width, columns = max(
        ((f, *fit(fullest, f, largest)) for f in fields), key=lambda it: it[1]
    )
    rows = math.ceil(room / columns)
    columns = math.ceil(room / rows)
    apart = min((field.w - width) / max(columns - 1, 1), width * 0.4)
    rect = rect_in(
        field, side, width + apart * (columns - 1), width * (TALL + CORNER_DOWN * (rows - 1))
    )
    poses = []
    for order in range(room):
        row, column = divmod(order, columns)
        x = (
            rect.x
            + width / 2
            + apart * (columns - 1 - column if mirrored and rows == 1 else column)
        )
        poses.append(Pose(x, rect.y + width * (TALL / 2 + CORNER_DOWN * row), width))
    return poses


def pair(field: FRect, largest: float, beyond: float = 0) -> list[Pose]:
    """Two cards with room for a sign between, and for `beyond` more card widths after them."""
    width = int(min(largest, field.w / (2 + SIGN + beyond), field.h / TALL / LIFT))
    x = field.centerx - width * beyond / 2
    return [Pose(x + side * width * (1 + SIGN) / 2, field.centery, width) for side in (-1, 1)]


def held_hand(cards: int, rect: FRect) -> list[Pose]:
    """Places for a hand of so many cards, in an arc that fits the rectangle."""
    width = int(min(rect.w / 2.5, rect.h / TALL / 1.08))
    middle = Pose(rect.centerx, rect.centery - width * 0.04, width, layer=Layer.PRISONS)
    return [in_hand(middle, place, cards, apart=5, radius=width * 7.8) for place in range(cards)]


def rect_in(field: FRect, side: int, width: float, height: float) -> FRect:
    """A rectangle in the middle of a field or, with two players, at its edge nearest the other."""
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
    """How wide so many cards could be, if they were all in one row."""
    return field.w / (1 + CORNER_ACROSS * (cards - 1))
