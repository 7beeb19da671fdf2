"""Everything that changes as a game is played."""

from collections.abc import Iterable
from random import Random

from war_game.rules.cards import ALL_CARDS, Card
from war_game.rules.counts import score
from war_game.rules.decisions import Decision
from war_game.rules.ending import Outcome
from war_game.rules.events import Event, Step
from war_game.rules.options import (
    Rules,
    has_hands,
    has_pairs,
    only_red_scores,
    strengths,
    takes_prisoners,
)
from war_game.rules.player import PlayerState
from war_game.rules.table import Table

# The byte that stands for each card in a game's log. 0 stands for no card.
LOGGED = {card: byte for byte, card in enumerate((None, *ALL_CARDS))}


class State:
    """The inside of a `Game`, which the functions in battle.py change as they play it."""

    def __init__(
        self, rules: Rules, piles: Iterable[Iterable[Card]], aside: Iterable[Card], rng: Random
    ) -> None:
        self.rules = rules
        self.strengths = strengths(rules)
        self.prisoners, self.hands = takes_prisoners(rules), has_hands(rules)
        self.pairs = has_pairs(rules)
        self.choices = self.prisoners or self.hands
        self.shuffled = rules.pickup == "shuffled" and not rules.one_pass
        self.may_repeat = rules.pickup == "winner_first" and not rules.one_pass
        self.rng = rng
        red = only_red_scores(rules)
        self.players = [PlayerState(seat, pile, red) for seat, pile in enumerate(piles)]
        self.aside = tuple(aside)
        self.playing = self.players  # the players who are not yet out of the game
        self.fighting = self.players  # the players who are still in this battle
        # The players who have left this war to the tied, and come back if those run out of cards.
        self.standing_aside: list[PlayerState] = []
        self.leader = 0  # the seat that won the last battle
        self.battles = 0
        self.war_round = 0
        self.shown = False
        self.decision: Decision | None = None
        self.outcome: Outcome | None = None
        # The position at the start of each battle so far, kept to notice a repetition.
        self.positions: set[bytes] = set()
        # What an onlooker could remember. Each card that has been seen has a tag here. Cards that
        # were shuffled under a pile together share a tag, and make a "run": everyone knows which
        # cards are in it, but not their order. A card whose exact place is known is its own tag.
        self.runs: dict[Card, object] = {}
        # Whether to record steps. Building them costs more than playing, so it is done only when
        # somebody will see them.
        self.watched = False
        self.steps: list[Step] = []
        self.log: bytearray | None = None  # see `note`
        self.spoils: list[Card] = []  # the cards that the last winner took from others, for the log

    def branch(self) -> "State":
        """An independent copy for looking ahead, except that it shares the random generator."""
        twin = object.__new__(State)
        twin.__dict__.update(self.__dict__)
        players = twin.players = [player.copy() for player in self.players]
        twin.playing = [players[player.seat] for player in self.playing]
        twin.fighting = [players[player.seat] for player in self.fighting]
        twin.standing_aside = [players[player.seat] for player in self.standing_aside]
        twin.positions, twin.runs = self.positions.copy(), self.runs.copy()
        return twin

    def clockwise(self, seat: int) -> list[PlayerState]:
        """Every player, starting at this seat."""
        return self.players[seat:] + self.players[:seat]

    def table(self) -> Table:
        seats = tuple([player.as_seat(player in self.fighting) for player in self.players])
        return Table(seats, self.aside, self.battles, self.war_round, self.shown)

    def note(self, pot: int) -> None:
        """Add the end of a battle to the log, if this game keeps one.

        An entry has a byte for each of these: the size of the pot, whether there was a war, the two
        best cards that the winner took from others, and each seat's score.
        """
        if (log := self.log) is not None:
            log.append(pot)
            log.append(self.war_round > 0)
            spoils = sorted(self.spoils, key=self.strengths.__getitem__, reverse=True)
            log.extend(LOGGED[card] for card in (*spoils, None, None)[:2])
            log.extend([score(player, self.rules) for player in self.players])

    def tell(self, event: Event) -> None:
        """Record an event as a step, if the game is being watched."""
        if self.watched:
            self.steps.append(Step(event, self.table()))
