"""The story of a game, for the result screen and the records."""

from itertools import compress
from operator import sub
from typing import NamedTuple

from war_game.rules import Card
from war_game.rules.game import LoggedGame
from war_game.rules.state import LOGGED

FAR_BEHIND = 2 / 3  # of the cards dealt: a winner who was down to so few has made a comeback


class Comeback(NamedTuple):
    low: int
    high: int


class TurningPoint(NamedTuple):
    battle: int
    taken: tuple[Card, ...]  # the best one or two
    war: bool
    took_lead: bool  # for good


class Story:
    """Reads a game's log. Each sequence starts at the deal, so its index is the battle's number."""

    def __init__(self, game: LoggedGame) -> None:
        each = 4 + game.rules.players  # bytes to a battle
        columns = (game.log[start::each] for start in range(each))
        self.pots, wars, self._best, self._second, *self.counts = columns
        self._race = bool(game.outcome and game.outcome.reason == "wars")
        self.battles = len(self.pots) - 1
        self.wars = list(compress(range(len(wars)), wars))  # the battles that had one

    @property
    def biggest_war(self) -> int:
        return max((self.pots[battle] for battle in self.wars), default=0)

    def comeback(self, winner: int) -> Comeback | None:
        """A race for wars can be won from behind, and that is none."""
        counts = self.counts[winner]
        low, dealt, last = min(counts), counts[0], counts[-1]
        return Comeback(low, last) if low <= FAR_BEHIND * dealt and last > dealt else None

    def turning_point(self, winner: int) -> TurningPoint | None:
        """The winner's biggest haul in the climb from their worst moment to a lead that lasted.

        Of equal hauls it is the last. A race for wars turns on the war that ends it.
        """
        mine, others = self.counts[winner], self.counts[:winner] + self.counts[winner + 1 :]
        lead = list(map(sub, mine, map(max, zip(*others, strict=True))))
        last_behind = next(b for b in range(self.battles, -1, -1) if lead[b] <= 0 or b == 0)
        worst = self.battles - lead[::-1].index(min(lead))
        climb = range(worst + 1, min(last_behind + 1, self.battles) + 1)
        won = [battle for battle in climb if mine[battle] > mine[battle - 1]]
        battle = max(reversed(won), key=lambda b: mine[b] - mine[b - 1], default=None)
        if self._race:
            battle = self.battles
        if not battle:
            return None
        cards = list(LOGGED)
        taken = tuple(filter(None, (cards[self._best[battle]], cards[self._second[battle]])))
        return TurningPoint(battle, taken, battle in self.wars, battle == last_behind + 1)
