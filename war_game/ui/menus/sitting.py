"""What lasts until the window is closed, and is never saved."""

from dataclasses import dataclass
from random import randint

from war_game.match import Match
from war_game.setup import Setup


@dataclass
class Sitting:
    next_deal: int | None = None  # a chosen deal number, good for one game

    def deal(self, setup: Setup, number: int | None) -> Match:
        """A new match: of this deal number, or else the chosen one, or else any."""
        chosen = self.next_deal if number is None else number
        self.next_deal = None
        return Match(setup, randint(1, 999_999) if chosen is None else chosen, chosen is not None)
