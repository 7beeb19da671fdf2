"""The migration from format version 2 to version 3.

Version 3 gave the family a file of its own, which needs no migration: the copy in the settings
starts it.
"""

import msgspec

from war_game.storage.folder import Document
from war_game.storage.migrations.version_3 import Setups


def game(old: Document) -> Document:
    """The set-up's `rung`, which has always held a rival's card, is now called `court_rival`."""
    setup = old.get("setup")
    return (
        old | {"setup": setup | {"court_rival": setup.get("rung")}} if type(setup) is dict else old
    )


def settings(old: Document) -> Document:
    """Our rules takes in the current set-up, which may be of a game that has lost its tile."""
    it = msgspec.convert(old, Setups)
    own = [*it.own, it.setup] if it.setup.plain.preset == "ours" else it.own
    return old | {"own": msgspec.to_builtins(own[::-1])}
