"""The migration from format version 2 to version 3.

Version 3 gave the family a file of its own, which is built from the copy in the settings.
"""

import msgspec

from war_game.storage.folder import Document
from war_game.storage.migrations.version_3 import Setups


def game(old: Document) -> Document:
    """Copy the set-up's `rung`, which holds a rival's card, to its new name, `court_rival`."""
    setup = old.get("setup")
    return (
        old | {"setup": setup | {"court_rival": setup.get("rung")}} if type(setup) is dict else old
    )


def settings(old: Document) -> Document:
    """Add the current set-up to Our rules if it is no longer one of the ready-made games."""
    saved = msgspec.convert(old, Setups)
    own = [*saved.own, saved.setup] if saved.setup.plain.preset == "ours" else saved.own
    return old | {"own": msgspec.to_builtins(own[::-1])}
