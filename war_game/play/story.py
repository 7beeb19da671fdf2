"""Finds the highlights of a game in its log, for the result screen and the records."""

from itertools import compress
from operator import sub
from typing import NamedTuple

from war_game.rules import Card
from war_game.rules.game import LoggedGame
from war_game.rules.state import LOG_BYTES

# A winner who was once down to this share of the cards they were dealt has made a comeback.
COMEBACK_SHARE = 2 / 3
MIN_DEFICIT = 6  # a game has a turning point only if its winner trailed by this many cards


class Comeback(NamedTuple):
    """A winner's fewest cards during the game, and their cards at the end."""

    fewest: int
    final: int


class TurningPoint(NamedTuple):
    """The war that did most to bring the winner back."""

    battle: int
    taken: tuple[Card, ...]  # the best one or two cards that the winner took in it
    took_lead: bool  # whether it gave the winner a lead that they never lost


class Story:
    """A game's log, read into sequences with an entry for each battle.

    Each sequence starts with an entry for the deal, so an index is a battle's number. Several
    games, such as a match's rounds, are read as one.
    """

    def __init__(self, game: LoggedGame, *later: LoggedGame) -> None:
        entry_size = 4 + game.rules.players  # see `State.log_battle`
        log = game.log + b"".join(other.log[entry_size:] for other in later)
        columns = (log[start::entry_size] for start in range(entry_size))
        self.pots, wars, self._best, self._second, *self.counts = columns
        self._won_by_wars = bool(game.outcome and game.outcome.reason == "wars")
        self.battles = len(self.pots) - 1
        self.wars = list(compress(range(len(wars)), wars))  # the numbers of the battles with a war

    @property
    def biggest_war(self) -> int:
        return max((self.pots[battle] for battle in self.wars), default=0)

    def comeback(self, winner: int) -> Comeback | None:
        """The winner's recovery from far behind, if they made one.

        They must end with more cards than they were dealt: winning a race for wars with few cards
        is not a comeback.
        """
        counts = self.counts[winner]
        low, dealt, last = min(counts), counts[0], counts[-1]
        return Comeback(low, last) if low <= COMEBACK_SHARE * dealt and last > dealt else None

    def turning_point(self, winner: int) -> TurningPoint | None:
        """The winner's biggest war between their worst moment and a lead that lasted.

        There is none unless they were well behind, and won by their cards. If several wars are
        equal, the last is chosen.
        """
        mine, others = self.counts[winner], self.counts[:winner] + self.counts[winner + 1 :]
        lead = list(map(sub, mine, map(max, zip(*others, strict=True))))
        if self._won_by_wars or min(lead) > -MIN_DEFICIT:
            return None
        last_behind = next(b for b in range(self.battles, -1, -1) if lead[b] <= 0)
        worst = self.battles - lead[::-1].index(min(lead))
        won = [b for b in self.wars if worst < b <= last_behind + 1 and mine[b] > mine[b - 1]]
        battle = max(reversed(won), key=lambda b: mine[b] - mine[b - 1], default=None)
        if not battle:
            return None
        cards = list(LOG_BYTES)
        taken = tuple(filter(None, (cards[self._best[battle]], cards[self._second[battle]])))
        return TurningPoint(battle, taken, battle == last_behind + 1)
