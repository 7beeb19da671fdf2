"""Where every card is at one moment, hidden ones included."""

from typing import NamedTuple

from war_game.rules.cards import Card


class Seat(NamedTuple):
    pile: tuple[Card, ...]  # top first
    prisoner: Card | None = None
    laid: tuple[Card, ...] = ()  # this battle's cards, in the order laid
    down: tuple[Card, ...] = ()  # those of them that were laid face down
    up: Card | None = None  # the one that is judged; None after dropping out or standing aside
    said_prisoner: bool = False
    wars: int = 0  # wars won
    hand: tuple[Card, ...] = ()  # in the order drawn
    won: tuple[Card, ...] = ()  # put away, in a game of one pass
    said: Card | None = None  # the card of the hand that they have said they will play
    turned: tuple[Card, ...] = ()  # `up`, after any card that was turned with it

    @property
    def cards(self) -> int:
        """How many cards the player holds: pile, hand and prisoner."""
        return len(self.pile) + len(self.hand) + (self.prisoner is not None)

    @property
    def score(self) -> int:
        return self.cards + len(self.won)


class Table(NamedTuple):
    seats: tuple[Seat, ...]
    aside: tuple[Card, ...] = ()  # left over from the deal
    battles: int = 0  # battles finished
    war_round: int = 0  # 1 in a war, 2 in a double war, and so on
    shown: bool = False  # whether the face-down cards have been turned over

    @property
    def pot(self) -> tuple[Card, ...]:
        return tuple(card for seat in self.seats for card in seat.laid)
