"""family.json: the family's profiles, and what each person has earned.

The file is the truth, and nothing is merged into it, so copying an older one back restores it.
Earnings cannot be typed in again as a setting can, so a backup is written with it. The backup is
read only if the file is damaged or missing.
"""

from typing import Literal

import msgspec

from war_game.family.players import Family
from war_game.storage import migrations
from war_game.storage.folder import MB, File, Folder, convert, parse

FILE, BACKUP = File("family.json", limit=2 * MB), File("family.backup.json", limit=2 * MB)


class Contents(msgspec.Struct):
    version: Literal[4]
    family: Family


def load(folder: Folder) -> Family | None:
    """The family, or None if neither the file nor its backup can be used."""
    family = folder.load(FILE, decode)
    if not family and (family := folder.load(BACKUP, decode)):
        folder.say_of_the_family([FILE], "backup")
    return family


def decode(data: bytes) -> Family:
    return convert(parse(data), Contents, migrations.FAMILY).family


def encode(family: Family) -> bytes:
    return msgspec.json.format(msgspec.json.encode(Contents(4, family))) + b"\n"
