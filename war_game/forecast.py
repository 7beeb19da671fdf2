"""Forecasts of how long a game will last and who will win it, made by playing games out.

A forecast does about half a millisecond of work at each call of `work()`, so that it fits between
frames. It has a first figure after about USABLE calls, and is settled, which means finished, after
SETTLED. It counts calls and never reads a clock, so it gives the same figures every time.
"""

import math
from bisect import insort
from dataclasses import dataclass
from random import Random

from war_game.computer import normal
from war_game.computer.worth import holding
from war_game.rules import Action, Game, Rules, View
from war_game.rules.counts import is_decided
from war_game.rules.decisions import TAKEN
from war_game.rules.game import state_of
from war_game.rules.options import has_choices, has_hands, has_pairs, has_won_piles, idle_options

LONGEST = 5000  # battles; a game that lasts longer is taken to be endless
HORIZON = 100  # battles played ahead, after which the winner is estimated from the cards held
# The horizon for a game that can be won without winning every card. The cards held say too little
# about who will win such a game, so it is played much further.
LIMITED_HORIZON = 1000


@dataclass(frozen=True)
class Pace:
    """The seconds that each part of a game takes."""

    battle: float
    war: float  # added once for each battle that has a war
    war_round: float
    choices: tuple[float, ...]  # by seat, for each choice that the rules ask of it
    capture: float  # for each prisoner taken
    extra: float  # added once to each game
    clock: float = math.inf  # the time limit, at which the game is stopped
    needed: tuple[int, ...] = ()  # the game is also stopped when any of these seats is out
    until_decided: bool = False  # or when nobody can catch the leader


class Length:
    """How long games last under these rules, with Normal making the choices.

    `usual` is the 10th and 90th percentile in seconds, or None until there is a first figure.
    A percentile beyond LONGEST battles is `math.inf`.
    """

    USABLE, SETTLED = 600, 8000  # calls of work()

    def __init__(self, rules: Rules, pace: Pace) -> None:
        self.usual: tuple[float, float] | None = None
        self.settled = False
        self._rules, self._pace = rules, pace
        self._calls = 0
        self._lengths: list[float] = []
        self._deal()

    def work(self) -> None:
        if self.settled:
            return
        game, lengths = self._game, self._lengths
        game.play_out(self._choose, min(stride(self._rules), LONGEST - game.battles))
        if game.outcome or game.battles == LONGEST or self._seconds() >= self._stop:
            insort(lengths, min(self._seconds() if game.outcome else math.inf, self._stop))
            self._deal()
        self._calls += 1
        if self._calls >= self.USABLE and lengths:
            self.usual = lengths[len(lengths) // 10], lengths[len(lengths) * 9 // 10]
        self.settled = self._calls == self.SETTLED

    def _deal(self) -> None:
        self._game = Game(self._rules, seed=len(self._lengths))
        self._flips = 0
        self._choosing = 0.0  # seconds
        self._stop = self._pace.clock

    def _choose(self, game: Game) -> Action:
        """Make each decision as Normal would, keeping count of the time that it would take."""
        assert game.decision
        seat, actions = game.decision
        if seat is None:
            state = state_of(game)
            out = any(state.players[needed] not in state.playing for needed in self._pace.needed)
            if out or (self._pace.until_decided and is_decided(state.players, self._rules)):
                self._stop = min(self._stop, self._seconds())
            self._flips += 1
            return actions[0]
        action = normal(game)
        self._choosing += self._pace.choices[seat] + self._pace.capture * (action in TAKEN)
        return action

    def _seconds(self) -> float:
        """How long the current trial game would have taken so far."""
        pace, battles = self._pace, self._game.battles
        wars = sum(seat.wars for seat in state_of(self._game).players)
        fighting = (
            battles * pace.battle + wars * pace.war + (self._flips - battles) * pace.war_round
        )
        return fighting + self._choosing + pace.extra


class Chances:
    """Each seat's chance of winning, from the view alone, with Normal making the choices.

    `shares` is None until there is a usable figure. If the shares add up to less than 1, the rest
    is the chance of a draw.
    """

    USABLE, SETTLED = 200, 1600  # calls of work()

    def __init__(self, view: View) -> None:
        self.shares: tuple[float, ...] | None = None
        self.settled = False
        rules = view.rules
        first_out = rules.until_first_out and "until_first_out" not in idle_options(rules)
        limited = rules.battle_limit or rules.wars_to_win or first_out or has_won_piles(rules)
        self._until = view.battles + (LIMITED_HORIZON if limited else HORIZON)
        self._view, self._rng = view, Random(0)
        self._calls = self._games = 0
        self._wins = [0.0] * rules.players
        self._game = Game.imagine(view, self._rng)

    def work(self) -> None:
        if self.settled:
            return
        game, rules = self._game, self._view.rules
        chooser = normal if has_choices(rules) else None
        game.play_out(chooser, min(stride(rules), self._until - game.battles))
        if game.outcome or game.battles == self._until:
            self._games += 1
            self._wins = [sum(pair) for pair in zip(self._wins, standing(game), strict=True)]
            self._game = Game.imagine(self._view, self._rng)
        self._calls += 1
        self.settled = self._calls == self.SETTLED or self._view.outcome is not None
        if self._games and (self._calls >= self.USABLE or self.settled):
            self.shares = tuple(wins / self._games for wins in self._wins)


def standing(game: Game) -> list[float]:
    """Each seat's chance of winning: 1 or 0 in a finished game.

    Otherwise it is the seat's share of the cards' worth, which between battles is a close estimate.
    """
    if game.outcome:
        return [float(seat == game.outcome.winner) for seat in range(game.rules.players)]
    held = [holding(seat, game.rules) for seat in game.table.seats]
    return [worth / sum(held) for worth in held]


def stride(rules: Rules) -> int:
    """How many battles to play in one call of `work()`, from a rough cost of each battle."""
    often = 1 + 2 * rules.automatic_war + 2 * (rules.war_on == "any_tie")
    wars = often * (1 + rules.face_down) / 5
    microseconds = (
        1.6
        + wars
        + 4 * has_choices(rules)
        + 2 * (has_hands(rules) or has_pairs(rules))
        + 2 * (rules.pickup == "winner_first")
    )
    return int(400 / (microseconds * rules.players))
