"""One seat's cards while the game is being played."""

from collections import deque
from collections.abc import Iterable

from war_game.rules.cards import ALL_CARDS, RED, Card
from war_game.rules.table import Seat


class PlayerState:
    """The engine's `Seat`, which is changed in place for speed, and has a few more fields."""

    __slots__ = (
        *("down", "hand", "laid", "last_win", "first_up", "pile", "prisoner", "red_scores"),
        *("said", "said_prisoner", "seat", "strength", "up", "wars", "won"),
    )

    def __init__(self, seat: int, pile: Iterable[Card], red_scores: bool) -> None:
        self.seat, self.red_scores = seat, red_scores
        self.pile = deque(pile)
        self.hand: list[Card] = []
        self.won: list[Card] = []
        self.prisoner: Card | None = None
        self.laid: list[Card] = []
        self.down: tuple[Card, ...] = ()
        self.up = ALL_CARDS[0]  # the card that is judged; it means nothing before the first flip
        self.strength = 0  # the strength of the `turned` cards
        self.first_up: Card | None = None  # when a pair is turned up, the card before `up`
        self.said: Card | None = None  # the card that the player has chosen from their hand
        self.said_prisoner = False
        self.wars = 0
        self.last_win = 0  # the number of the latest battle that the player won

    def copy(self) -> "PlayerState":
        copied = PlayerState(self.seat, self.pile, self.red_scores)
        copied.hand, copied.won, copied.laid = self.hand[:], self.won[:], self.laid[:]
        copied.prisoner, copied.down, copied.wars = self.prisoner, self.down, self.wars
        copied.up, copied.first_up, copied.strength = self.up, self.first_up, self.strength
        copied.said, copied.said_prisoner, copied.last_win = (
            self.said,
            self.said_prisoner,
            self.last_win,
        )
        return copied

    @property
    def cards(self) -> int:
        return len(self.pile) + len(self.hand) + (self.prisoner is not None)

    @property
    def score(self) -> int:
        if self.red_scores:
            return len(RED.intersection((*self.pile, *self.hand, self.prisoner, *self.won)))
        return self.cards + len(self.won)

    @property
    def turned(self) -> tuple[Card, ...]:
        """The one or two cards that are judged. Empty before the flip, or once `up` is captured."""
        if self.up not in self.laid:
            return ()
        return (self.first_up, self.up) if self.first_up else (self.up,)

    def lay(self) -> Card:
        """Lay the pile's top card, or else the oldest card in the hand, or else the prisoner."""
        if not self.pile:
            return self.lay_from_hand(self.hand[0]) if self.hand else self.lay_prisoner()
        card = self.pile.popleft()
        self.laid.append(card)
        return card

    def lay_from_hand(self, card: Card) -> Card:
        self.hand.remove(card)
        self.laid.append(card)
        self.said = None
        return card

    def lay_prisoner(self) -> Card:
        card, self.prisoner = self.prisoner, None
        assert card is not None
        self.laid.append(card)
        return card

    def give_up(self, card: Card) -> None:
        """Remove a laid card from the pot, because the winner is taking it prisoner."""
        self.laid.remove(card)
        if card in self.down:
            self.down = tuple(other for other in self.down if other is not card)

    def as_seat(self, fighting: bool) -> Seat:
        """An immutable snapshot. A player who is not `fighting` has no card up to be judged."""
        turned = self.turned if fighting else ()
        return Seat(
            pile=tuple(self.pile),
            prisoner=self.prisoner,
            laid=tuple(self.laid),
            down=self.down,
            up=self.up if turned else None,
            said_prisoner=self.said_prisoner,
            wars=self.wars,
            hand=tuple(self.hand),
            won=tuple(self.won),
            said=self.said,
            turned=turned,
            red_scores=self.red_scores,
        )
