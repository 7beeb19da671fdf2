"""Makes the family again from the other files, when it has none of its own that can be used.

That is so on the first start, and after both its files are lost.
"""

from collections.abc import Iterable, Sequence

from war_game.family.players import COURT, Family, Player
from war_game.play.earnings import may_set_records
from war_game.storage import records
from war_game.storage.folder import Folder, parse
from war_game.storage.migrations.old_family import Remains
from war_game.storage.records import Record
from war_game.storage.saved_game import SavedGame
from war_game.storage.troubles import Fault


def rebuild(
    folder: Folder, remains: Remains, seated: Iterable[Player], games: Sequence[SavedGame]
) -> tuple[Family, bool]:
    """The family that the other files tell of, and whether they could all be read."""
    recorded, counted, rungs, read_all = dict[str, Player](), set(), Family(), True
    try:
        for text, record in records.read(folder):
            if isinstance(record, Record) and record.identity not in counted:
                counted.add(record.identity)
                recorded |= {player.id: player for player in record.players}
                remains.note_game(record.players, parse(text))
                note_rung(rungs, record)
        for game in reversed(games):
            if (game.match.id, game.match.deal, game.battles) not in counted:
                remains.note_game(game.setup.players, parse(folder.read(game.file)))
    except OSError:
        read_all = False
    except Fault:
        pass  # the records are past a limit, which `History` reports
    family = remains.family()
    playing = (player for game in games for player in game.setup.players)
    everybody = (*seated, *playing, *recorded.values())
    family.welcome(player for player in everybody if player.id not in remains.removed)
    family.climbed = rungs.climbed | family.climbed
    return family, read_all


def note_rung(family: Family, record: Record) -> None:
    earned = record.court and may_set_records(record.reason, record.deal_picked)
    if earned and record.winner is not None:
        winner, loser = record.players[record.winner], record.players[not record.winner]
        if loser.face in COURT:
            family.climb(winner, loser.face)
