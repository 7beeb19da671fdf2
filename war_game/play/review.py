"""Looks back over a game played from the hand, for the choice that cost a person most."""

from collections.abc import Iterator
from typing import NamedTuple

from war_game.computer.coach import Why, why
from war_game.computer.evaluator import appraise
from war_game.games.court import habit_of
from war_game.play.match import Match
from war_game.rules import Card
from war_game.rules.decisions import PLAYED

SLIGHT = 0.03  # a choice that costs less of the chance of winning is within Hard's own error
MOST_BATTLES = 300  # how far into a very long game the review goes


class Slip(NamedTuple):
    """A choice that was worse than another. `cost` is the chance of winning that it gave up."""

    cost: float
    battle: int
    seat: int
    played: Card
    better: Card
    why: Why  # it was better


class Review:
    """Finds the `worst` slip, judged by what could be known then and not by how the cards fell.

    Call `work` until it is `settled`. Each call takes as long as one of Hard's choices, so that
    it fits between frames.
    """

    def __init__(self, match: Match) -> None:
        self.worst: Slip | None = None
        self.choices = 0  # how many of people's choices have been judged
        self.settled = False
        self._looks = self._look_back(match)

    def work(self) -> None:
        self.settled = next(self._looks, True)

    def _look_back(self, match: Match) -> Iterator[bool]:
        again = Match(match.setup, match.deal)
        game = again.game
        for action in again.replay(match.actions, match.choices):
            if game.battles == MOST_BATTLES:
                return
            assert game.decision
            seat = game.decision.seat
            if seat in match.setup.people:
                self.choices += 1
                chances = appraise(game.view(), habit_of(match.setup)).chances
                yield False
                best = max(chances, key=chances.__getitem__)
                cost = chances[best] - chances[action]
                if cost > (self.worst.cost if self.worst else SLIGHT):
                    cards = PLAYED[action], PLAYED[best]
                    reason = why(game.view(), best, habit_of(match.setup))
                    self.worst = Slip(cost, game.battles + 1, seat, *cards, reason)
