"""Cards, the four decks, and a shuffle that gives the same order in every version of Python."""

from collections.abc import Callable
from dataclasses import dataclass
from math import floor
from random import Random

TWO, JACK, QUEEN, KING, ACE, JOKER = 2, 11, 12, 13, 14, 15
LETTERS = {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A", JOKER: "X"}


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """One of the 54 cards. Each exists only once, so cards compare by identity, which is fast."""

    rank: int
    suit: str

    def __repr__(self) -> str:
        return f"{LETTERS.get(self.rank, self.rank)}{self.suit}"

    def __reduce__(self) -> tuple[Callable[[str], "Card"], tuple[str]]:
        return card, (str(self),)  # so that copying or unpickling gives the same object


STANDARD = tuple(Card(rank, suit) for rank in range(TWO, ACE + 1) for suit in "CDHS")
ALL_CARDS = (*STANDARD, Card(JOKER, "R"), Card(JOKER, "B"))
BY_CODE = {str(card): card for card in ALL_CARDS}
# the red joker does not count as red
RED = frozenset(card for card in STANDARD if card.suit in "HD")
DECKS = {
    "standard": STANDARD,
    "jokers": ALL_CARDS,
    "short": tuple(card for card in STANDARD if card.rank >= 7),
    "numbers": tuple(card for card in STANDARD if card.rank <= 10),
}


def card(code: str) -> Card:
    """The card with this code: rank then suit, as in 10H or AS. The jokers are XR and XB."""
    if not isinstance(code, str) or code not in BY_CODE:
        raise ValueError(f"{code!r} is not a card: write rank then suit, as in 10H, AS or XR")
    return BY_CODE[code]


def shuffle(cards: list[Card], rng: Random) -> None:
    """Shuffle in place with `random()`, the only method whose results Python keeps stable."""
    last = len(cards) - 1
    while last > 0:
        other = floor(rng.random() * (last + 1))
        cards[last], cards[other] = cards[other], cards[last]
        last -= 1
