"""How a round or a whole match ended."""

from typing import Literal, NamedTuple

from war_game.rules.ending import Reason

# One of the rules' own reasons, or one that needs the clock or the players.
Ending = Reason | Literal["clock", "decided", "crown_line", "resigned"]
ENDED_EARLY: tuple[Ending, ...] = "stopped", "resigned"  # the players chose to end the game


class Result(NamedTuple):
    winner: int | None  # a seat; None in a draw
    reason: Ending
