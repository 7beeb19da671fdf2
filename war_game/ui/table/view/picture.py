"""What there is to paint: a picture of the table, and a frame on the way from one to the next."""

from typing import Literal, NamedTuple

from war_game.players import Mood
from war_game.rules import Card, Table, View

Cards = frozenset[Card]
NONE: Cards = frozenset()
# The moments that something treats in a way of its own. "question" is the asking of one, and
# "wrong" is asking it again after a wrong answer.
Moment = Literal["", "verdict", "war", "question", "wrong", "end"]


class Speech(NamedTuple):
    seat: int
    words: str


class Picture(NamedTuple):
    """The table with everything at rest: where the cards are, how they look, and what is said.

    It holds no positions, so the same picture can be laid out for any window.
    """

    table: Table
    seated: tuple[int, ...]  # whoever is out stays until their last card has been swept away
    resting: Table | None = None  # the last battle, whose cards stay up though they have been won
    hidden: Cards = NONE  # laid, and face down
    lit: Cards = NONE
    dim: Cards = NONE
    queried: Cards = NONE  # marked "?", because each may be the answer
    banner: str = ""
    headline: str = ""
    detail: str = ""
    dealt: bool = True  # until then, all the cards are in one stack in the middle
    spread: bool = False  # every laid card's corner must be in sight
    winner: int | None = None  # of the battle
    champion: int | None = None  # of the game
    gentle: bool = False  # the champion is a rival, so there is no celebrating
    speech: Speech | None = None
    known: View | None = None  # what everyone knew when the last battle ended, for the meter

    @property
    def on_show(self) -> Table:
        """The table whose laid cards are seen."""
        return self.resting or self.table

    def mood(self, seat: int) -> Mood:
        """Losing a battle is a moment's dismay, but nobody is left with it when the game ends."""
        if seat in (self.winner, self.champion):
            return "glad"
        return "calm" if self.winner is None else "dismayed"


def holdings(table: Table) -> tuple[int, ...]:
    """Each seat's cards, counting those that it has on the table."""
    return tuple(seat.cards + len(seat.laid) for seat in table.seats)


class Timing(NamedTuple):
    """In seconds: the cards move, and then the picture is held."""

    move: float
    hold: float = 0
    flight: float = 0  # of one card, if they set off one after another within `move`

    @property
    def total(self) -> float:
        return self.move + self.hold


class Frame(NamedTuple):
    """Two pictures, and how far the table has got from the one to the other."""

    before: Picture
    after: Picture
    timing: Timing
    moment: Moment = ""
    elapsed: float = 0

    @property
    def progress(self) -> float:
        """Of the cards' move, from 0 to 1."""
        return min(self.elapsed / self.timing.move, 1) if self.timing.move else 1

    @property
    def finished(self) -> bool:
        return self.elapsed >= self.timing.total

    @property
    def settled(self) -> Picture:
        """The latest picture whose cards have all arrived."""
        return self.after if self.progress == 1 else self.before

    @property
    def asking(self) -> bool:
        return self.moment in ("question", "wrong")
