"""The migration from format version 3 to version 4.

Until version 4, Numbers was a game of War with questions, and a child had one of four levels in it.
Version 3 also kept three things for version 2's sake: an ending when a person was out, a clock
without rounds, and the rungs of an earlier ladder.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from war_game.family.players import Court, Player
from war_game.games.presets import PRESETS, Minutes, rules_key
from war_game.games.setup import Setup
from war_game.play.match import NEXT_ROUND, Match
from war_game.rules import Rules
from war_game.rules.options import has_knock_outs
from war_game.storage.folder import Document
from war_game.storage.migrations.old_family import OldFamily, WithFamily, upgraded

NUMBERS = Rules(deck="numbers", face_down=0, one_pass=True)


class OldSetup(Struct, frozen=True):
    rules: Rules = Rules()
    players: tuple[Player, ...] = (Player(),)
    minutes: Minutes | None = None
    who_wins: bool = False  # whether the game asked questions
    until_person_out: bool = False
    court_rival: Court | None = None

    @property
    def plain(self) -> Setup:
        return Setup(self.rules, self.players, self.minutes)

    @property
    def nearest(self) -> Setup:
        """The closest current set-up. Stopping when a person is out becomes when anybody is."""
        if self.until_person_out and has_knock_outs(self.rules) and not self.minutes:
            return self.plain.with_rules(replace(self.rules, until_first_out=True))
        return self.plain


class Setups(Struct):
    setup: OldSetup = OldSetup()
    own: Annotated[tuple[OldSetup, ...], Meta(max_length=101)] = ()


class Game(Struct):
    setup: OldSetup
    deal: int
    actions: int
    choices: tuple[str, ...]
    in_rounds: bool = False
    helped: bool = False


class FamilyFile(Struct):
    family: OldFamily


def game(old: Document) -> Document:
    """Give a game the closest current ending, unless that would have ended it already.

    `helped` did not say whom the computer had chosen for, so it stands for all the people. The
    first seat always had the first lead, and a round went on to the last card.
    """
    saved = msgspec.convert(old, Game)
    setup = saved.setup.nearest
    has_new_ending = setup.rules != saved.setup.rules or (setup.minutes and not saved.in_rounds)
    if has_new_ending and not is_still_playable(
        Match(setup, saved.deal, first_lead=0, to_the_line=False), saved
    ):
        setup, old = replace(saved.setup.plain, minutes=None), old | {"last_battle": None}
    if setup.players[1].face == saved.setup.court_rival:
        with suppress(ValueError):  # a rung of the earlier ladder may have had no hands
            setup = replace(setup, preset="court")
    new = {"setup": msgspec.to_builtins(setup), "helped": setup.people * saved.helped}
    return old | new | {"first_lead": 0, "to_the_line": False}


def is_still_playable(match: Match, old: Game) -> bool:
    """Whether the old game's actions all fit in the match's first round, and leave it unended."""
    with suppress(ValueError):
        return NEXT_ROUND not in match.replay(old.actions, old.choices) and not match.game.is_over
    return False


def settings(old: Document) -> Document:
    """Replace Numbers with Classic, merge equal house rules, and reset speeds of 10x and 60x."""
    saved = msgspec.convert(old, Setups)
    msgspec.convert(old, WithFamily)  # raises for a damaged family, which is then salvaged
    setup = saved.setup.nearest if saved.setup.plain.preset == "ours" else saved.setup.plain
    if saved.setup.who_wins and rules_key(setup.rules) == rules_key(NUMBERS):
        setup = Setup().played_by(setup.players)
    own: dict[Rules, Setup] = {}
    for kept in (kept.nearest for kept in saved.own if kept.nearest.preset == "ours"):
        own.setdefault(rules_key(kept.rules), kept)
    new: Document = msgspec.to_builtins({"setup": setup, "own": [*own.values()][:100]})
    new["length_picked"] = setup.minutes != PRESETS.get(setup.preset, PRESETS["classic"]).minutes
    return old | new | ({"speed": 1} if old.get("speed") in (10, 60) else {})


def family(old: Document) -> Document:
    return old | {"family": msgspec.to_builtins(upgraded(msgspec.convert(old, FamilyFile).family))}
