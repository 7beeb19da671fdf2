"""What there is to paint: a picture of the table, and a frame on the way from one to the next."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from war_game.players import Mood
from war_game.rules import Card, Rules, Table, View
from war_game.rules.options import number

Cards = frozenset[Card]
NONE: Cards = frozenset()
CROSSED_OUT = "×"  # the tally on a pip that is taken away
# The moments that something treats in a way of its own. "question" is the asking of one, and
# "wrong" and "counting" are asking it again after a wrong answer.
Moment = Literal["", "verdict", "war", "question", "wrong", "counting", "right", "end"]


class Speech(NamedTuple):
    seat: int
    words: str


class Tally(NamedTuple):
    """A mark that is written on a pip, to count it."""

    card: Card
    pip: int | None  # None for the middle of a card that has none
    mark: str
    turn: int  # when it appears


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
    seen: tuple[tuple[Card, ...], ...] = ()  # by seat, the best cards that it is known to hold
    stars: tuple[int, ...] = ()  # by seat, in a children's game
    asked: int | None = None  # this seat's sum has the table to itself
    tallies: tuple[Tally, ...] = ()
    praised: int | None = None
    known: View | None = None  # what everyone knew when the last battle ended, for the meter

    @property
    def on_show(self) -> Table:
        """The table whose laid cards are seen."""
        return self.resting or self.table

    def mood(self, seat: int) -> Mood:
        """Losing a battle is a moment's dismay, but nobody is left with it when the game ends."""
        if seat in (self.winner, self.champion, self.praised):
            return "glad"
        return "calm" if self.winner is None else "dismayed"

    def counts(self, rules: Rules) -> list[int]:
        """The figure by each face. A game of one pass counts won cards alone, until it ends."""
        seats, so_far = self.table.seats, rules.one_pass and self.champion is None
        counts = [len(seat.won) if so_far else seat.score for seat in seats]
        for place, seat in enumerate(seats):
            if self.winner is not None:
                counts[self.winner] += len(seat.laid)
            elif not rules.one_pass:
                counts[place] += len(seat.laid)
        return counts


def holdings(table: Table) -> tuple[int, ...]:
    """Each seat's cards, counting those that it has on the table."""
    return tuple(seat.score + len(seat.laid) for seat in table.seats)


def in_order(cards: Iterable[Card], rules: Rules) -> tuple[Card, ...]:
    """From low to high, as a hand is held."""
    return tuple(sorted(cards, key=lambda card: number(rules, card)))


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
        return self.moment in ("question", "wrong", "counting")
