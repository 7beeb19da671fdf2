"""The state that lasts until the window is closed, and is never saved."""

from dataclasses import dataclass, field
from random import Random

from war_game.family.players import Family
from war_game.games.setup import PlayerIds, Setup, random_deal
from war_game.play.earnings import earnings
from war_game.play.match import Match


@dataclass
class SinceLaunch:
    next_deal: int | None = None  # a deal number that somebody has picked, for the next game only
    last_deal: int = field(default_factory=lambda: random_deal(Random()))
    # For each set of players, the id of each game's winner, by the id of the game.
    winners: dict[PlayerIds, dict[str, str]] = field(default_factory=dict)

    def deal(self, setup: Setup, number: int | None, family: Family) -> Match:
        """Start a match with this deal number, or else `next_deal`, or else a random one."""
        picked, self.next_deal = self.next_deal if number is None else number, None
        setup = setup.as_known_to(family)
        if picked is not None:
            return Match(setup, picked, deal_picked=True)
        self.last_deal = deal_after(self.last_deal, setup.rules.players)
        return Match(setup, self.last_deal)

    def count(self, match: Match) -> None:
        """Count a finished game as the records do. A game that is passed twice counts once."""
        recorded, win, *_ = earnings(match)
        if recorded:
            winners = self.winners.setdefault(match.setup.player_ids, {})
            winners[match.id] = "" if win is None else match.setup.players[win].id

    def wins(self, setup: Setup) -> tuple[list[int], int]:
        """Each seat's wins, and how many games these players have finished."""
        winners = list(self.winners.get(setup.player_ids, {}).values())
        return [winners.count(player.id) for player in setup.players], len(winners)


def deal_after(last: int, players: int) -> int:
    """A random deal number in which the next seat leads first. The number decides who leads."""
    number = random_deal(Random())
    return number + (last + 1 - number) % players
