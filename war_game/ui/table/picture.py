"""What the table looks like at a moment, and the beats that lead from one such to the next."""

from typing import Literal, NamedTuple

from war_game.rules import Card, Table, View
from war_game.ui.table.timing import Timing

Cards = frozenset[Card]
NONE: Cards = frozenset()


class Picture(NamedTuple):
    table: Table
    hidden: Cards = NONE  # laid, and face down
    lit: Cards = NONE
    dim: Cards = NONE
    banner: str = ""
    headline: str = ""
    detail: str = ""
    dealt: bool = True
    spread: bool = False  # every laid card's corner must be in sight
    champion: int | None = None
    view: View | None = None  # what everyone knew when the last battle ended


class Question(NamedTuple):
    kind: Literal["pile_or_prisoner", "take", "who_wins"]
    seat: int | None  # None if anyone may answer
    options: tuple[Card | None, ...] = ()  # left to right; None is the tie sign
    best: Card | None = None  # the option that wins, or that is most worth taking


class Beat(NamedTuple):
    picture: Picture
    timing: Timing
    sound: str = ""
    moment: Literal["", "verdict", "war", "wrong", "end"] = ""
    question: Question | None = None  # the table waits here for its answer


class Frame(NamedTuple):
    """All that a drawing of the table depends on, but for the window's size."""

    before: Picture
    beat: Beat
    elapsed: float

    @property
    def after(self) -> Picture:
        return self.beat.picture

    @property
    def progress(self) -> float:
        move = self.beat.timing.move
        return min(self.elapsed / move, 1) if move else 1

    @property
    def settled(self) -> Picture:
        """The latest picture whose cards have all arrived."""
        return self.after if self.progress == 1 else self.before
