"""A forecast of how long a game will last, made by playing games out.

Each call of `work()` takes about half a millisecond, so that it fits between frames. The forecast
counts calls and never reads a clock, so it gives the same figures every time.
"""

import math
from bisect import insort
from dataclasses import dataclass

from war_game.computer import normal
from war_game.rules import Action, Game, Rules
from war_game.rules.counts import is_decided
from war_game.rules.decisions import TAKEN
from war_game.rules.game import state_of
from war_game.rules.options import has_choices, has_hands, has_pairs

CALLS = 1200  # how many calls of `work()` make a forecast
LONGEST = 5000  # battles; a game that lasts longer is taken to be endless


@dataclass(frozen=True)
class Pace:
    """The seconds that each part of a game takes."""

    battle: float
    war: float  # added once for each battle that has a war
    war_round: float
    choices: tuple[float, ...]  # by seat, the time for each choice that the seat makes
    capture: float  # added for each prisoner taken
    extra: float  # added once to each game
    until_decided: bool = False  # whether the game stops once nobody can catch the leader


class LengthForecast:
    """How long games last under these rules, with Normal making the choices.

    `usual` is the 10th and 90th percentile in seconds, or None until the work is done.
    A percentile beyond LONGEST battles is `math.inf`.
    """

    def __init__(self, rules: Rules, pace: Pace) -> None:
        self.usual: tuple[float, float] | None = None
        self._rules, self._pace = rules, pace
        self._calls = 0
        self._lengths: list[float] = []
        self._deal()

    def work(self) -> None:
        if self.usual:
            return
        game, lengths = self._game, self._lengths
        game.play_out(self._choose, min(battles_per_call(self._rules), LONGEST - game.battles))
        if game.outcome or game.battles == LONGEST or self._seconds() >= self._stop_time:
            insort(lengths, min(self._seconds() if game.outcome else math.inf, self._stop_time))
            self._deal()
        self._calls += 1
        if self._calls >= CALLS and lengths:
            self.usual = lengths[len(lengths) // 10], lengths[len(lengths) * 9 // 10]

    def _deal(self) -> None:
        self._game = Game(self._rules, seed=len(self._lengths))
        self._flips = 0
        self._seconds_choosing = 0.0
        self._stop_time = math.inf  # the time at which `until_decided` would stop the game

    def _choose(self, game: Game) -> Action:
        """Make each decision as Normal would, keeping count of the time that it would take."""
        assert game.decision
        seat, actions = game.decision
        if seat is None:
            if self._pace.until_decided and is_decided(state_of(game).players, self._rules):
                self._stop_time = min(self._stop_time, self._seconds())
            self._flips += 1
            return actions[0]
        action = normal(game)
        self._seconds_choosing += self._pace.choices[seat] + self._pace.capture * (action in TAKEN)
        return action

    def _seconds(self) -> float:
        """How long the current trial game would have taken so far."""
        pace, battles = self._pace, self._game.battles
        wars = sum(seat.wars for seat in state_of(self._game).players)
        fighting = (
            battles * pace.battle + wars * pace.war + (self._flips - battles) * pace.war_round
        )
        return fighting + self._seconds_choosing + pace.extra


def battles_per_call(rules: Rules) -> int:
    """How many battles to play in one call of `work()`, from a rough cost of each battle."""
    war_rate = 1 + 2 * rules.automatic_war + 2 * (rules.war_on == "any_tie")
    wars = war_rate * (1 + rules.face_down) / 5
    microseconds = (
        1.6
        + wars
        + 4 * has_choices(rules)
        + 2 * (has_hands(rules) or has_pairs(rules))
        + 2 * (rules.pickup == "winner_first")
    )
    return int(400 / (microseconds * rules.players))
