"""The ways a game ends."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from war_game.rules.options import Rules
from war_game.rules.player import PlayerState

Reason = Literal[
    "stalemate", "all_cards", "wars", "battle_limit", "first_out", "repetition", "stopped"
]


class Outcome(NamedTuple):
    winner: int | None  # a seat; None in a draw
    reason: Reason


def leader(counts: Sequence[int]) -> int | None:
    """The seat with the most cards, unless the lead is shared."""
    most = max(counts)
    return counts.index(most) if counts.count(most) == 1 else None


def most_cards(players: list[PlayerState], reason: Reason) -> Outcome:
    return Outcome(leader([player.cards for player in players]), reason)


def ending(
    rules: Rules, players: list[PlayerState], winner: PlayerState, battles: int
) -> Outcome | None:
    """How the game ends once `winner` has the pot and `battles` are done, if it does."""
    counts = [player.cards for player in players]
    counts[winner.seat] += sum(len(player.laid) for player in players)
    if counts.count(0) == len(players) - 1:
        return Outcome(winner.seat, "all_cards")
    if winner.wars == rules.wars_to_win:
        return Outcome(winner.seat, "wars")
    ahead = leader(counts)
    if ahead is None:
        return None  # a shared lead plays on
    if rules.battle_limit and battles >= rules.battle_limit:
        return Outcome(ahead, "battle_limit")
    if rules.until_first_out and 0 in counts:
        return Outcome(ahead, "first_out")
    return None


def position(players: list[PlayerState]) -> bytes:
    """What must come round again for a repetition: each pile's ranks, and each prisoner's."""
    ranks = []
    for player in players:
        ranks += [card.rank for card in player.pile]
        ranks += [0, player.prisoner.rank if player.prisoner else 0]
    return bytes(ranks)
