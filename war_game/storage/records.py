"""records.jsonl: one line for each finished game."""

from codecs import BOM_UTF8
from typing import Annotated, Literal

import msgspec

from war_game.match import Attempt, Ending, Match
from war_game.players import Player
from war_game.rules import Rules
from war_game.storage import troubles, version_1
from war_game.storage.folder import MB, File, Folder, convert, parse
from war_game.storage.saved_game import Deal
from war_game.storage.troubles import Fault, Trouble
from war_game.story import Story

FILE = File("records.jsonl", limit=100 * MB)
MOST_LINES = 250_000
TOO_SHORT = 10  # battles
Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]


class Record(msgspec.Struct, frozen=True):
    version: Literal[2]
    id: str
    deal: Deal
    deal_picked: bool = msgspec.field(name="chosen")
    players: tuple[Player, ...]
    winner: int | None
    reason: Ending
    battles: Count
    biggest_war: Count  # cards
    rules: Rules
    attempts: tuple[Attempt, ...] = ()

    def __post_init__(self) -> None:
        if len(self.players) != self.rules.players:
            raise ValueError("there is not one player for each seat")
        if self.winner not in (None, *range(self.rules.players)):
            raise ValueError("the winner is not one of the players")
        if any(attempt.seat not in range(self.rules.players) for attempt in self.attempts):
            raise ValueError("an answer is from none of the players")


def is_too_short(match: Match) -> bool:
    """To be recorded, if the players finish it after any battle that is in hand."""
    game = match.game
    return game.battles + bool(game.table.pot) <= TOO_SHORT and not match.attempts


def record_of(match: Match) -> Record | None:
    """None if the game is unfinished, or was given up almost at once with no answers to keep."""
    outcome, ending, battles = match.game.outcome, match.ending, match.game.battles
    if not (outcome and ending) or (ending == "stopped" and is_too_short(match)):
        return None
    return Record(
        version=2,
        id=match.id,
        deal=match.deal,
        deal_picked=match.deal_picked,
        players=match.setup.players,
        winner=outcome.winner,
        reason=ending,
        battles=battles,
        biggest_war=Story(match.game).biggest_war,
        rules=match.setup.rules,
        attempts=tuple(match.attempts),
    )


def load(folder: Folder) -> list[Record]:
    """Every game that can be read, once each. A bad line costs only that line."""
    try:
        lines = read_lines(folder)
    except OSError as error:  # it may pass, and `add` never writes over what it could not read
        folder.tell(Trouble(FILE.name, troubles.Unreadable(error), "try_later"))
        return []
    good: dict[Record, bytes] = {}
    faults = []
    for number, line in enumerate(lines, start=1):
        try:
            if line.removeprefix(BOM_UTF8).strip():
                good[convert(parse(line), Record, version_1.record)] = line
        except troubles.TooNew as fault:
            folder.leave_alone(FILE, fault)
        except Fault as fault:
            faults.append((number, fault))
    if faults and FILE not in folder.hands_off:
        salvaged = b"".join(line + b"\n" for line in good.values())
        folder.set_aside(FILE, troubles.BadLines(len(faults), *faults[0]), salvaged)
    return list(good)


def add(folder: Folder, record: Record) -> None:
    """Adding a game twice does no harm, so it is safe to try again after a crash.

    Raises a Fault, and changes nothing, if the records are full.
    """
    id, lines = msgspec.json.encode(record.id), read_lines(folder)
    if not any(id in line for line in lines):
        if len(lines) >= MOST_LINES:
            raise troubles.TooLong(MOST_LINES)
        folder.write(FILE, b"\n".join([*lines, msgspec.json.encode(record), b""]))


def read_lines(folder: Folder) -> list[bytes]:
    try:
        lines = folder.read(FILE).splitlines()
        if len(lines) > MOST_LINES:
            raise troubles.TooLong(MOST_LINES)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except Fault as fault:
        folder.set_aside(FILE, fault)
        return []
    return lines
