"""Decides where every card of a picture lies.

The `Plan` shares the table out among the seats. This file arranges each seat's cards within its
share: in its stacks and its hand, large in the middle to decide the battle, or in a war's stake.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from war_game.games.setup import Setup
from war_game.rules import Card, Rules, Seat
from war_game.rules.cards import RED
from war_game.rules.options import has_pairs, only_red_scores
from war_game.ui.device.window import Point
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import CARD_ASPECT, Layer, Pose, fan_pose
from war_game.ui.table.paint.picture import Picture, in_order
from war_game.ui.table.paint.plan import GAP, NAME_HEIGHT, NOTE_HEIGHT, Plan, Planner
from war_game.ui.table.paint.stations import Station

# Lengths are in canvas units, unless they are said to be in card widths.
MAX_TABLE_SIDE = 1720  # a window that is larger than this has bare felt at its ends
MAX_CARD_WIDTH = 380
MIN_STAKE_CARD_WIDTH = 58  # any narrower, and a card's corner could not be read
WINNER_SCALE = 1.06
BEATEN_TILT = 6  # the degrees by which a beaten card is tilted
CORNER_ACROSS, CORNER_DOWN = 0.27, 0.5  # in card widths, what must show for a rank to be read
SIGN_GAP = 0.42  # in card widths, the gap between a pair for its plus, minus or times sign
TOTAL_HEIGHT = 44  # the room under a pair for its total
VICTORY_FAN_CARDS = 13  # the champion's cards that fan out at the end, unless only red ones score
WAITING_HAND_SCALE = 0.74  # a hand shrinks while it waits its turn at a table of three or four


def table_area(canvas: Canvas) -> FRect:
    """The part of the window that the table takes, which is all of it unless it is very long."""
    whole = canvas.window_rect
    return around(whole.center, min(whole.w, MAX_TABLE_SIDE), min(whole.h, MAX_TABLE_SIDE))


@dataclass(frozen=True)
class Layout:
    """Gives each card of a picture its pose, on a table of this size."""

    area: tuple[float, float, float, float]  # unlike an FRect, this can be hashed
    rules: Rules
    people: tuple[int, ...] = ()  # the seats that people sit in
    large_print: bool = False
    backs: tuple[str | None, ...] = (None,) * 4  # by seat, the player's own card back, if any

    @property
    def deciders(self) -> int:
        """How many of each seat's cards decide a battle."""
        return 2 if has_pairs(self.rules) else 1

    def plan(self, picture: Picture) -> Plan:
        return self._plan(picture.seated)

    @lru_cache(maxsize=8)  # noqa: B019 (a layout is small)
    def _plan(self, seated: tuple[int, ...]) -> Plan:
        speech = len(seated) > max(len(self.people), 2)  # bubbles then need room under names
        lines = 2 if self.rules.wars_to_win or speech else 1
        captions, plate = 124 if self.large_print else 92, NAME_HEIGHT + NOTE_HEIGHT * lines + 4
        plan = Planner(FRect(self.area), self.rules, self.people, captions, plate).plan(seated)
        for seat, station in plan.stations.items():
            plan.stations[seat] = station._replace(home=station.home.with_back(self.backs[seat]))
        return plan

    def stations(self, picture: Picture) -> Mapping[int, Station]:
        """The station of each seat that is still at the table."""
        return self.plan(picture).stations

    def seat_at(self, picture: Picture, at: Point) -> int | None:
        """The seat whose face, name, stacks or hand is at this point, if any."""
        for seat, station in self.stations(picture).items():
            if any(target.collidepoint(at) for target in station.home.targets):
                return seat
        return None

    def middle(self, picture: Picture) -> FRect:
        """The middle of the table, which is all the seats' fields and stakes together."""
        first, *others = (it.field.union(it.stake) for it in self.stations(picture).values())
        return first.unionall(others)

    @lru_cache(maxsize=4)  # noqa: B019
    def poses(self, picture: Picture) -> Mapping[Card, Pose]:
        """Every card's pose. When cards move one after another, they set off in this order."""
        table, stations = picture.table, self.stations(picture)
        if not picture.dealt:
            x, y = self.middle(picture).center
            rounds = zip(*(seat.hand + seat.pile for seat in table.seats), strict=True)
            deck = [card for cards in rounds for card in cards]
            return dict.fromkeys(deck, stations[0].home.pile._replace(x=x, y=y, back=None))
        poses: dict[Card, Pose] = {}
        for number in stations:
            poses |= self.held(number, picture)
        for number in stations:
            poses |= self.laid(number, picture)
        # The champion's cards fan out, unless a final tie is on the table or crowns decided it.
        if picture.champion is not None and not (table.pot or picture.round):
            seat = table.seats[picture.champion]
            red = tuple(card for card in seat.won if card in RED and only_red_scores(self.rules))
            shown = red or (seat.won or seat.pile)[:VICTORY_FAN_CARDS]
            poses |= victory_fan(shown, self.middle(picture))
        return poses

    def held(self, number: int, picture: Picture) -> dict[Card, Pose]:
        """The poses of a seat's pile, heap, hand and prisoner."""
        seat, station = picture.table.seats[number], self.stations(picture)[number]
        home, hand = station.home, in_order(seat.hand, self.rules)
        poses = dict.fromkeys(seat.pile, home.pile) | dict.fromkeys(seat.won, home.heap)
        room, at_war = home.hand, picture.visible_table.war_round
        if len(picture.seated) > 2:
            room = room if number == picture.chooser else room.scale_by(1, WAITING_HAND_SCALE)
        elif self.people == (number,) and picture.champion is None and not at_war:
            # A lone person's hand is drawn larger, using the room that a war's stake would take.
            room = room.union(room.move_to(y=max(station.stake.top + 42, room.top - room.h * 0.7)))
        poses |= zip(hand, hand_poses(len(hand), room, self.large_print), strict=True)
        if seat.prisoner:
            prison = home.prison
            if seat.said_prisoner:  # a prisoner that is about to be played rises and glows
                prison = prison._replace(y=prison.y - prison.width * 0.2, tilt=6, glow=1)
            poses[seat.prisoner] = prison
        return poses

    def laid(self, number: int, picture: Picture) -> dict[Card, Pose]:
        """The poses of the cards that a seat has laid in the visible battle."""
        seat, station = picture.visible_table.seats[number], self.stations(picture)[number]
        # From high to low, because the greater of a pair comes first in a subtraction.
        deciding = in_order(picture.deciding(number, self.deciders), self.rules)[::-1]
        staked = [card for card in seat.laid if card not in deciding]
        staked.sort(key=lambda card: card is picture.singled_out)  # last, so that all of it shows
        large, small = self.places(number, picture)
        places = [*zip(staked, small, strict=False), *zip(deciding, large, strict=False)]
        poses = {}
        for order, (card, place) in enumerate(places):
            pose = place._replace(
                flipped=card not in picture.hidden,
                order=order,
                back=self.backs[number],
                glow=card in picture.lit,
                dim=card in picture.dim and card is not picture.singled_out,
            )
            if card in deciding and card in picture.askew and picture.winner is not None:
                winner = self.stations(picture).get(picture.winner, station)
                pose = beaten_pose(pose, away=1 if station.field.x > winner.field.x else -1)
            elif card in deciding and pose.glow and self.deciders == 1:
                pose = lifted(pose)  # a pair is not lifted, because that would hide its sign
            poses[card] = pose
        return poses

    def places(self, number: int, picture: Picture) -> tuple[list[Pose], list[Pose]]:
        """The places for a seat's deciding cards, and those for its stake.

        Every seat's cards are the same size. A stake that is too big for one row takes more rows,
        and only then do the deciding cards shrink.
        """
        stations = self.stations(picture)
        station, stakes = stations[number], {n: self.stake_size(n, picture) for n in stations}
        width, in_a_row = fit_stake(max(stakes.values()), station.stake)
        rows = math.ceil(max(stakes.values()) / in_a_row)
        overflow = max(width * (CARD_ASPECT + CORNER_DOWN * (rows - 1)) - station.stake.h, 0)
        field = station.field.move_to(h=station.field.h - overflow)
        large = self.deciding_places(field, station.align)
        # The stake follows close under the deciding cards, however much room is left below.
        top = field.bottom + GAP
        if self.deciders == 1:
            top = min(top, large[0].y + large[0].width * WINNER_SCALE * CARD_ASPECT / 2 + 2 * GAP)
        stake = station.stake.move_to(y=top)
        return large, fan(stakes[number], in_a_row, width, stake, station.align)

    def deciding_places(self, field: FRect, align: int) -> list[Pose]:
        """The places for one large card or for a pair, within a field."""
        if self.deciders == 2:
            return pair(field.move_to(h=field.h - TOTAL_HEIGHT).inflate(-2 * GAP, 0))
        width = int(
            min(MAX_CARD_WIDTH, field.w / WINNER_SCALE, field.h / CARD_ASPECT / WINNER_SCALE)
        )
        x = field.centerx + align * (field.w - width * WINNER_SCALE) / 2
        return [Pose(x, field.centery, width)]

    def stake_size(self, number: int, picture: Picture) -> int:
        """How many cards a seat's stake will have by the end of this round of a war.

        Room is left for them all from the start, so that the fan keeps its size as it builds.
        """
        table = picture.visible_table
        seat = table.seats[number]
        now = len(seat.laid) - len(picture.deciding(number, self.deciders))
        full = table.war_round * (self.rules.face_down + self.deciders)
        still_to_lay = seat.cards if seat.up and picture.winner is None else 0
        return max(now, min(full, now + still_to_lay))

    def spots(self, station: Station) -> list[FRect]:
        """The outlines to print on the felt, where a seat's cards will lie in a plain battle."""
        return [pose.rect for pose in self.deciding_places(station.field, station.align)]

    def next_card(self, number: int, picture: Picture) -> Pose:
        """The pose of what a seat will lay next: its pile or, once that is empty, a held card."""
        seat: Seat = picture.table.seats[number]
        held = () if seat.pile else seat.hand or (seat.prisoner,)
        pile = self.stations(picture)[number].home.pile
        return self.poses(picture)[held[0]] if held and held[0] else pile


def layout_for(setup: Setup, area: FRect, large_print: bool) -> Layout:
    backs = tuple(player.back for player in setup.players)
    bounds = area.x, area.y, area.w, area.h
    return Layout(bounds, setup.rules, tuple(setup.people), large_print, backs)


def lifted(pose: Pose) -> Pose:
    return pose._replace(width=pose.width * WINNER_SCALE, layer=Layer.RAISED)


def beaten_pose(pose: Pose, away: int) -> Pose:
    """A beaten card's pose: tilted `away` from the winner, and shrunk to clear its neighbours."""
    return pose._replace(
        y=pose.y + pose.width * 0.02, width=pose.width * 0.92, tilt=-away * BEATEN_TILT
    )


# Fitting cards into a space


def fit_stake(cards: int, stake: FRect) -> tuple[int, int]:
    """The card width for a stake of this many cards, and how many fit legibly in a row."""
    in_one_row = stake.w / (1 + CORNER_ACROSS * max(cards - 1, 0))
    width = int(max(min(stake.h / CARD_ASPECT, in_one_row, stake.w / 2), MIN_STAKE_CARD_WIDTH))
    return width, 1 + int((stake.w - width) / (width * CORNER_ACROSS) + 0.001)


def fan(cards: int, in_a_row: int, width: int, stake: FRect, align: int) -> list[Pose]:
    """Overlapping places for this many cards, from left to right so that their corners show."""
    if not cards:
        return []
    in_a_row = math.ceil(cards / math.ceil(cards / in_a_row))  # to make the rows even
    apart = min((stake.w - width) / max(in_a_row - 1, 1), width * 0.5)
    spare = stake.w - width - apart * (in_a_row - 1)
    x, y = stake.x + spare * (1 + align) / 2 + width / 2, stake.y + width * CARD_ASPECT / 2
    places = (divmod(order, in_a_row) for order in range(cards))
    return [Pose(x + apart * place, y + width * CORNER_DOWN * row, width) for row, place in places]


def pair(field: FRect, beyond: float = 0) -> list[Pose]:
    """Two cards with room for a sign between, and for `beyond` more card widths after them."""
    across = 2 + SIGN_GAP + beyond
    width = int(min(MAX_CARD_WIDTH, field.w / (across), field.h / CARD_ASPECT / WINNER_SCALE))
    x = field.centerx - width * beyond / 2
    return [Pose(x + side * width * (1 + SIGN_GAP) / 2, field.centery, width) for side in (-1, 1)]


def hand_poses(cards: int, room: FRect, large_print: bool) -> list[Pose]:
    """Places for a hand of this many cards, in an arc that fits the room.

    The cards may overlap, except in large print, where the number fills the card.
    """
    # These three are in card widths.
    tightest, tilted_width, tilted_height = 3.1 if large_print else 1.9, 1.14, CARD_ASPECT * 1.06
    width = int(min(room.w / tightest, room.h / tilted_height))
    step = min((room.w - tilted_width * width) / 2, width * (1 if large_print else 0.92))
    middle = Pose(room.centerx, room.centery - width * 0.04, width, layer=Layer.HELD)
    radius = step / math.sin(math.radians(5))
    return [fan_pose(middle, place, cards, apart=5, radius=radius) for place in range(cards)]


def victory_fan(cards: tuple[Card, ...], middle: FRect) -> dict[Card, Pose]:
    """The poses of the champion's cards, fanned out in the middle at the end of the game."""
    width = int(min(middle.w / 4.9, middle.h / 2, 200))
    held = Pose(middle.centerx, middle.centery - width * 0.2, width, layer=Layer.RAISED)
    apart = min(4, 4 * VICTORY_FAN_CARDS / max(len(cards), 1))
    return {
        card: fan_pose(held, order, len(cards), apart=apart, radius=width * 4)
        for order, card in enumerate(cards)
    }
