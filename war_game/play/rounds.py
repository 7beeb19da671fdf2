"""A match's rounds and its clock. A match with no clock is a single round."""

import math
from random import Random

from war_game.games.setup import Setup, random_deal
from war_game.play.result import Ending, Result
from war_game.rules.cards import DECKS
from war_game.rules.counts import counts, is_decided
from war_game.rules.game import LoggedGame
from war_game.rules.options import has_hands, has_knock_outs

MIN_ROUND_SECONDS = 30  # with less time than this on the clock, no more rounds are dealt
CROWN_SHARE = 3 / 4  # the share of the cards that wins a round: see `crown_line`


def crown_line(setup: Setup) -> int | None:
    """How many cards win a two-player round that nothing else would soon end, or else None.

    Winning every card often takes the whole clock, which would leave no time for a second round.
    """
    rules = setup.rules
    is_long = has_knock_outs(rules) and not (rules.battle_limit or rules.wars_to_win)
    applies = setup.in_rounds and rules.players == 2 and is_long
    return math.ceil(CROWN_SHARE * len(DECKS[rules.deck])) if applies else None


class Round(LoggedGame):
    """One deal of a match, which the match may stop for reasons that the rules do not have."""

    def __init__(
        self, setup: Setup, deal: int, leader: int = 0, crown_line: int | None = None
    ) -> None:
        super().__init__(setup.rules, deal, leader)
        self._crown_line = crown_line
        # With a clock, a round ends as soon as a person is out, so that nobody is left watching.
        self._people = setup.people if setup.in_rounds else []
        self.stopped_by: Ending | None = None

    @property
    def still_in(self) -> set[int]:
        """The seats that have not been knocked out."""
        cards = enumerate(counts(self.table.seats, self.rules))
        return {seat for seat, count in cards if count or not has_knock_outs(self.rules)}

    @property
    def cut_short(self) -> Ending | None:
        """Why the position ends this round between battles, though the rules would play on."""
        if has_hands(self.rules) and is_decided(self.table.seats, self.rules):
            return None if self.table.pot else "decided"
        if self._people and not self.table.pot and not self.still_in.issuperset(self._people):
            return "first_out"
        if self._crown_line and not self.table.pot and max(self.scores) >= self._crown_line:
            return "crown_line"
        return None

    @property
    def is_over(self) -> bool:
        """Whether the rules or the position have ended the round."""
        return bool(self.outcome or self.cut_short)

    def finish(self, result: Result) -> None:
        self.stop_in_favour_of(result.winner)
        self.stopped_by = result.reason

    @property
    def result(self) -> Result | None:
        return self.outcome and Result(self.outcome.winner, self.stopped_by or self.outcome.reason)


class Rounds:
    """The rounds that have been dealt, and the clock. Each round's winner takes a crown."""

    def __init__(self, setup: Setup, deal: int, first_lead: int | None, to_the_line: bool) -> None:
        self._setup, self._deal, self._first_lead = setup, deal, first_lead
        self.crown_line = crown_line(setup) if to_the_line else None
        self.dealt: list[Round] = []
        self.deal_next()
        self.seconds = 0.0  # how long the clock has run
        self.last_battle: int | None = None  # the number of the last battle, once time is up

    @property
    def battles(self) -> int:
        """How many battles are finished, in all the rounds."""
        return sum(round.battles for round in self.dealt)

    @property
    def seconds_left(self) -> float | None:
        """The time on the clock, or None if there is no clock."""
        minutes = self._setup.minutes
        return minutes and max(60 * minutes - self.seconds, 0)

    @property
    def time_for_another(self) -> bool:
        return (self.seconds_left or 0) >= MIN_ROUND_SECONDS

    def call_last_battle(self) -> None:
        self.last_battle = self.battles + 1

    @property
    def last_battle_is_done(self) -> bool:
        return self.last_battle is not None and self.battles >= self.last_battle

    def deal_next(self) -> None:
        """Deal a round. The match's deal number decides every round's cards, and who leads it."""
        earlier = len(self.dealt)
        deal = random_deal(Random(f"{self._deal}:{earlier}")) if earlier else self._deal
        in_turn = (self._deal + earlier) % self._setup.rules.players
        leader = in_turn if self._first_lead is None else self._first_lead
        self.dealt.append(Round(self._setup, deal, leader, self.crown_line))

    @property
    def _winners(self) -> list[int | None]:
        return [round.outcome.winner for round in self.dealt if round.outcome]

    def crowns(self, rounds: int | None = None) -> tuple[int, ...]:
        """Each seat's crowns from the first `rounds` rounds, or from all the finished ones."""
        winners = self._winners[:rounds] if self._setup.in_rounds else []
        return tuple(map(winners.count, range(len(self._setup.players))))

    @property
    def seat_with_most_crowns(self) -> int | None:
        """The seat that has won the most rounds or, if that is shared, that won a round last."""
        winners = [seat for seat in reversed(self._winners) if seat is not None]
        return max(winners, key=winners.count, default=None)
