"""Upgrades a file from an earlier format as it is read. No other code knows of those formats.

Each tuple has one kind of file's migrations: from version 1 to 2, from 2 to 3, and so on.
"""

from war_game.storage.folder import VERSION, Document, convert
from war_game.storage.migrations import version_1, version_2, version_3
from war_game.storage.migrations.old_family import FamilyFragments, WithFamily


def unchanged(old: Document) -> Document:
    return old


FAMILY = unchanged, unchanged, version_3.family
GAME = version_1.game, version_2.game, version_3.game
RECORD = version_1.record, unchanged, unchanged
SETTINGS = version_1.settings, version_2.settings, version_3.settings
SETTINGS_LISTS = "people", "removed"  # lists in the old settings' copy of the family


def version_of_settings(document: Document) -> int:
    """The version that a settings file says it is, or else the one that its keys suggest."""
    if document.get("version") in range(1, VERSION + 1):
        return int(document["version"])
    return 3 if "family" in document else VERSION if "own" in document else 1


def family_fragments_in(settings: Document) -> FamilyFragments:
    """The fragments of the family in a valid settings document: any old copy of it."""
    is_old = settings.get("version", VERSION) < VERSION
    return FamilyFragments(convert(settings, WithFamily, SETTINGS).family if is_old else None)
