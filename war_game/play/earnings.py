"""What a finished game earns: a place in the records, a win, a rung of the court and a medal."""

from typing import NamedTuple

from war_game.family.players import Court, Family
from war_game.play.match import Match
from war_game.play.result import ENDED_EARLY, Ending

TOO_FEW_BATTLES = 10  # a game that the players end within this many battles earns nothing


class Earnings(NamedTuple):
    recorded: bool = False  # whether the game goes in the records
    win: int | None = None  # the seat that is credited with a win
    rung: Court | None = None  # the rival whose rung of the court is won
    medal: bool = False  # whether that rung is won with no hint


def earnings(match: Match) -> Earnings:
    """What the match earns.

    A win counts only if the computer chose nothing for the winner. A rung needs a random deal too.
    """
    result = match.result
    if not result or match.practice or (result.reason in ENDED_EARLY and is_too_short(match)):
        return Earnings()
    win = None if result.winner in match.helped else result.winner
    wins_rung = win in match.setup.people and not match.deal_picked
    rung = match.setup.court_rival if wins_rung else None
    return Earnings(True, win, rung, medal=bool(rung) and not match.hinted)


def is_too_short(match: Match) -> bool:
    """Whether the game would earn nothing, if the players finished it after the current battle.

    A resignation counts after even one battle, or it would be a free way out of a bad start.
    """
    battles = match.rounds.battles + bool(match.game.table.pot)
    return battles <= (0 if match.finishing_resigns else TOO_FEW_BATTLES)


def may_set_records(ending: Ending, deal_picked: bool) -> bool:
    """Whether a game may be the longest or the shortest, or have the biggest war."""
    return ending not in ENDED_EARLY and not deal_picked


def award(match: Match, family: Family) -> None:
    """Give the winner any rung and medal that the match earns. Doing so twice does no harm."""
    if (earned := earnings(match)).rung:
        family.climb(match.setup.players[match.setup.people[0]], earned.rung, earned.medal)
