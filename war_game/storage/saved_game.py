"""game.json, game-2.json and so on: each holds a deal number and the actions played since.

A file holds no cards. Loading it deals again and replays the actions through the rules.
"""

from collections.abc import Iterator
from dataclasses import fields
from itertools import count, islice
from pathlib import Path
from typing import Annotated, Literal, Self

import msgspec

from war_game.assets import N_
from war_game.games.setup import LAST_DEAL, Setup
from war_game.play.match import Match
from war_game.storage import migrations
from war_game.storage.folder import MB, File, convert, parse
from war_game.storage.problems import FileError

MAX_BYTES = 5 * MB
Deal = Annotated[int, msgspec.Meta(ge=0, le=LAST_DEAL)]
REPLAY_BATCH = 200  # replaying this many actions takes about a millisecond
MAX_FLIPS_PER_BATTLE = 54  # each flip takes at least one card
MATCH_FIELDS = [field.name for field in fields(Match)]  # each is saved just as it is
BAD_MOVES = N_("{what} has moves that do not fit its deal.")


class Contents(msgspec.Struct):
    """What is in the file. A field with no comment here is explained in `Match` or `Rounds`."""

    version: Literal[4]
    id: str  # a random id that tells this game from any other
    deal: Deal
    deal_picked: bool = msgspec.field(name="chosen")
    battles: int  # how many battles are finished; the replay must agree
    stopped: bool  # whether the latest round was stopped between battles
    setup: Setup
    actions: Annotated[int, msgspec.Meta(ge=0)]
    choices: tuple[str, ...]
    finishing: bool = False
    order: int = 0  # the game with the greatest order was played last
    seconds: Annotated[float, msgspec.Meta(ge=0, le=3600)] = 0
    last_battle: int | None = None
    helped: frozenset[int] = frozenset()
    hinted: frozenset[int] = frozenset()
    practice: bool = False
    first_lead: Annotated[int, msgspec.Meta(ge=0, le=1)] | None = None
    to_the_line: bool = True


def encode(match: Match, order: int) -> bytes:
    contents = Contents(
        version=4,
        battles=match.rounds.battles,
        stopped=bool(match.game.stopped_by),
        actions=match.actions,
        choices=tuple(match.choices),
        order=order,
        seconds=round(match.rounds.seconds, 1),
        last_battle=match.rounds.last_battle,
        **{name: getattr(match, name) for name in MATCH_FIELDS},
    )
    return msgspec.json.encode(contents) + b"\n"


class SavedGame:
    """A match, and the file that it is kept in.

    A very long game takes seconds to replay, so one that has been loaded is not `ready` at first.
    Until `replay_some` has brought it up to date, its match is still back near the deal.
    """

    def __init__(self, file: File, match: Match, order: int = 0) -> None:
        self.file, self.match = file, match
        self.order = order  # the game with the greatest order was played last
        self.queued_for_records = False
        self.recorded = False  # once the game is in the records, its file's name is free again
        self.replaced = False  # a game that a new one has replaced is ended once it is ready
        self._loading: Contents | None = None  # the file's contents, until the replay is done
        self._replay: Iterator[str] = iter(())
        self._written: object = None  # the game's `_state()` when it was last saved
        self._seconds_written = match.rounds.seconds

    @classmethod
    def load(cls, file: File, data: bytes) -> Self:
        """The game in a file, not yet replayed. Raises FileError if the data is not a game."""
        saved = convert(parse(data), Contents, migrations.GAME)
        if saved.actions > len(saved.choices) + MAX_FLIPS_PER_BATTLE * (saved.battles + 1):
            raise FileError(BAD_MOVES)
        match = Match(**{name: getattr(saved, name) for name in MATCH_FIELDS})
        match.rounds.seconds, match.rounds.last_battle = saved.seconds, saved.last_battle
        game = cls(file, match, saved.order)
        game._loading, game._replay = saved, match.replay(saved.actions, saved.choices)
        return game

    @property
    def setup(self) -> Setup:
        return self.match.setup

    @property
    def ready(self) -> bool:
        return self._loading is None

    @property
    def progress(self) -> float:
        """How far the replay has got, from 0 to 1."""
        return self.match.actions / max(self._loading.actions, 1) if self._loading else 1

    @property
    def battles(self) -> int:
        return self._loading.battles if self._loading else self.match.rounds.battles

    @property
    def begun(self) -> bool:
        return self._loading.actions > 0 if self._loading else self.match.begun

    @property
    def scores(self) -> list[int]:
        """The match's `totals`, or an empty list until the game is ready."""
        return self.match.totals if self.ready else []

    @property
    def over(self) -> bool:
        return self.ready and bool(self.match.result)

    def replay_some(self) -> None:
        """Replay the next few actions. Raises FileError as soon as they do not fit the deal."""
        goal, match = self._loading, self.match
        assert goal
        try:
            if len(list(islice(self._replay, REPLAY_BATCH))) == REPLAY_BATCH:
                if match.rounds.battles > goal.battles:
                    raise FileError(BAD_MOVES)
                return
            if goal.stopped:
                match.stop()
        except ValueError:
            raise FileError(BAD_MOVES) from None
        if (match.rounds.battles, len(match.choices)) != (goal.battles, len(goal.choices)):
            raise FileError(BAD_MOVES)
        self._loading = None
        if self.order == goal.order:
            self._written = self._state()

    def take_changes(self, clock_slack: float) -> bytes | None:
        """The file's new contents, or None if the game has not changed since the last call.

        Up to `clock_slack` more seconds on the clock do not count as a change.
        """
        seconds = self.match.rounds.seconds
        clock_has_run = seconds - self._seconds_written > clock_slack
        if not self.ready or (self._state() == self._written and not clock_has_run):
            return None
        self._written, self._seconds_written = self._state(), seconds
        return encode(self.match, self.order)

    def _state(self) -> object:
        """A value that changes when anything but the clock needs saving. Quicker than encoding."""
        match = self.match
        ending = match.game.stopped_by, match.finishing, match.rounds.last_battle
        return self.order, match.actions, match.hinted, ending


def files() -> Iterator[File]:
    """Every name that a game can be given."""
    yield File("game.json", MAX_BYTES)
    yield from (File(f"game-{number}.json", MAX_BYTES) for number in count(2))


def files_in(folder: Path) -> list[File]:
    return [
        next(files()),
        *(File(path.name, MAX_BYTES) for path in sorted(folder.glob("game-*.json"))),
    ]
