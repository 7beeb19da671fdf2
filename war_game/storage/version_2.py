"""The migration from format version 2 to version 3.

Version 3 gave the family a file of its own, which needs no migration: the copy in the settings
starts it. The only other change is to one key of a saved game.
"""

from war_game.storage.folder import Document


def game(old: Document) -> Document:
    """The set-up's `rung`, which has always held a rival's card, is now called `court_rival`."""
    setup = old.get("setup")
    return (
        old | {"setup": setup | {"court_rival": setup.get("rung")}} if type(setup) is dict else old
    )


def unchanged(old: Document) -> Document:
    return old
