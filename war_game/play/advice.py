"""What the computer would do in a match. Asking again, or after a reload, gives the same answer."""

from collections.abc import Callable
from functools import partial
from random import Random

from war_game.computer import Level, choose
from war_game.computer.habits import choose_with
from war_game.games.court import rung_of
from war_game.play.match import Match
from war_game.rules import Action
from war_game.rules.decisions import FLIP

COURT_HINTS = 3  # how many hints are allowed in one game of the court


def advice(match: Match, level: Level) -> Action:
    """What a computer player of this level would do now."""
    return choose(match.game.view(), level, seeded_rng(match))


def deferred_action(match: Match) -> Callable[[], Action]:
    """A function that works out the computer's next action. Any thread may call it.

    A rival chooses by its level or, in the court, by its habit. A person's seat plays as Normal.
    """
    assert match.game.decision
    seat = match.game.decision.seat
    if seat is None:  # a flip needs no view, which would cost more than the battle
        return lambda: FLIP
    view = match.game.view()
    if seat in match.setup.people:
        return partial(choose, view, "normal", seeded_rng(match))
    if rung := rung_of(match.setup):
        return partial(choose_with, rung.habit, rung.foresight, view, seeded_rng(match))
    return partial(choose, view, match.setup.players[seat].level, seeded_rng(match))


def computers_action(match: Match) -> Action:
    return deferred_action(match)()


def hints_left(match: Match) -> int | None:
    """How many more hints the match allows, or None if it has no limit."""
    limited = match.setup.court_rival and not match.practice
    return max(COURT_HINTS - len(match.hinted), 0) if limited else None


def seeded_rng(match: Match) -> Random:
    return Random(f"{match.deal}:{match.actions}")
