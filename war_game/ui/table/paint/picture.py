"""What there is to paint: a picture of the table, and a frame on the way from one to the next."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from war_game.players import Mood
from war_game.rules import Card, Rules, Table, View
from war_game.rules.options import number
from war_game.ui.words.spoken import Line

Cards = frozenset[Card]
NONE: Cards = frozenset()
CROSSED_OUT = "×"  # the tally on a pip that is taken away
IMPACT = 0.4  # how far through its move a winning card strikes
# The moments that something treats in a way of its own. "question" is the asking of one, and
# "wrong" and "counting" are asking it again after a wrong answer.
Moment = Literal[
    "",
    "verdict",
    "war",
    "chant",
    "roll",
    "steal",
    "capture",
    "knock_out",
    "question",
    "wrong",
    "counting",
    "right",
    "end",
]


class Badge(NamedTuple):
    """Shows whose moment it is, to somebody who cannot read the banner."""

    seat: int
    icon: str
    words: str = ""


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
    askew: Cards = NONE  # knocked by the winning card
    singled_out: Card | None = None  # singled out, as what a war has really cost
    queried: Cards = NONE  # marked "?", because each may be the answer
    banner: str = ""
    headline: str = ""
    detail: str = ""
    line: Line = ()  # for the narrator
    badges: tuple[Badge, ...] = ()
    knocked_out: tuple[int, ...] = ()
    dealt: bool = True  # until then, all the cards are in one stack in the middle
    spread: bool = False  # every laid card's corner must be in sight
    winner: int | None = None  # of the battle
    gain: int = 0  # what it has added to their count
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

    @property
    def unturned(self) -> Cards:
        """The cards that will decide the battle, and are still face down."""
        return self.hidden.intersection(card for seat in self.table.seats for card in seat.turned)

    @property
    def quizzing(self) -> bool:
        """Whether a child is being asked something, or praised for her answer."""
        return bool(self.queried or self.tallies) or (self.asked, self.praised) != (None, None)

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

    def landing(self, place: int, count: int) -> float:
        """When one of so many moving cards comes to rest."""
        flight = self.flight if self.flight and count > 1 else self.move
        return flight + (self.move - flight) * place / max(count - 1, 1)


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
    def still(self) -> bool:
        """Whether nothing moves for the rest of the beat. A few moments move while held."""
        lively = self.moment in ("roll", "knock_out", "end")
        return self.finished if lively else self.progress == 1

    @property
    def arrived(self) -> Picture:
        """The latest picture whose cards have all arrived."""
        return self.after if self.progress == 1 else self.before

    @property
    def asking(self) -> bool:
        return self.moment in ("question", "wrong", "counting")
