"""Makes the family again from the other files, when it has none of its own that can be used.

That is so on the first start, after both its files are lost, and in a folder of version 1 or 2,
which kept names and answers only with their games.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from war_game.family.players import COURT, Family, Player
from war_game.play.earnings import may_set_records
from war_game.storage import records
from war_game.storage.folder import Folder, parse
from war_game.storage.records import Record
from war_game.storage.saved_game import SavedGame
from war_game.storage.troubles import Fault
from war_game.storage.version_3 import OldFamily, recall, upgraded


def rebuild(
    folder: Folder, known: OldFamily, seated: Iterable[Player], games: Sequence[SavedGame]
) -> tuple[Family, bool]:
    """The `known` family with all that the other files add, and whether they could all be read."""
    answers, recorded, counted, read_all = OldFamily(), dict[str, Player](), set(), True
    rungs = Family()
    try:
        for text, record in records.read(folder):
            if isinstance(record, Record) and record.identity not in counted:
                counted.add(record.identity)
                recorded |= {player.id: player for player in record.players}
                recall(answers, record.players, parse(text))
                note_rung(rungs, record)
        for game in reversed(games):
            if (game.match.id, game.match.deal, game.battles) not in counted:
                recall(answers, game.setup.players, parse(folder.read(game.file)))
    except OSError:
        read_all = False
    except Fault:
        pass  # the records are past a limit, which `History` reports
    stars, learners = answers.stars | known.stars, answers.learners | known.learners
    family = upgraded(replace(known, stars=stars, learners=learners))
    playing = (player for game in games for player in game.setup.players)
    everybody = (*seated, *playing, *recorded.values())
    family.welcome(player for player in everybody if player.id not in known.removed)
    family.climbed = rungs.climbed | family.climbed
    return family, read_all


def note_rung(family: Family, record: Record) -> None:
    person, rival = record.players[:2]
    won = record.winner == 0 and may_set_records(record.reason, record.deal_picked)
    if record.court and won and rival.face in COURT:
        family.climb(person, rival.face)
