"""What there is to paint: a picture of the table, and a frame on the way from one to the next.

The script in `show/` makes pictures, and the painter draws them. Nothing else passes between the
two, except the `Cues`.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from war_game.rules import Card, Rules, Table
from war_game.rules.counts import score
from war_game.rules.options import number
from war_game.ui.kit.theme import GOLD, Colour
from war_game.ui.words.spoken import Line

Cards = frozenset[Card]
NONE: Cards = frozenset()
IMPACT = 0.4  # the share of its move after which a winning card strikes the losers
# What kind of beat a frame belongs to, for the sounds and effects that only that kind has.
Moment = Literal[
    "",  # nothing special
    "verdict",  # the winning card strikes
    "war",  # a war is declared
    "chant",  # a card lands to a syllable of "I de-clare war"
    "roll",  # a drum rolls, while a war's deciding cards wait to be turned
    "steal",  # Underdog's Jack strikes
    "capture",  # a prisoner is taken
    "knock_out",
    "crown",  # a round's winner is crowned
    "question",  # a question is put
    "end",  # the winner of the game is named
]


class Badge(NamedTuple):
    """An icon under a name, which tells somebody who cannot read whom the banner is about."""

    seat: int
    icon: str
    words: str = ""


class Tag(NamedTuple):
    """A few words at the top of a card in a hand, such as "Wins"."""

    card: Card
    words: str
    colour: Colour = GOLD


class Speech(NamedTuple):
    """A rival's remark, in a bubble."""

    seat: int
    words: str


class Picture(NamedTuple):
    """The table with everything at rest: where the cards are, how they look, and what is said.

    It holds no positions, so the same picture can be laid out for any window.
    """

    table: Table
    seated: tuple[int, ...]  # the seats to draw; one that is out stays until its cards are swept up
    dealt: bool = True  # until then, all the cards are in one stack in the middle
    # In `table`, a finished battle's cards are under the winner's pile already. But they are left
    # lying until the next flip, as they lay in this earlier table.
    last_battle: Table | None = None

    # How the laid cards look
    hidden: Cards = NONE  # face down
    lit: Cards = NONE
    dim: Cards = NONE
    askew: Cards = NONE  # knocked crooked by the winning card
    singled_out: Card | None = None  # held up, as the best card that a war has cost a loser
    thief: Card | None = None  # Underdog's Jack, once it has left the stake to steal the war

    # How the hands look
    chooser: int | None = None  # the seat whose turn it is to pick a card
    tags: tuple[Tag, ...] = ()

    # What is said
    banner: str = ""  # a few words on a ribbon, such as "WAR!"
    headline: str = ""
    detail: str = ""  # the smaller line under the headline
    line: Line = ()  # for the narrator
    latest: Line = ()  # the end of that line, which goes with the banner
    speech: Speech | None = None

    # What the seats show
    winner: int | None = None  # the seat that has won the battle
    gain: int = 0  # what that adds to its figure, once the cards have been seen
    badges: tuple[Badge, ...] = ()
    knocked_out: tuple[int, ...] = ()  # the seats that have gone out in this very battle
    round: int | None = None  # its number, if the game is played in rounds
    crowns: tuple[int, ...] = ()  # by seat
    champion: int | None = None  # the seat that has won the game
    defeat: bool = False  # whether a rival has beaten the people, which is not celebrated

    @property
    def on_show(self) -> Table:
        """The table whose laid cards are the ones to draw."""
        return self.last_battle or self.table

    @property
    def crowns_have_won(self) -> bool:
        """Whether a match of rounds has its winner, so that the last round's cards say nothing."""
        return self.champion is not None and self.round is not None

    @property
    def unturned(self) -> Cards:
        """The cards that will decide the battle, and are still face down."""
        return self.hidden.intersection(card for seat in self.table.seats for card in seat.turned)

    def deciding(self, number: int, deciders: int) -> tuple[Card, ...]:
        """The seat's cards that lie large in the middle. The rest that it has laid are its stake.

        They are the `deciders` one or two that count now, or that are about to be turned.
        """
        table = self.on_show
        seat = table.seats[number]
        if self.thief and self.thief in seat.laid:
            return (self.thief,)
        if not any(other.turned for other in table.seats):  # laid ahead of the first flip
            return seat.laid[:deciders]
        known = (*seat.down, *seat.turned)
        laid_ahead = tuple(card for card in seat.laid if card in self.hidden and card not in known)
        return laid_ahead[-deciders:] or tuple(card for card in seat.turned if card in seat.laid)

    def figure(self, number: int, rules: Rules) -> int:
        """A seat's score, with what it has gained by a battle that it has just won.

        Cards in the middle are nobody's until they are counted. So a win adds just what it says.
        """
        uncollected = self.gain if number == self.winner and self.table.pot else 0
        return uncollected + score(self.table.seats[number], rules)


def in_order(cards: Iterable[Card], rules: Rules) -> tuple[Card, ...]:
    """The cards from low to high, as a hand is held."""
    return tuple(sorted(cards, key=lambda card: number(rules, card)))


class Timing(NamedTuple):
    """How long a beat takes, in seconds: the cards `move`, and then the picture is held."""

    move: float
    hold: float = 0
    flight: float = 0  # if cards set off one after another within `move`, how long each one takes

    @property
    def total(self) -> float:
        return self.move + self.hold

    def landing(self, place: int, count: int) -> float:
        """When one card comes to rest, given its `place` among the `count` that are moving."""
        flight = self.flight if self.flight and count > 1 else self.move
        return flight + (self.move - flight) * place / max(count - 1, 1)


class Frame(NamedTuple):
    """Two pictures, and how far the table has got from the one to the other.

    Cards fly from where `before` has them to where `after` does. Captions are taken from `after`,
    and so change as the cards set off. Whatever must wait for them to land is taken from `arrived`.
    """

    before: Picture
    after: Picture
    timing: Timing
    moment: Moment = ""
    elapsed: float = 0  # seconds

    @property
    def progress(self) -> float:
        """How far the cards are through their move, from 0 to 1."""
        return min(self.elapsed / self.timing.move, 1) if self.timing.move else 1

    @property
    def finished(self) -> bool:
        """Whether the cards have moved, and the picture has been held for its time too."""
        return self.elapsed >= self.timing.total

    @property
    def still(self) -> bool:
        """Whether nothing moves for the rest of the beat.

        A few moments have an effect that goes on after the cards have landed, such as confetti.
        """
        lively = self.moment in ("roll", "knock_out", "end")
        return self.finished if lively else self.progress == 1

    @property
    def arrived(self) -> Picture:
        """The latest picture whose cards have all arrived."""
        return self.after if self.progress == 1 else self.before

    @property
    def asking(self) -> bool:
        """Whether a question is being put."""
        return self.moment == "question"

    @property
    def battle(self) -> int:
        """The number of the battle that is being fought or asked about, or else of the last one."""
        shown = self.after if self.after.on_show.pot else self.arrived
        table = self.after.table if self.asking else shown.on_show
        begun = (bool(table.pot) or self.asking) and self.moment != "end"
        return max(table.battles + begun, 1)


class Cues(NamedTuple):
    """What is drawn besides the pictures. It changes with the clock, a key or the mouse."""

    statuses: list[str]  # by seat, the line under the name
    awaited: tuple[int, ...] = ()  # the people whose press the table is waiting for
    nudge: bool = False  # whether a hand points at the awaited piles
    briefing: bool = False  # whether the game's variants are on show

    # While a question is on show
    asked: int | None = None  # whose it is
    pointed: Card | None = None  # the card that Enter would pick
    answers: Cards = NONE  # the cards with which a rival's habit lets them answer that one
    pile_glows: bool = False  # whether to light their pile, as something to click
    prisoner_glows: bool = False
    hint: str = ""
