"""The ways a game ends."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from war_game.rules.counts import counts
from war_game.rules.options import Rules
from war_game.rules.player import PlayerState

Reason = Literal[
    "stalemate",
    "all_cards",
    "wars",
    "battle_limit",
    "first_out",
    "repetition",
    "stopped",
    "played_out",
]


class Outcome(NamedTuple):
    """Who won a finished game, and why it ended."""

    winner: int | None  # a seat; None in a draw
    reason: Reason


def sole_best(scores: Sequence[int]) -> int | None:
    """The seat with the highest score, or None if the lead is shared."""
    most = max(scores)
    return scores.index(most) if scores.count(most) == 1 else None


def outcome_by_score(players: list[PlayerState], reason: Reason) -> Outcome:
    """The outcome in which the highest score wins, and a shared lead is a draw."""
    return Outcome(sole_best([player.score for player in players]), reason)


def best_score_or_latest_win(players: list[PlayerState], scores: list[int]) -> Outcome:
    """The outcome of a one-pass game whose cards have run out: the best score wins.

    If the best score is shared, whichever of those players won a battle most recently wins. It is a
    draw if none of them has won any.
    """
    best = [player for player in players if scores[player.seat] == max(scores)]
    latest = max(best, key=lambda player: player.last_win)
    return Outcome(latest.seat if latest.last_win or len(best) == 1 else None, "played_out")


def outcome_after_battle(
    rules: Rules, players: list[PlayerState], winner: PlayerState, battles: int
) -> Outcome | None:
    """The outcome once `winner` has the pot and `battles` are done, or None if play goes on."""
    scores = counts(players, rules, winner.seat)
    if scores.count(0) == len(players) - 1 and not rules.one_pass:
        return Outcome(winner.seat, "all_cards")
    if winner.wars == rules.wars_to_win:
        return Outcome(winner.seat, "wars")
    if rules.one_pass and sum(player.cards > 0 for player in players) < 2:
        return best_score_or_latest_win(players, scores)
    ahead = sole_best(scores)
    if ahead is None:
        return None  # a shared lead plays on
    if rules.battle_limit and battles >= rules.battle_limit:
        return Outcome(ahead, "battle_limit")
    if rules.until_first_out and 0 in scores and not rules.one_pass:
        return Outcome(ahead, "first_out")
    return None


def repetition_key(players: list[PlayerState], leader: int) -> bytes:
    """A key for the position, by which a game notices that it is repeating itself.

    The key holds the ranks in every pile, prisoner and hand. With hands, it also holds who leads.
    """
    ranks = []
    for player in players:
        ranks += [card.rank for card in player.pile]
        ranks += [0, player.prisoner.rank if player.prisoner else 0]
        if player.hand:
            ranks += [*(card.rank for card in player.hand), 0, leader]
    return bytes(ranks)
