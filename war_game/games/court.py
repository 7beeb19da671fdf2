"""The ladder: twelve games of Strategy, each against a rival with a habit."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple

from war_game.computer import habits
from war_game.computer.hands import Habit
from war_game.family.players import Court, Player, rival
from war_game.games.presets import PRESETS
from war_game.games.setup import Setup


class Rung(NamedTuple):
    """One rival's place on the ladder: how they play."""

    habit: Habit
    foresight: float  # see `habits.choose_with`; docs/computer.md has the win rates that it gives
    twist: Mapping[str, Any] = MappingProxyType({})  # the rules that differ from Strategy's


RUNGS: dict[Court, Rung] = {
    "JC": Rung(habits.follows_colour, -0.3, {"red_scores": False}),
    "JH": Rung(habits.answers_nearest, 0),
    "JD": Rung(habits.hoards_court_cards, -0.55),
    "JS": Rung(habits.goes_to_war, -0.75, {"face_down": 3}),
    "QC": Rung(habits.saves_the_highest, -0.65),
    "QD": Rung(habits.answers_in_red, 0),
    "QH": Rung(habits.fights_for_hearts, -0.55),
    "QS": Rung(habits.answers_in_black, 1.05),
    "KC": Rung(habits.answers_the_other_colour, 1.3),
    "KH": Rung(habits.spares_small_cards, 0.4),
    "KD": Rung(habits.never_wins_narrowly, 1),
    "KS": Rung(habits.follows_odd_and_even, 2),
}


def challenge(person: Player, face: Court) -> Setup:
    """The set-up for a person's game on a rung."""
    rules = replace(PRESETS["strategy"].rules, **RUNGS[face].twist)
    return Setup(rules, (person, rival(face)), preset="court")


def rung_of(setup: Setup) -> Rung | None:
    """This game's rung, or None outside the court."""
    return RUNGS[setup.court_rival] if setup.court_rival else None


def habit_of(setup: Setup) -> Habit | None:
    """The rival's habit, or None outside the court."""
    return rung.habit if (rung := rung_of(setup)) else None
