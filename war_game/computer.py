"""Computer players: a view in, an action out."""

from random import Random
from typing import Literal, get_args

from war_game.rules import Action, View
from war_game.rules.decisions import PASS, PILE, PRISONER, TAKEN
from war_game.rules.options import strength

__all__ = ["LEVELS", "Level", "choose"]

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def choose(view: View, level: Level, rng: Random) -> Action:
    """The action that a computer player of this level takes at the pending decision."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    if view.decision is None:
        raise ValueError("there is nothing to choose: the game is over")
    seat, actions = view.decision
    if seat is None or len(actions) == 1:
        return actions[0]
    if actions[0] == PILE:
        return PRISONER if rng.random() < 0.5 else PILE
    if view.seats[seat].prisoner:
        return PASS
    return max(actions[1:], key=lambda action: strength(TAKEN[action], view.rules))
