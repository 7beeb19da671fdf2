"""What lasts until the window is closed, and is never saved."""

from dataclasses import dataclass, field
from random import Random

from war_game.match import Match
from war_game.players import Family
from war_game.practice import practice_deal
from war_game.setup import Company, Setup, random_deal


@dataclass
class SinceLaunch:
    next_deal: int | None = None  # a deal number that somebody has picked, for the next game only
    # For each set of players, the id of each game's winner, by the id of the game.
    winners: dict[Company, dict[str, str]] = field(default_factory=dict)

    def deal(self, setup: Setup, number: int | None, family: Family) -> Match:
        """A new match, of this deal number, or else of `next_deal`, or else of any that suits."""
        picked, self.next_deal = self.next_deal if number is None else number, None
        setup = setup.as_known_to(family)
        if picked is not None:
            return Match(setup, picked, deal_picked=True)
        rng = Random()
        practising = setup.preset == "numbers" and setup.for_children
        return Match(setup, practice_deal(setup, family, rng) if practising else random_deal(rng))

    def wins(self, match: Match) -> tuple[list[int], int]:
        """Count this finished game. Returns each seat's wins, and these players' games."""
        players, winner = match.setup.players, match.winner
        winners = self.winners.setdefault(match.setup.company, {})
        winners[match.id] = "" if winner is None else players[winner].id
        return [list(winners.values()).count(player.id) for player in players], len(winners)
