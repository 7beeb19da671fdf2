"""What lasts until the window is closed, and is never saved."""

from dataclasses import dataclass, field
from random import Random

from war_game.family.players import Family
from war_game.games.setup import Company, Setup, random_deal
from war_game.play.earnings import earnings
from war_game.play.match import Match


@dataclass
class SinceLaunch:
    next_deal: int | None = None  # a deal number that somebody has picked, for the next game only
    # For each set of players, the id of each game's winner, by the id of the game.
    winners: dict[Company, dict[str, str]] = field(default_factory=dict)

    def deal(self, setup: Setup, number: int | None, family: Family) -> Match:
        """A new match, of this deal number, or else of `next_deal`, or else of any."""
        picked, self.next_deal = self.next_deal if number is None else number, None
        setup = setup.as_known_to(family)
        if picked is not None:
            return Match(setup, picked, deal_picked=True)
        return Match(setup, random_deal(Random()))

    def count(self, match: Match) -> None:
        """Count a finished game as the records do. Doing so twice does no harm."""
        recorded, win, _ = earnings(match)
        if recorded:
            winners = self.winners.setdefault(match.setup.company, {})
            winners[match.id] = "" if win is None else match.setup.players[win].id

    def wins(self, setup: Setup) -> tuple[list[int], int]:
        """Each seat's wins, and how many games these players have finished."""
        winners = list(self.winners.get(setup.company, {}).values())
        return [winners.count(player.id) for player in setup.players], len(winners)
