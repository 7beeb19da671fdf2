"""Makes the family again from the other files, when it has none of its own that can be used.

That is so on the first start, after both its files are lost, and in a folder of version 1 or 2,
which kept names and answers only with their games.
"""

from collections.abc import Iterable, Sequence

from war_game.earnings import may_set_records
from war_game.players import COURT, Family, Player
from war_game.quiz import recall
from war_game.storage import records
from war_game.storage.folder import Folder
from war_game.storage.records import Record
from war_game.storage.saved_game import SavedGame
from war_game.storage.troubles import Fault
from war_game.storage.version_3 import FamilyInSettings


def rebuild(
    folder: Folder, known: FamilyInSettings, seated: Iterable[Player], games: Sequence[SavedGame]
) -> tuple[Family, bool]:
    """The `known` family with all that the other files add, and whether the records were read."""
    earned, recorded, counted, read_all = Family(), dict[str, Player](), set(), True
    try:
        for _, record in records.read(folder):
            if isinstance(record, Record) and record.identity not in counted:
                counted.add(record.identity)
                recorded |= {player.id: player for player in record.players}
                note_earnings(earned, record)
    except OSError:
        read_all = False
    except Fault:
        pass  # the records are past a limit, which `History` reports
    for game in reversed(games):
        if (game.match.id, game.match.deal, game.battles) not in counted:
            recall(earned, game.setup.players, game.match.attempts)
    family = Family(
        known.people,
        climbed=earned.climbed | known.climbed,
        stars=earned.stars | known.stars,
        learners=earned.learners | known.learners,
    )
    playing = (player for game in games for player in game.setup.players)
    everybody = (*seated, *playing, *recorded.values())
    family.welcome(player for player in everybody if player.id not in known.removed)
    return family, read_all


def note_earnings(family: Family, record: Record) -> None:
    recall(family, record.players, record.attempts)
    person, rival = record.players[:2]
    won = record.winner == 0 and may_set_records(record.reason, record.deal_picked)
    if record.court and won and rival.face in COURT:
        family.climb(person, rival.face)
