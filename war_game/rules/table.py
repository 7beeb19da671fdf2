"""Where every card is at one moment, hidden ones included."""

from typing import NamedTuple

from war_game.rules.cards import Card


class Seat(NamedTuple):
    pile: tuple[Card, ...]  # top first
    prisoner: Card | None = None
    laid: tuple[Card, ...] = ()  # this battle's cards, in the order laid
    down: tuple[Card, ...] = ()  # those of them that were laid face down
    up: Card | None = None  # the one that is judged; None after dropping out
    said_prisoner: bool = False
    wars: int = 0  # wars won

    @property
    def cards(self) -> int:
        """How many cards the player holds: pile and prisoner."""
        return len(self.pile) + (self.prisoner is not None)


class Table(NamedTuple):
    seats: tuple[Seat, ...]
    aside: tuple[Card, ...] = ()  # left over from the deal
    battles: int = 0  # battles finished
    war_round: int = 0  # 1 in a war, 2 in a double war, and so on
    shown: bool = False  # whether the face-down cards have been turned over

    @property
    def pot(self) -> tuple[Card, ...]:
        return tuple(card for seat in self.seats for card in seat.laid)
