"""How long a game will last and who will win it, found by playing games out."""

import math
from dataclasses import dataclass
from random import Random

from war_game.rules import Game, Rules, View


@dataclass(frozen=True)
class Pace:
    """Seconds that each part of a game takes at the table."""

    battle: float
    war: float  # once more for each battle that has a war
    war_round: float
    choices: tuple[float, ...]  # each decision, by seat
    capture: float  # each prisoner taken
    extra: float  # once a game


class Length:
    """How long games under these rules last."""

    def __init__(self, rules: Rules, pace: Pace) -> None:
        self.rules, self.pace = rules, pace
        self.lengths: list[float] = []
        self.game = Game(rules, 0)
        self.settled = False
        self.usual: tuple[float, float] | None = None

    def work(self) -> None:
        if self.settled:
            return
        over = self.game.play_out(battles=100)
        if over or self.game.battles >= 5000:
            seconds = self.pace.extra + self.pace.battle * self.game.battles
            self.lengths = sorted([*self.lengths, seconds if over else math.inf])
            games = len(self.lengths)
            self.game = Game(self.rules, games)
            self.usual = self.lengths[games // 10], self.lengths[games * 9 // 10]
            self.settled = games == 300


class Chances:
    """Each seat's chance of winning, from the view alone."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.rng = Random(0)
        self.settled = False
        self.shares: tuple[float, ...] | None = None

    def work(self) -> None:
        game = Game.imagine(self.view, self.rng)
        game.play_out(battles=50)
        counts = [seat.cards for seat in game.table.seats]
        self.shares = tuple(count / max(sum(counts), 1) for count in counts)
        self.settled = True
