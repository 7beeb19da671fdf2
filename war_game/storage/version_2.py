"""The migration from format version 2 to version 3.

Version 3 gave the family a file of its own, which needs no migration: the copy in the settings
starts it.
"""

from dataclasses import replace
from typing import Annotated

import msgspec

from war_game.games.setup import Setup
from war_game.rules import Rules
from war_game.storage.folder import Document

# The rules of each rung, in the ladder that version 2 had.
HANDS, PRISONERS = (
    Rules(turn_up="from_hand", one_pass=True),
    Rules(prisoners=True, battle_limit=120),
)
RUNGS = {
    "JC": replace(HANDS, face_down=0),
    "JH": replace(HANDS, deck="jokers"),
    "JD": replace(HANDS, aces_low=True),
    "JS": replace(HANDS, deck="short", one_pass=False, battle_limit=24),
    "QC": replace(HANDS, peace=True),
    "QD": replace(PRISONERS, underdog=True),
    "QH": replace(PRISONERS, automatic_war=True, face_down=0, battle_limit=100),
    "QS": replace(PRISONERS, wars_to_win=6),
    "KC": replace(PRISONERS, pickup="winner_first"),
    "KH": replace(PRISONERS, players=3, war_on="any_tie", tied_only=True, face_down=0),
    "KD": replace(PRISONERS, short_war="lose", face_down=2),
    "KS": HANDS,
}


class Setups(msgspec.Struct):
    setup: Setup = Setup()
    own: Annotated[tuple[Setup, ...], msgspec.Meta(max_length=100)] = ()


def game(old: Document) -> Document:
    """The set-up's `rung`, which has always held a rival's card, is now called `court_rival`."""
    setup = old.get("setup")
    return (
        old | {"setup": setup | {"court_rival": setup.get("rung")}} if type(setup) is dict else old
    )


def settings(old: Document) -> Document:
    """Our rules takes in the current set-up, which may be of a game that has lost its tile.

    Sets that differ only by a clock become one.
    """
    setups = msgspec.convert(old, Setups)
    own = {
        setup.game: setup
        for setup in (*setups.own, setups.setup)
        if not setup.preset or (setup in setups.own and setup.game.until_person_out)
    }
    return old | {"own": msgspec.to_builtins([*reversed(own.values())])}
