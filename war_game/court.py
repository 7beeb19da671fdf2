"""The ladder: twelve rivals to beat in turn, each at a game with a twist, and each for a prize."""

from dataclasses import replace
from typing import Any, Literal, NamedTuple

from war_game.computer import Level
from war_game.players import ANIMALS, COURT, RARE, Court, Face, Family, Player, rival
from war_game.setup import PRESETS, Setup

PRISONERS_LIMIT = 120  # the battle limit of a rung of Prisoners, which keeps it under five minutes
PrizeKind = Literal["back", "felt", "face"]


class Rung(NamedTuple):
    """One rival's place on the ladder: the game that they play, how well, and for what prize."""

    game: Literal["strategy", "prisoners"]
    twist: dict[str, Any]  # the fields of Rules that differ from that game's
    # The rival plays as Normal does, but makes this share of its choices as Hard would or, if it is
    # negative, at random. docs/computer.md has the win rates that these were tuned to.
    skill: float
    prize: tuple[PrizeKind, str]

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


def challenge(person: Player, face: Court) -> Setup:
    """The set-up for a person's game on a rung. Any third seat goes to the rival one rung down."""
    rung, below = RUNGS[face], COURT[COURT.index(face) - 1]
    players = person, rival(face, rung.level), rival(below, rung.level)
    game = PRESETS[rung.game]
    shorter: dict[str, Any] = {"battle_limit": PRISONERS_LIMIT} if rung.game == "prisoners" else {}
    rules = replace(game.rules, **shorter | rung.twist)
    return replace(game, rules=rules, players=players, court_rival=face)


def locked(family: Family, kind: PrizeKind) -> set[str]:
    """The prizes that nobody has won yet. What one person wins is the whole family's."""
    ahead = list(RUNGS.values())[max(family.climbed.values(), default=0) :]
    return {rung.prize[1] for rung in ahead if rung.prize[0] == kind}


def animals(family: Family) -> list[Face]:
    """The faces that a person can choose: the usual animals, and any that have been won."""
    return [face for face in (*ANIMALS, *RARE) if face not in locked(family, "face")]
