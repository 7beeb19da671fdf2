"""The ladder: twelve rivals to beat in turn, each at a game with a twist, and each for a prize."""

from bisect import bisect_right
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from war_game.computer import Level
from war_game.players import ANIMALS, COURT, RARE, Court, Face, Family, Player, rival
from war_game.rules import Rules
from war_game.setup import PRESETS, Setup

# A rung of Prisoners. Its battle limit keeps it under five minutes.
PRISONERS = Setup(Rules(prisoners=True, battle_limit=120), until_person_out=True)
PrizeKind = Literal["back", "felt", "face"]
Prize = tuple[PrizeKind, str]


class Rung(NamedTuple):
    """One rival's place on the ladder: the game that they play, how well, and for what prize."""

    game: Literal["strategy", "prisoners"]
    twist: dict[str, Any]  # the fields of Rules that differ from that game's
    # The rival plays as Normal does, but makes this share of its choices as Hard would or, if it is
    # negative, at random. docs/computer.md has the win rates that these were tuned to.
    skill: float
    prize: Prize

    @property
    def level(self) -> Level:
        """The level that is nearest to the rival's skill, for the name plate and the records."""
        return "easy" if self.skill < -0.5 else "hard" if self.skill > 0.5 else "normal"


SHORT_AND_AGAIN = {"deck": "short", "one_pass": False, "battle_limit": 24}
QUICK_WARS = {"automatic_war": True, "face_down": 0, "battle_limit": 100}
THREE = {"players": 3, "war_on": "any_tie", "tied_only": True, "face_down": 0}
RUNGS: dict[Court, Rung] = {
    "JC": Rung("strategy", {"face_down": 0}, -0.85, ("back", "sunrise")),
    "JH": Rung("strategy", {"deck": "jokers"}, -0.87, ("felt", "plum")),
    "JD": Rung("strategy", {"aces_low": True}, -0.6, ("face", "tiger")),
    "JS": Rung("strategy", SHORT_AND_AGAIN, -0.87, ("back", "ocean")),
    "QC": Rung("strategy", {"peace": True}, -0.36, ("felt", "teal")),
    "QD": Rung("prisoners", {"underdog": True}, -0.27, ("face", "octopus")),
    "QH": Rung("prisoners", QUICK_WARS, -0.1, ("back", "honey")),
    "QS": Rung("prisoners", {"wars_to_win": 6}, 0, ("felt", "walnut")),
    "KC": Rung("prisoners", {"pickup": "winner_first"}, 0.1, ("face", "unicorn")),
    "KH": Rung("prisoners", THREE, -0.3, ("felt", "midnight")),
    "KD": Rung("prisoners", {"short_war": "lose", "face_down": 2}, 0.6, ("face", "dragon")),
    "KS": Rung("strategy", {}, 0.62, ("back", "royal")),
}
PRIZES = [rung.prize for rung in RUNGS.values()]
# The stars that win each of the same prizes. With four at the table a child is asked only two or
# three questions a game, and the first prize must still come within two games.
STARS = (4, 25, 60, 100, 150, 210, 280, 360, 450, 550, 670, 800)


def challenge(person: Player, face: Court) -> Setup:
    """The set-up for a person's game on a rung. Any third seat goes to the rival one rung down."""
    rung, below = RUNGS[face], COURT[COURT.index(face) - 1]
    players = person, rival(face, rung.level), rival(below, rung.level)
    game = PRESETS["strategy"] if rung.game == "strategy" else PRISONERS
    return replace(game, rules=replace(game.rules, **rung.twist), players=players, court_rival=face)


def prizes_for(stars: int) -> int:
    """How many of the prizes one person's stars have won."""
    return bisect_right(STARS, stars)


def locked(family: Family, kind: PrizeKind) -> set[str]:
    """The prizes that nobody has won yet, by rungs or by stars. The whole family shares them."""
    won = max([0, *family.climbed.values(), *map(prizes_for, family.stars.values())])
    return {id for its_kind, id in PRIZES[won:] if its_kind == kind}


def animals(family: Family) -> list[Face]:
    """The faces that a person can choose: the usual animals, and any that have been won."""
    return [face for face in (*ANIMALS, *RARE) if face not in locked(family, "face")]
