"""The migration from format version 2 to version 3.

Version 3 gave the family a file of its own, which needs no migration: the copy in the settings
starts it.
"""

import msgspec

from war_game.setup import Setup
from war_game.storage.folder import Document


class Setups(msgspec.Struct):
    setup: Setup = Setup()
    own: tuple[Setup, ...] = ()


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


def unchanged(old: Document) -> Document:
    return old
