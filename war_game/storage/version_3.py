"""The migration from format version 3 to version 4.

Until version 4 the settings had a copy of the family, which `rebuild` starts from if the family has
no file of its own.
"""

from dataclasses import dataclass

import msgspec

from war_game.players import Family
from war_game.setup import Setup
from war_game.storage.folder import Document


@dataclass
class FamilyInSettings(Family):
    removed: tuple[str, ...] = ()  # the ids of people who must not come back from the records


class Game(msgspec.Struct):
    setup: Setup
    helped: bool = False


def game(old: Document) -> Document:
    """`helped` did not say whom the computer had chosen for, so it stands for all the people."""
    it = msgspec.convert(old, Game)
    return old | {"helped": it.setup.people * it.helped}
