"""What happens in a game. Events carry their reasons, so a screen never compares ranks."""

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
    seat: int
    prisoner: bool


@dataclass(frozen=True)
class Played:
    """A player has said which card of their hand they play. It leaves the hand at the flip."""

    seat: int
    card: Card


@dataclass(frozen=True)
class LaidDown:
    """One more face-down card each."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Flipped:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class WarDeclared:
    reason: WarReason
    cards: tuple[Card, ...]  # the ones that caused it


@dataclass(frozen=True)
class DroppedOut:
    seats: tuple[int, ...]
    reason: DropReason


@dataclass(frozen=True)
class StoodAside:
    """Only the tied fight on."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class CameBack:
    """The tied ran out of cards, so those who stood aside fight after all."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Won:
    """The battle is won, unless an underdog steals it."""

    seat: int
    reason: WinReason
    card: Card
    beaten: tuple[Card, ...]
    values: tuple[int, ...] = ()  # where pairs are turned: the winner's, then each beaten one's


@dataclass(frozen=True)
class Stolen:
    seat: int
    jack: Card


@dataclass(frozen=True)
class Forfeited:
    seat: int
    card: Card


@dataclass(frozen=True)
class Shown:
    """The face-down cards are turned over for all to see."""

    seat: int  # the winner


@dataclass(frozen=True)
class Captured:
    seat: int
    card: Card
    freed: Card | None


@dataclass(frozen=True)
class Collected:
    seat: int
    count: int


@dataclass(frozen=True)
class Drew:
    """Hands have been filled from the piles."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class KnockedOut:
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Ended:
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
    event: Event
    table: Table  # just after the event
