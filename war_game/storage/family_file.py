"""family.json: the family's profiles, and what each person has earned.

Earnings cannot be typed in again as a setting can, so they are kept twice: here, and as a spare
copy in settings.json. Whichever of the two files is damaged, the other still has everything.
"""

from typing import Literal

import msgspec

from war_game.players import Family
from war_game.storage.folder import MB, File, Folder, convert, parse

FILE = File("family.json", limit=5 * MB)


class Contents(msgspec.Struct):
    version: Literal[3]
    family: Family


def load(folder: Folder) -> Family | None:
    return folder.load(FILE, lambda data: convert(parse(data), Contents).family)


def encode(family: Family) -> bytes:
    return msgspec.json.format(msgspec.json.encode(Contents(3, family))) + b"\n"
