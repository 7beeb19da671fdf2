"""What lasts until the window is closed, and is never saved."""

from dataclasses import dataclass, field
from random import randint

from war_game.match import Match
from war_game.setup import Company, Setup


@dataclass
class SinceLaunch:
    next_deal: int | None = None  # a deal number that somebody has picked, for the next game only
    # For each set of players, the id of each game's winner, by the id of the game.
    winners: dict[Company, dict[str, str]] = field(default_factory=dict)

    def deal(self, setup: Setup, number: int | None) -> Match:
        """A new match, of this deal number, or else of `next_deal`, or else of a random one."""
        picked = self.next_deal if number is None else number
        self.next_deal = None
        return Match(setup, randint(1, 999_999) if picked is None else picked, picked is not None)

    def wins(self, match: Match) -> list[int]:
        """Count this finished game, and return how many each seat has won among these players."""
        players, outcome = match.setup.players, match.game.outcome
        winners = self.winners.setdefault(match.setup.company, {})
        if outcome and outcome.winner is not None:
            winners[match.id] = players[outcome.winner].id
        return [list(winners.values()).count(player.id) for player in players]
