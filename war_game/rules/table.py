"""Where every card is at one moment, hidden ones included."""

from typing import NamedTuple

from war_game.rules.cards import RED, Card


class Seat(NamedTuple):
    """One player's cards at one moment."""

    pile: tuple[Card, ...]  # top first
    prisoner: Card | None = None
    laid: tuple[Card, ...] = ()  # this battle's cards, in the order laid
    down: tuple[Card, ...] = ()  # the cards in `laid` that were laid face down
    up: Card | None = None  # the card that is judged; None after dropping out or standing aside
    said_prisoner: bool = False  # whether the player chose to play their prisoner in this battle
    wars: int = 0  # wars won
    hand: tuple[Card, ...] = ()  # in the order drawn
    won: tuple[Card, ...] = ()  # cards won and put away, in a game of one pass
    said: Card | None = None  # the card that the player has chosen from their hand
    turned: tuple[Card, ...] = ()  # the one or two cards that are judged; the last is `up`
    red_scores: bool = False  # whether only hearts and diamonds count towards `score`

    @property
    def cards(self) -> int:
        """How many cards the player holds: pile, hand and prisoner."""
        return len(self.pile) + len(self.hand) + (self.prisoner is not None)

    @property
    def score(self) -> int:
        """The cards held, and won and put away. With `red_scores`, only the red ones count."""
        if self.red_scores:
            return len(RED.intersection((*self.pile, *self.hand, self.prisoner, *self.won)))
        return self.cards + len(self.won)


class Table(NamedTuple):
    """Every seat's cards at one moment, and how far the game and the battle have got."""

    seats: tuple[Seat, ...]
    aside: tuple[Card, ...] = ()  # cards left over from the deal
    battles: int = 0  # battles finished
    war_round: int = 0  # 1 in a war, 2 in a double war, and so on
    shown: bool = False  # whether the face-down cards have been turned over

    @property
    def pot(self) -> tuple[Card, ...]:
        """All the cards laid in this battle."""
        return tuple(card for seat in self.seats for card in seat.laid)
