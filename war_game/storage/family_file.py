"""family.json: the family's profiles, and what each person has earned.

Nothing is merged into the file, so copying an older one back restores it. Earnings cannot be typed
in again as a setting can, so a backup is written too, and is read if the file is damaged or
missing. If neither can be read, as on the first start, the family is rebuilt from the other files.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal

import msgspec

from war_game.assets import N_
from war_game.family.players import COURT, Family, Player
from war_game.play.earnings import may_set_records
from war_game.storage import migrations, records, settings
from war_game.storage.folder import MB, Document, File, Folder, convert, parse
from war_game.storage.problems import Consequence, FileError
from war_game.storage.records import Record
from war_game.storage.saved_game import SavedGame
from war_game.storage.standings import Totals

FILE, BACKUP = File("family.json", limit=2 * MB), File("family.backup.json", limit=2 * MB)
FROM_BACKUP = N_("The family has been read from its backup.")
REBUILT = N_("Names and rungs are rebuilt from the records. Stars may be lost.")


class Contents(msgspec.Struct):
    version: Literal[4]
    family: Family


def load(folder: Folder) -> Family | None:
    """The family, or None if neither the file nor its backup can be used."""
    family = folder.load(FILE, decode)
    if not family and (family := folder.load(BACKUP, decode)):
        explain_source(folder, [FILE], FROM_BACKUP)
    return family


def decode(data: bytes) -> Family:
    return convert(parse(data), Contents, migrations.FAMILY).family


def encode(family: Family) -> bytes:
    return msgspec.json.format(msgspec.json.encode(Contents(4, family))) + b"\n"


def rebuild(
    folder: Folder, document: Document, seated: Iterable[Player], games: Sequence[SavedGame]
) -> Family:
    """Rebuild the family from the settings' `document`, the records and the saved games.

    If a file that is needed cannot be opened, nothing is saved, so that a later start can retry.
    """
    fragments, files = migrations.family_fragments_in(document), (FILE, BACKUP, settings.FILE)
    explain_source(folder, files, FROM_BACKUP if fragments.has_a_copy else REBUILT)
    totals, rungs = Totals(), Family()
    incomplete = isinstance(folder.protected.get(settings.FILE), OSError)
    try:
        for text, record in records.read(folder):
            if isinstance(record, Record) and record.identity not in totals.games:
                totals.add(record)
                fragments.add_answers(record.players, parse(text))
                credit_rung(rungs, record)
        for game in reversed(games):
            if (game.match.id, game.match.deal, game.battles) not in totals.games:
                fragments.add_answers(game.setup.players, parse(folder.read(game.file)))
    except OSError:
        incomplete |= fragments.has_a_copy
    except FileError:
        pass  # the records are past a limit, which `History` reports
    if incomplete:
        error = FileError(N_("{what} needs a file that cannot be opened."))
        folder.protected |= dict.fromkeys(files, error)
        folder.report(FILE.name, error, Consequence.NOT_SAVED)
    family = fragments.family()
    playing = (player for game in games for player in game.setup.players)
    everybody = (*seated, *playing, *totals.players.values())
    family.add_profiles(player for player in everybody if player.id not in fragments.removed)
    family.climbed = rungs.climbed | family.climbed
    return family


def credit_rung(family: Family, record: Record) -> None:
    earned = record.court and may_set_records(record.reason, record.deal_picked)
    if earned and record.winner is not None:
        winner, loser = record.players[record.winner], record.players[1 - record.winner]
        if loser.face in COURT:
            family.climb(winner, loser.face)


def explain_source(folder: Folder, files: Collection[File], sentence: str) -> None:
    """Add a sentence on where the family came from to the latest problem with these files."""
    for place, problem in reversed(list(enumerate(folder.problems))):
        if any(problem.file == file.name for file in files):
            folder.problems[place] = problem._replace(family_source=sentence)
            return
