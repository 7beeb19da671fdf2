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
LOG_BYTES = {card: byte for byte, card in enumerate((None, *ALL_CARDS))}


class State:
    """The inside of a `Game`, which the functions in battle.py change as they play it."""

    def __init__(
        self, rules: Rules, piles: Iterable[Iterable[Card]], aside: Iterable[Card], rng: Random
    ) -> None:
        self.rules = rules
        self.strengths = strengths(rules)
        self.takes_prisoners, self.has_hands = takes_prisoners(rules), has_hands(rules)
        self.has_pairs = has_pairs(rules)
        self.has_choices = self.takes_prisoners or self.has_hands
        self.shuffles_pot = rules.pickup == "shuffled" and not rules.one_pass
        self.may_repeat = rules.pickup == "winner_first" and not rules.one_pass
        self.rng = rng
        red = only_red_scores(rules)
        self.players = [PlayerState(seat, pile, red) for seat, pile in enumerate(piles)]
        self.aside = tuple(aside)
        self.playing = self.players  # the players who are not yet out of the game
        self.fighting = self.players  # the players who are still in this battle
        # The players who sit out this war. They come back if the tied players run out of cards.
        self.standing_aside: list[PlayerState] = []
        self.leader = 0  # the seat that won the last battle
        self.battles = 0
        self.war_round = 0
        self.shown = False
        self.decision: Decision | None = None
        self.outcome: Outcome | None = None
        # The position at the start of each battle so far, kept to notice a repetition.
        self.positions: set[bytes] = set()
        # What an onlooker could remember of the cards that have been seen. Cards that were shuffled
        # under a pile together make a "run" and share an id: everyone knows which cards are in the
        # run, but not their order. A card whose exact place is known is its own id.
        self.run_ids: dict[Card, object] = {}
        # Building steps costs more than playing, so they are recorded only if somebody will see
        # them.
        self.recording = False
        self.steps: list[Step] = []
        self.log: bytearray | None = None  # see `log_battle`
        self.cards_taken: list[Card] = []  # what the last winner took from others, for the log

    def branch(self) -> "State":
        """An independent copy for looking ahead, except that it shares the random generator."""
        copied = object.__new__(State)
        copied.__dict__.update(self.__dict__)
        players = copied.players = [player.copy() for player in self.players]
        copied.playing = [players[player.seat] for player in self.playing]
        copied.fighting = [players[player.seat] for player in self.fighting]
        copied.standing_aside = [players[player.seat] for player in self.standing_aside]
        copied.positions, copied.run_ids = self.positions.copy(), self.run_ids.copy()
        return copied

    def clockwise(self, seat: int) -> list[PlayerState]:
        """Every player, starting at this seat."""
        return self.players[seat:] + self.players[:seat]

    def table(self) -> Table:
        seats = tuple([player.as_seat(player in self.fighting) for player in self.players])
        return Table(seats, self.aside, self.battles, self.war_round, self.shown)

    def log_battle(self, pot: int) -> None:
        """Add the end of a battle to the log, if this game keeps one.

        An entry has a byte for each of these: the size of the pot, whether there was a war, the two
        best cards that the winner took from others, and each seat's score.
        """
        if (log := self.log) is not None:
            log.append(pot)
            log.append(self.war_round > 0)
            taken = sorted(self.cards_taken, key=self.strengths.__getitem__, reverse=True)
            log.extend(LOG_BYTES[card] for card in (*taken, None, None)[:2])
            log.extend([score(player, self.rules) for player in self.players])

    def record(self, event: Event) -> None:
        """Add an event to `steps`, if steps are being recorded."""
        if self.recording:
            self.steps.append(Step(event, self.table()))
