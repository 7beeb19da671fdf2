"""Where every card of a picture lies."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from war_game.rules import Card, Rules, Seat
from war_game.rules.options import has_hands, has_pairs
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import TALL, Layer, Pose, in_hand
from war_game.ui.table.paint import fans
from war_game.ui.table.paint.fans import ANSWER_BOX, LIFT, SIGN, TOTAL
from war_game.ui.table.paint.picture import Picture, in_order
from war_game.ui.table.paint.stations import BAND, CAPTIONS, Area, Station, stations

LONGEST_SIDE = 1720  # of the table; a window that is longer still has bare felt at its ends
LARGEST_CARD = 380
CARD_SHARE = 0.35  # the most that a card's width can be, of the table's height
ANSWERS = 84  # the height of the buttons under a sum
STACKED = 5  # how much of a covered card shows
TILTS = (-1.5, 1, -1, 1.5)  # a little untidiness
ASKEW = 7  # degrees
POT, CORNER_POT = 128, 104  # across
PARADE, PARADE_CARD = 13, 140  # the champion's cards that fan out at the end, and their width


def table_area(canvas: Canvas) -> FRect:
    whole = canvas.whole
    return around(whole.center, min(whole.w, LONGEST_SIDE), min(whole.h, LONGEST_SIDE))


class Layout(NamedTuple):
    """Turns a picture into poses, for a table of this size."""

    area: Area
    rules: Rules

    @property
    def pairs(self) -> bool:
        return has_pairs(self.rules)

    @property
    def largest(self) -> float:
        return min(LARGEST_CARD, CARD_SHARE * self.area[3])

    def stations(self, picture: Picture) -> Mapping[int, Station]:
        """By seat, for those who are still at the table."""
        return stations(self.area, picture.seated, self.rules)

    def middle(self, picture: Picture) -> FRect:
        """All the fields together."""
        first, *others = (station.fields[0] for station in self.stations(picture).values())
        return first.unionall(others)

    def aside(self) -> Pose:
        return Pose(self.area[0] + 42, self.area[1] + 104, 36, turn=0, layer=Layer.PILES)

    def pot(self, picture: Picture) -> FRect:
        """A war's counter lies between the two sides of a duel, or else beside the banner."""
        area, stations = FRect(self.area), self.stations(picture).values()
        between = around((area.centerx, area.bottom - POT / 2 - 6), POT, POT)
        taken = [station.home for station in stations]
        taken += [station.hand for station in stations if has_hands(self.rules)]
        if len(stations) == 2 and between.collidelist(taken) < 0:
            return between
        return around((area.right - 64, area.top + 114), CORNER_POT, CORNER_POT)

    @lru_cache(maxsize=4)  # noqa: B019 (a layout is only an area and some rules)
    def poses(self, picture: Picture) -> Mapping[Card, Pose]:
        """Every card's pose, in the order in which they set off when they move in turn."""
        table, places = picture.table, self.stations(picture)
        if not picture.dealt:
            x, y = self.middle(picture).center
            rounds = zip(*(seat.hand + seat.pile for seat in table.seats), strict=True)
            deck = [*(card for cards in rounds for card in cards), *table.aside]
            return dict.fromkeys(deck, places[0].pile._replace(x=x, y=y))
        poses = dict.fromkeys(table.aside, self.aside())
        for number, station in places.items():
            poses |= self.held(table.seats[number], station)
        for number in places:
            poses |= self.laid(number, picture)
        if picture.champion is not None and not table.pot:  # a last tie stays in sight
            seat = table.seats[picture.champion]
            poses |= self.parade((*seat.pile, *seat.won)[:PARADE], self.middle(picture))
        return poses

    def held(self, seat: Seat, station: Station) -> dict[Card, Pose]:
        """All but the cards that it has laid. Those that are put away go behind its face."""
        away = Pose(*station.face.center, station.face.w * 0.36, turn=0, layer=Layer.PILES)
        poses = dict.fromkeys(seat.pile, station.pile) | dict.fromkeys(seat.won, away)
        hand = in_order(seat.hand, self.rules)
        poses |= zip(hand, fans.hand(len(hand), station.hand), strict=True)
        if seat.prisoner:
            poses[seat.prisoner] = readied(station.prison) if seat.said_prisoner else station.prison
        return poses

    def laid(self, number: int, picture: Picture) -> dict[Card, Pose]:
        table, station = picture.on_show, self.stations(picture)[number]
        seat = table.seats[number]
        # The greater of a pair comes first, as it must in a subtraction.
        turned = in_order(seat.turned, self.rules)[::-1]
        cards = (*seat.laid[:-2], *turned) if seat.laid[-2:] == seat.turned else seat.laid
        cards = tuple(sorted(cards, key=lambda card: card is picture.singled_out))  # on top
        if picture.asked is not None:  # the rest wait, face down, on their piles
            lit = zip(turned * (picture.asked == number), self.spotlight(picture), strict=False)
            return dict.fromkeys(cards, station.pile) | dict(lit)
        fullest = max(self.room(other, table.war_round) for other in table.seats)
        places = self.places(self.room(seat, table.war_round), fullest, station, picture.spread)
        if picture.stars and not (self.pairs or self.rules.face_down):
            # Each card covers the last, or a child would read a 6 beside a 4 as 64.
            [top] = self.places(1, 1, station)
            places = [top._replace(y=top.y + STACKED * min(n, 3)) for n in range(len(cards))]
        poses = {}
        for order, (card, place) in enumerate(zip(cards, places, strict=False)):
            pose = place._replace(
                tilt=0 if picture.stars else TILTS[(table.battles + number + order) % len(TILTS)],
                turn=card not in picture.hidden,
                order=order,
                glow=card in picture.lit,
                dim=card in picture.dim,
            )
            # Lifting it would hide a pair's sign, or a neighbour's corner.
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
        """The cards to leave room for, so that a fan does not shuffle about as it builds."""
        turned = 2 if self.pairs else 1
        full = turned + war_round * (self.rules.face_down + turned)
        stays = not seat.up or (self.pairs and seat.up is seat.laid[-1])  # a tied pair, to be read
        more = 0 if war_round and stays else seat.cards
        return max(len(seat.laid), min(full, len(seat.laid) + more), 1)

    def places(self, room: int, fullest: int, station: Station, spread: bool = False) -> list[Pose]:
        fields, side = station.fields, station.side
        if not self.pairs:
            return fans.fan(room, fullest, fields, side, self.largest, side > 0 and not spread)
        field = fields[-1].move_to(h=fields[-1].h - TOTAL)
        if fullest <= 2:
            return fans.pair(field.inflate(-30 * abs(side), 0), self.largest)
        # In a war the earlier cards make a small fan, over the latest pair.
        earlier = field.move_to(h=field.h * 0.36)
        latest = FRect(field.x, earlier.bottom, field.w, field.h - earlier.h)
        small = fans.fan(max(room - 2, 1), fullest - 2, [earlier], 0, self.largest, False)
        return [*small[: max(room - 2, 0)], *fans.pair(latest, self.largest)]

    def spots(self, station: Station) -> list[FRect]:
        """Where a seat's cards lie in a plain battle."""
        cards = 2 if self.pairs else 1
        return [pose.rect for pose in self.places(cards, cards, station)]

    def spotlight(self, picture: Picture) -> list[Pose]:
        """Where the pair that is being asked about lies."""
        room = self.sum_room(picture)
        room.h -= ANSWERS + 14
        return fans.pair(room, self.largest, beyond=SIGN * 1.2 + ANSWER_BOX)

    def sum_room(self, picture: Picture) -> FRect:
        """For a sum and, at the bottom, the answers to choose from."""
        stations = self.stations(picture).values()
        first, *others = (station.fields[-1] for station in stations)
        room = first.unionall(others)
        return room.move_to(h=room.h + BAND + 70 * (len(stations) == 2 and self.area[2] > 1100))

    def parade(self, cards: tuple[Card, ...], middle: FRect) -> dict[Card, Pose]:
        top = self.area[1] + CAPTIONS + PARADE_CARD * TALL / 2 + 8
        held = Pose(middle.centerx, max(middle.centery - 20, top), PARADE_CARD, layer=Layer.RAISED)
        return {
            card: in_hand(held, order, len(cards), apart=4, radius=760)
            for order, card in enumerate(cards)
        }


def lifted(pose: Pose) -> Pose:
    return pose._replace(width=pose.width * LIFT, tilt=0, layer=Layer.RAISED)


def knocked(pose: Pose, away: int) -> Pose:
    """It is smaller, so that its corners stay out of its neighbours' way."""
    return pose._replace(y=pose.y + pose.width * 0.02, width=pose.width * 0.9, tilt=-away * ASKEW)


def readied(prison: Pose) -> Pose:
    """A prisoner that will be played, while the last battle's cards are still in its place."""
    return prison._replace(y=prison.y - prison.width * 0.2, tilt=6, glow=1)
