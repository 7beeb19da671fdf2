"""The ladder: twelve games of Strategy, each against a rival with a habit, and each for a prize."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from war_game.computer import habits
from war_game.computer.hands import Habit
from war_game.players import ANIMALS, RARE, Court, Face, Family, Player, rival
from war_game.setup import PRESETS, Setup

PrizeKind = Literal["back", "felt", "face"]
Prize = tuple[PrizeKind, str]


class Rung(NamedTuple):
    """One rival's place on the ladder: how they play, and for what prize."""

    habit: Habit
    foresight: float  # see `habits.choose_with`; docs/computer.md has the win rates that it gives
    prize: Prize
    twist: Mapping[str, Any] = MappingProxyType({})  # the rules that differ from Strategy's


RUNGS: dict[Court, Rung] = {
    "JC": Rung(habits.follows_colour, -0.3, ("back", "sunrise"), {"red_scores": False}),
    "JH": Rung(habits.answers_nearest, 0, ("felt", "plum")),
    "JD": Rung(habits.hoards_court_cards, -0.55, ("face", "tiger")),
    "JS": Rung(habits.goes_to_war, -0.75, ("back", "ocean"), {"face_down": 3}),
    "QC": Rung(habits.saves_the_highest, -0.65, ("felt", "teal")),
    "QD": Rung(habits.answers_in_red, 0, ("face", "octopus")),
    "QH": Rung(habits.fights_for_hearts, -0.55, ("back", "honey")),
    "QS": Rung(habits.answers_in_black, 1.05, ("felt", "walnut")),
    "KC": Rung(habits.answers_the_other_colour, 1.3, ("face", "unicorn")),
    "KH": Rung(habits.spares_small_cards, 0.4, ("felt", "midnight")),
    "KD": Rung(habits.never_wins_narrowly, 1, ("face", "dragon")),
    "KS": Rung(habits.follows_odd_and_even, 2, ("back", "royal")),
}
PRIZES = [rung.prize for rung in RUNGS.values()]
# The stars that win each of the same prizes. With four at the table a child is asked only two or
# three questions a game, and the first prize must still come within two games.
STARS = (4, 25, 60, 100, 150, 210, 280, 360, 450, 550, 670, 800)


def challenge(person: Player, face: Court) -> Setup:
    """The set-up for a person's game on a rung."""
    rules = replace(PRESETS["strategy"].rules, **RUNGS[face].twist)
    return Setup(rules, (person, rival(face)), court_rival=face)


def rung_of(setup: Setup) -> Rung | None:
    """The rung that a game is. A saved game from an earlier ladder has a rival but no habit."""
    face = setup.court_rival
    return RUNGS[face] if face and setup.rules == challenge(Player(), face).rules else None


def prizes_for(stars: int) -> int:
    """How many of the prizes one person's stars have won."""
    return bisect_right(STARS, stars)


def unlocked(family: Family) -> list[Prize]:
    """The prizes that anybody has won, by rungs or by stars. The whole family shares them."""
    return PRIZES[: max([0, *family.climbed.values(), *map(prizes_for, family.stars.values())])]


def locked(family: Family, kind: PrizeKind) -> set[str]:
    return {id for its_kind, id in set(PRIZES) - set(unlocked(family)) if its_kind == kind}


def animals(family: Family) -> list[Face]:
    """The faces that a person can choose: the usual animals, and any that have been won."""
    to_win = locked(family, "face")
    return [face for face in (*ANIMALS, *RARE) if face not in to_win]
