"""What the computer would do in a match. Asking again, or after a reload, gives the same answer."""

from random import Random

from war_game.computer import Level, choose
from war_game.computer.evaluator import appraise
from war_game.computer.habits import choose_with
from war_game.games.court import habit_of, rung_of
from war_game.play.match import Match
from war_game.rules import Action
from war_game.rules.decisions import FLIP
from war_game.rules.options import has_hands


def advice(match: Match, level: Level) -> Action:
    """What a computer player of this level would do now."""
    return choose(match.game.view(), level, luck(match))


def hint(match: Match) -> Action:
    """Hard's advice, which allows for the rival's habit."""
    if has_hands(match.setup.rules):
        return appraise(match.game.view(), habit_of(match.setup)).best
    return advice(match, "hard")


def computers_action(match: Match) -> Action:
    """The next action if it is left to the computer, which chooses for a person as Normal.

    A rival chooses by its level or, in the court, by its habit.
    """
    decision = match.game.decision
    assert decision
    if decision.seat is None:
        return FLIP
    player = match.setup.players[decision.seat]
    if player.computer and (rung := rung_of(match.setup)):
        return choose_with(rung.habit, rung.foresight, match.game.view(), luck(match))
    return advice(match, player.level if player.computer else "normal")


def luck(match: Match) -> Random:
    return Random(f"{match.deal}:{match.actions}")
