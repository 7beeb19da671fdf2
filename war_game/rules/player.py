"""One seat's cards while the game is being played."""

from collections import deque
from collections.abc import Iterable

from war_game.rules.cards import Card
from war_game.rules.table import Seat


class PlayerState:
    """The engine's working copy of a `Seat`: the same fields, changed in place for speed."""

    __slots__ = ("down", "laid", "pile", "prisoner", "said_prisoner", "seat", "up", "wars")
    up: Card  # the card that is judged, from the battle's first flip on

    def __init__(self, seat: int, pile: Iterable[Card]) -> None:
        self.seat = seat
        self.pile = deque(pile)
        self.prisoner: Card | None = None
        self.laid: list[Card] = []
        self.down: tuple[Card, ...] = ()
        self.said_prisoner = False
        self.wars = 0

    @property
    def cards(self) -> int:
        return len(self.pile) + (self.prisoner is not None)

    def lay(self) -> Card:
        """Lay the top card. When the pile is empty, the prisoner is that card."""
        if not self.pile:
            return self.lay_prisoner()
        card = self.pile.popleft()
        self.laid.append(card)
        return card

    def lay_prisoner(self) -> Card:
        card, self.prisoner = self.prisoner, None
        assert card is not None
        self.laid.append(card)
        return card

    def lay_down(self) -> None:
        self.down += (self.lay(),)

    def give_up(self, card: Card) -> None:
        """Lose a laid card to the winner's prison."""
        self.laid.remove(card)
        if card in self.down:
            self.down = tuple(other for other in self.down if other is not card)

    def as_seat(self, fighting: bool) -> Seat:
        pile, laid = tuple(self.pile), tuple(self.laid)
        up = self.up if fighting and laid and self.up in laid else None
        return Seat(pile, self.prisoner, laid, self.down, up, self.said_prisoner, self.wars)
