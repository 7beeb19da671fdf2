"""The events that a game reports as it is played, and `Step`, an event with its table.

Events carry their reasons, so a screen need not work out who won or why there is a war.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from war_game.rules.cards import Card
from war_game.rules.ending import Outcome
from war_game.rules.table import Table

WarReason = Literal["tie", "lower_tie", "two"]
WinReason = Literal["high_card", "low_card", "last_standing"]
DropReason = Literal["ran_short", "tied_last_cards"]


@dataclass(frozen=True)
class Chose:
    """A player has said whether they will play their prisoner or the top of their pile."""

    seat: int
    prisoner: bool


@dataclass(frozen=True)
class Played:
    """A player has said which card of their hand they play. It leaves the hand at the flip."""

    seat: int
    card: Card


@dataclass(frozen=True)
class LaidDown:
    """Each fighter who can has laid one more card face down in a war."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Flipped:
    """Cards have been turned face up, to start a battle or to decide a round of a war."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class WarDeclared:
    """A war has begun, or has gone to another round."""

    reason: WarReason
    cards: tuple[Card, ...]  # the face-up cards that caused it


@dataclass(frozen=True)
class DroppedOut:
    """Players have left a war for lack of cards. What they laid stays in the pot."""

    seats: tuple[int, ...]
    reason: DropReason


@dataclass(frozen=True)
class StoodAside:
    """These seats take no further part in a war, because only the tied players fight it."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class CameBack:
    """The tied players have run out of cards, so these seats, which stood aside, fight again."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Won:
    """A seat has won the battle, unless an underdog goes on to steal it."""

    seat: int
    reason: WinReason
    card: Card
    beaten: tuple[Card, ...]
    # When pairs are turned up, this holds the winner's value and then each beaten player's.
    values: tuple[int, ...] = ()


@dataclass(frozen=True)
class Stolen:
    """An underdog has taken the war from its winner, with a Jack that was laid face down."""

    seat: int
    jack: Card


@dataclass(frozen=True)
class Forfeited:
    """A player whose prisoner lost has added the top card of their pile to the pot."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Shown:
    """The face-down cards are turned over for all to see."""

    seat: int  # the winner


@dataclass(frozen=True)
class Captured:
    """The winner has taken a card prisoner. Their old prisoner, `freed`, goes under their pile."""

    seat: int
    card: Card
    freed: Card | None


@dataclass(frozen=True)
class Collected:
    """The winner has picked up the pot, which held `count` cards."""

    seat: int
    count: int


@dataclass(frozen=True)
class Drew:
    """Hands have been filled from the piles."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class KnockedOut:
    """These seats have no cards left, and are out of the game."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Ended:
    """The game is over."""

    outcome: Outcome


Event = (
    Chose
    | LaidDown
    | Flipped
    | WarDeclared
    | DroppedOut
    | Won
    | Stolen
    | Forfeited
    | Shown
    | Captured
    | Collected
    | KnockedOut
    | Ended
    | Played
    | StoodAside
    | CameBack
    | Drew
)


class Step(NamedTuple):
    """An event, and the table as it stands just after it."""

    event: Event
    table: Table
