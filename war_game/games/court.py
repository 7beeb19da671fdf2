"""The court: a ladder of twelve games of Strategy. Every rival but the last has a habit."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple

from war_game.computer import habits
from war_game.computer.evaluator import DEPTH
from war_game.computer.hands import Habit
from war_game.family.players import Court, Player, rival
from war_game.games.presets import PRESETS
from war_game.games.setup import Setup


class Rung(NamedTuple):
    habit: Habit | None
    foresight: float  # see `habits.choose_with`; docs/computer.md has the win rates that it gives
    rule_changes: Mapping[str, Any] = MappingProxyType({})  # rules that differ from Strategy's


RUNGS: dict[Court, Rung] = {
    "JC": Rung(habits.follows_colour, 0, {"red_scores": False}),
    "JH": Rung(habits.answers_nearest, 0.5),
    "JD": Rung(habits.hoards_court_cards, 0.25),
    "JS": Rung(habits.goes_to_war, 0, {"face_down": 3}),
    "QC": Rung(habits.leads_highest, 0.7),
    "QD": Rung(habits.leads_red, 2),
    "QH": Rung(habits.fights_for_hearts, 0.25),
    "QS": Rung(habits.leads_black, 0.65),
    "KC": Rung(habits.never_wins_narrowly, 1.25),
    "KH": Rung(habits.spares_small_cards, 2),
    "KD": Rung(habits.saves_the_highest, 2),
    "KS": Rung(None, DEPTH),
}


def court_setup(person: Player, face: Court) -> Setup:
    """The set-up for a person's game on a rung."""
    rules = replace(PRESETS["strategy"].rules, **RUNGS[face].rule_changes)
    return Setup(rules, (person, rival(face)), preset="court")


def rung_of(setup: Setup) -> Rung | None:
    """This game's rung, or None outside the court."""
    return RUNGS[setup.court_rival] if setup.court_rival else None


def habit_of(setup: Setup) -> Habit | None:
    """The rival's habit. None outside the court, and for the last rival, who has no habit."""
    return rung.habit if (rung := rung_of(setup)) else None
