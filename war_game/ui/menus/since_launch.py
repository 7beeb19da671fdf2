"""What lasts until the window is closed, and is never saved."""

from dataclasses import dataclass, field
from random import randint

from war_game.match import Match
from war_game.setup import Company, Setup


@dataclass
class SinceLaunch:
    next_deal: int | None = None  # a chosen deal number, good for one game
    winners: dict[Company, dict[str, str]] = field(default_factory=dict)  # ids, by the game's id

    def deal(self, setup: Setup, number: int | None) -> Match:
        """A new match: of this deal number, or else the chosen one, or else any."""
        chosen = self.next_deal if number is None else number
        self.next_deal = None
        return Match(setup, randint(1, 999_999) if chosen is None else chosen, chosen is not None)

    def score(self, match: Match) -> list[int]:
        """Each seat's wins in this company, once this game has been counted."""
        players, outcome = match.setup.players, match.game.outcome
        winners = self.winners.setdefault(match.setup.company, {})
        if outcome and outcome.winner is not None:
            winners[match.id] = players[outcome.winner].id
        return [list(winners.values()).count(player.id) for player in players]
