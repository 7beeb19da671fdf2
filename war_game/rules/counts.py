"""The two ways of counting a seat's cards: the score that players see, and the rules' own count."""

from collections.abc import Sequence

from war_game.rules.options import Rules, has_won_piles, points
from war_game.rules.player import PlayerState
from war_game.rules.table import Seat, Table


def score(seat: Seat | PlayerState, rules: Rules) -> int:
    """The score that the screens show for a seat.

    In a game with won piles it is the points that the seat has won so far. In any other game it is
    the number of cards that the seat holds.
    """
    return points(rules, seat.won) if has_won_piles(rules) else seat.cards


def counts(
    seats: Sequence[Seat | PlayerState], rules: Rules, winner: int | None = None
) -> list[int]:
    """Each seat's count for deciding how the game ends, which includes its unplayed cards.

    Cards on the table count for the battle's `winner`, once there is one. Until then they count for
    whoever laid them, except in a game with won piles, where they count for nobody.
    """
    totals = [seat.score for seat in seats]
    if winner is not None or not has_won_piles(rules):
        for owner, seat in enumerate(seats):
            totals[owner if winner is None else winner] += points(rules, seat.laid)
    return totals


def with_unplayed_as_won(table: Table) -> Table:
    """The table with each seat's unplayed cards added to its won pile, so that they score."""

    def put_away(seat: Seat) -> Seat:
        unplayed = (*seat.hand, *seat.pile, *filter(None, [seat.prisoner]))
        return seat._replace(won=seat.won + unplayed, hand=(), pile=(), prisoner=None)

    return table._replace(seats=tuple(map(put_away, table.seats)))


def is_decided(seats: Sequence[Seat | PlayerState], rules: Rules) -> bool:
    """Whether, between battles, one seat has won more points than any other could still reach."""
    won = sorted(score(seat, rules) for seat in seats)
    unplayed = sum(seat.score for seat in seats) - sum(won)
    return has_won_piles(rules) and not rules.wars_to_win and won[-1] > won[-2] + unplayed
