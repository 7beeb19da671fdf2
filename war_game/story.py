"""The story of a game, for the result screen and the records."""

from itertools import compress
from typing import NamedTuple

from war_game.rules.game import LoggedGame

FAR_BEHIND = 2 / 3  # of the cards dealt: a winner who was down to so few has made a comeback


class Comeback(NamedTuple):
    low: int
    high: int


class Story:
    """Reads a game's log. Each sequence starts at the deal, so its index is the battle's number."""

    def __init__(self, game: LoggedGame) -> None:
        each = 2 + game.rules.players  # bytes to a battle
        self.pots, wars, *self.counts = (game.log[start::each] for start in range(each))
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
