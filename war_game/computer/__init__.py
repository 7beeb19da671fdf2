"""The computer players, which are given a view of a game and return an action.

The levels are called Easy, Normal and Hard. docs/computer.md says how well they play.
"""

from random import Random
from typing import Literal, get_args

from war_game.computer import evaluator, hands, prisoners
from war_game.rules import Action, Game, View
from war_game.rules.decisions import PLAYED

__all__ = ["LEVELS", "Level", "choose"]

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def choose(view: View, level: Level, rng: Random) -> Action:
    """What a computer player of this level does at the pending decision.

    The same view, level and state of `rng` give the same action in every version of Python. Raises
    ValueError for an unknown level or a finished game.
    """
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    if view.decision is None:
        raise ValueError("there is nothing to choose: the game is over")
    seat, actions = view.decision
    if seat is None:
        return actions[0]
    if actions[0] in PLAYED:
        if level == "hard":
            return evaluator.computers_card(view)
        if level == "easy" and rng.random() < 1 / 2:
            return at_random(actions, rng)
    elif level == "hard":
        return prisoners.hard(view, seat, actions, rng)
    elif level == "easy":
        return prisoners.easy(view.rules, actions, rng)
    return normal(Game.imagine(view, rng))


def normal(game: Game) -> Action:
    """Normal's action. It takes a game, so that `play_out` can call it without building views."""
    assert game.decision
    return hands.normal(game) if game.decision.actions[0] in PLAYED else prisoners.normal(game)


def at_random(actions: tuple[Action, ...], rng: Random) -> Action:
    return actions[int(rng.random() * len(actions))]  # `choice` may differ between Pythons
