"""records.jsonl: one line for each finished game."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Annotated, Literal, TextIO

import msgspec

from war_game.assets import N_
from war_game.family.players import Player
from war_game.games.presets import Minutes
from war_game.play.earnings import earnings
from war_game.play.match import Match
from war_game.play.result import Ending
from war_game.play.story import Story
from war_game.rules import Rules
from war_game.storage import migrations
from war_game.storage.folder import MB, File, Folder, check_size, convert, parse, too_big
from war_game.storage.problems import BadLinesError, FileError
from war_game.storage.saved_game import Deal

FILE = File("records.jsonl", limit=100 * MB)
MAX_LINES = 250_000
MAX_LINE_BYTES = 1 * MB
Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]


class Record(msgspec.Struct, frozen=True):
    """One finished game: about 600 bytes."""

    version: Literal[4]
    id: str
    deal: Deal
    deal_picked: bool = msgspec.field(name="chosen")
    players: tuple[Player, ...]
    winner: int | None  # the seat that is credited with the win, from 0
    reason: Ending
    battles: Count
    biggest_war: Count  # how many cards were in it
    rules: Rules
    minutes: Minutes | None = None  # the clock, if it was played in rounds
    court: bool = False  # whether it was a rung of the court, whose rivals have no level

    def __post_init__(self) -> None:
        if len(self.players) != self.rules.players:
            raise ValueError("there is not one player for each seat")
        if self.winner not in (None, *range(self.rules.players)):
            raise ValueError("the winner is not one of the players")

    @property
    def identity(self) -> tuple[str, int, int]:
        """A key that is the same for two records of one game, whichever versions wrote them."""
        return self.id, self.deal, self.battles


def record_of(match: Match) -> Record | None:
    """The game's record, if it has earned one."""
    earned, result = earnings(match), match.result
    if not (result and earned.recorded):
        return None
    return Record(
        version=4,
        id=match.id,
        deal=match.deal,
        deal_picked=match.deal_picked,
        players=match.setup.players,
        winner=earned.win,
        reason=result.reason,
        battles=match.rounds.battles,
        biggest_war=Story(*match.rounds.dealt).biggest_war,
        rules=match.setup.rules,
        minutes=match.setup.minutes,
        court=bool(match.setup.court_rival),
    )


def read(folder: Folder) -> Iterator[tuple[bytes, Record | FileError | None]]:
    """Each line, with the result of `parse_line`. Raises FileError if the file is over a limit."""
    check_size(FILE, folder.stamp(FILE).size)
    # Text mode handles every kind of line ending, and Latin-1 keeps the bytes unchanged.
    with (
        suppress(FileNotFoundError, NotADirectoryError),
        folder.open(FILE, encoding="latin-1") as stream,
    ):
        for number, line in enumerate(iter(partial(read_line, stream), "")):
            if number == MAX_LINES:
                raise FileError(N_("{what} is over the limit of {limit} lines."), limit=MAX_LINES)
            text = line.rstrip("\n").encode("latin-1")
            yield text, parse_line(text)


def read_line(stream: TextIO) -> str:
    """The next line. A line that is too long is cut to one character over the limit."""
    line = rest = stream.readline(MAX_LINE_BYTES + 1)
    while rest and not rest.endswith("\n"):
        rest = stream.readline(MAX_LINE_BYTES)
    return line


def parse_line(line: bytes) -> Record | FileError | None:
    """The line's record, or the error that makes it unusable, or None if the line is blank."""
    if len(line) > MAX_LINE_BYTES:
        return too_big(MAX_LINE_BYTES)
    if not line.removeprefix(BOM_UTF8).strip():
        return None
    try:
        return convert(parse(line), Record, migrations.RECORD)
    except FileError as error:
        return error


def remove_bad_lines(folder: Folder) -> None:
    """Remove the lines that cannot be used, and keep the original file beside the new one."""
    good, bad, first = bytearray(), 0, None
    for number, (text, record) in enumerate(read(folder), start=1):
        if isinstance(record, FileError):
            bad, first = bad + 1, first or (number, record)
        elif record:
            good += text + b"\n"
    if first:
        folder.set_aside(FILE, BadLinesError(bad, *first), bytes(good))


def add(folder: Folder, record: Record) -> None:
    folder.append(FILE, msgspec.json.encode(record))
