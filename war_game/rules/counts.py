"""How many cards each seat counts as having, for the game's ending and for its log."""

from collections.abc import Sequence

from war_game.rules.options import Rules, has_won_piles, points
from war_game.rules.player import PlayerState
from war_game.rules.table import Seat


def counts(
    seats: Sequence[Seat | PlayerState],
    rules: Rules,
    winner: int | None = None,
    so_far: bool = False,
) -> list[int]:
    """Each seat's scoring cards, as they would be counted if the game ended now.

    Cards on the table belong to the battle's `winner`, once there is one. Until then they count for
    whoever laid them, except in a game with won piles, where a card that has been played is
    nobody's.

    In a game with won piles, `so_far` leaves out the cards that have yet to be played, so that the
    figures start at nothing and rise. It makes no difference to any other game.
    """
    won_piles = has_won_piles(rules)
    figures = [points(rules, seat.won) if won_piles and so_far else seat.score for seat in seats]
    if winner is not None or not won_piles:
        for owner, seat in enumerate(seats):
            figures[owner if winner is None else winner] += points(rules, seat.laid)
    return figures


def is_decided(seats: Sequence[Seat | PlayerState], rules: Rules) -> bool:
    """Whether, between battles, the leader has put away more than anybody else could reach."""
    won = sorted(counts(seats, rules, so_far=True))
    unplayed = sum(seat.score for seat in seats) - sum(won)
    return has_won_piles(rules) and not rules.wars_to_win and won[-1] > won[-2] + unplayed
