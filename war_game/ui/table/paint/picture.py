"""What there is to paint: a picture of the table, and a frame on the way from one to the next.

The script in `show/` makes pictures, and the painter draws them. The painter never sees the game:
besides pictures, it gets only the `Cues`, the set-up and the top bar's text.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from war_game.rules import Card, Rules, Table
from war_game.rules.counts import score
from war_game.rules.options import number
from war_game.ui.kit.theme import GOLD, Colour
from war_game.ui.words.spoken import Line

Cards = frozenset[Card]
NO_CARDS: Cards = frozenset()
IMPACT_AT = 0.4  # the progress, from 0 to 1, at which a winning card strikes the losers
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
    unswept: Table | None = None

    # How the laid cards look
    hidden: Cards = NO_CARDS  # face down
    lit: Cards = NO_CARDS
    dim: Cards = NO_CARDS
    askew: Cards = NO_CARDS  # knocked crooked by the winning card
    singled_out: Card | None = None  # highlighted, as the best card that a war has cost a loser
    thief: Card | None = None  # Underdog's Jack, once it has left the stake to steal the war

    # How the hands look
    chooser: int | None = None  # the seat whose turn it is to pick a card
    tags: tuple[Tag, ...] = ()

    # What is said
    banner: str = ""  # a few words on a ribbon, such as "WAR!"
    headline: str = ""
    detail: str = ""  # the smaller line under the headline
    line: Line = ()  # for the narrator
    banner_line: Line = ()  # the last part of `line`, which goes with the banner
    speech: Speech | None = None

    # What the seats show
    winner: int | None = None  # the seat that has won the battle
    gain: int = 0  # the points that the win adds to the winner's score, once the cards are seen
    badges: tuple[Badge, ...] = ()
    knocked_out: tuple[int, ...] = ()  # the seats that have gone out in this very battle
    round: int | None = None  # the round's number, if the game is played in rounds
    crowns: tuple[int, ...] = ()  # by seat
    champion: int | None = None  # the seat that has won the game
    defeat: bool = False  # whether a rival has beaten the people, which is not celebrated

    @property
    def visible_table(self) -> Table:
        """The table whose laid cards are the ones to draw."""
        return self.unswept or self.table

    @property
    def won_on_crowns(self) -> bool:
        """Whether a match of rounds is over, so that crowns matter and the cards do not."""
        return self.champion is not None and self.round is not None

    @property
    def unturned(self) -> Cards:
        """The cards that will decide the battle, and are still face down."""
        return self.hidden.intersection(card for seat in self.table.seats for card in seat.turned)

    def deciding(self, number: int, deciders: int) -> tuple[Card, ...]:
        """The seat's cards that lie large in the middle. Its other laid cards are its stake.

        `deciders` is how many cards decide a battle: two in a game of pairs, and otherwise one.
        """
        table = self.visible_table
        seat = table.seats[number]
        if self.thief and self.thief in seat.laid:
            return (self.thief,)
        if not any(other.turned for other in table.seats):  # laid ahead of the first flip
            return seat.laid[:deciders]
        known = (*seat.down, *seat.turned)
        laid_ahead = tuple(card for card in seat.laid if card in self.hidden and card not in known)
        return laid_ahead[-deciders:] or tuple(card for card in seat.turned if card in seat.laid)

    def score(self, number: int, rules: Rules) -> int:
        """A seat's score, including a pot that it has won but not yet collected.

        Laid cards count for nobody until then, so a win raises the score by exactly `gain`.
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
        """The time at which a card lands, given its index among the `count` that are moving."""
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
    def motionless(self) -> bool:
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
        shown = self.after if self.after.visible_table.pot else self.arrived
        table = self.after.table if self.asking else shown.visible_table
        begun = (bool(table.pot) or self.asking) and self.moment != "end"
        return max(table.battles + begun, 1)


class Cues(NamedTuple):
    """The prompts drawn besides the pictures, which change with time, a key or the mouse."""

    statuses: list[str]  # by seat, the line under the name
    awaited: tuple[int, ...] = ()  # the people whose press the table is waiting for
    nudge: bool = False  # whether a hand points at the awaited piles
    briefing: bool = False  # whether the briefing is visible

    # While a question is open
    asked: int | None = None  # the seat that is being asked
    pointed: Card | None = None  # the card that Enter would pick
    rival_replies: Cards = NO_CARDS  # the cards that the rival's habit allows in reply to `pointed`
    pile_glows: bool = False  # whether the asked seat's pile glows, as something to click
    prisoner_glows: bool = False
    hint: str = ""
