"""game.json, game-2.json and so on: each holds a deal number and the actions since.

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

LIMIT = 5 * MB
Deal = Annotated[int, msgspec.Meta(ge=0, le=LAST_DEAL)]
SLICE = 200  # how many actions are replayed at a time, which takes about a millisecond
MOST_FLIPS = 27  # the most in one battle, since each takes at least two of the 54 cards
BAD_MOVES = N_("{what} has moves that do not fit its deal.")


class Contents(msgspec.Struct):
    """What is in the file."""

    version: Literal[4]
    id: str  # random; tells this game from any other
    deal: Deal
    deal_picked: bool = msgspec.field(name="chosen")
    battles: int  # how many are finished; the replay must agree
    stopped: bool  # the latest deal was stopped between battles
    setup: Setup
    actions: Annotated[int, msgspec.Meta(ge=0)]  # how many; dealing another round counts as one
    choices: tuple[str, ...]  # those of the actions that were chosen, in order
    finishing: bool = False  # the players have asked to finish after this battle
    order: int = 0  # the greatest is the latest game
    seconds: Annotated[float, msgspec.Meta(ge=0, le=3600)] = 0  # how long any clock has run
    last_battle: int | None = None  # the one that the bell called
    helped: frozenset[int] = frozenset()  # the people's seats that the computer has chosen for
    hinted: frozenset[int] = frozenset()  # the choices that had a hint, by the actions before them
    practice: bool = False  # it was taken up from a review
    first_lead: Annotated[int, msgspec.Meta(ge=0, le=1)] | None = None  # None if the deal decides
    to_the_line: bool = True  # whether its rounds end at three quarters of the cards


def encode(match: Match, order: int) -> bytes:
    contents = Contents(
        version=4,
        id=match.id,
        deal=match.deal,
        deal_picked=match.deal_picked,
        battles=match.rounds.battles,
        stopped=bool(match.game.stopped_by),
        setup=match.setup,
        actions=match.actions,
        choices=tuple(match.choices),
        finishing=match.finishing,
        order=order,
        seconds=round(match.rounds.seconds, 1),
        last_battle=match.rounds.last_battle,
        helped=match.helped,
        hinted=match.hinted,
        practice=match.practice,
        first_lead=match.first_lead,
        to_the_line=match.to_the_line,
    )
    return msgspec.json.encode(contents) + b"\n"


class SavedGame:
    """A match, and the file that it is kept in.

    A very long game takes seconds to replay, so one that has been loaded is not `ready` at first.
    Until `replay_some` has brought it up to date, its match is still back near the deal.
    """

    def __init__(self, file: File, match: Match, order: int = 0) -> None:
        self.file, self.match = file, match
        self.order = order  # the greater, the more lately it was played
        self.retiring = False  # it is over, and has been handed in for the records
        self.recorded = False  # it is in the records, and its file's name is free again
        self.replaced = False  # a new game has taken its place, so it ends as soon as it is ready
        self._loading: Contents | None = None  # what the replay has yet to reach
        self._replay: Iterator[str] = iter(())
        self._written: object = None  # its `_state()` when it was last saved
        self._seconds_written = match.rounds.seconds  # and its clock

    @classmethod
    def load(cls, file: File, data: bytes) -> Self:
        """Raises FileError if the data is not a saved game."""
        it = convert(parse(data), Contents, migrations.GAME)
        if it.actions > len(it.choices) + MOST_FLIPS * (it.battles + 1):
            raise FileError(BAD_MOVES)
        match = Match(**{field.name: getattr(it, field.name) for field in fields(Match)})
        match.rounds.seconds, match.rounds.last_battle = it.seconds, it.last_battle
        game = cls(file, match, it.order)
        game._loading, game._replay = it, match.replay(it.actions, it.choices)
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
        """The figures that the game is won by, or none until it is ready."""
        return self.match.standing if self.ready else []

    @property
    def over(self) -> bool:
        return self.ready and bool(self.match.result)

    def replay_some(self) -> None:
        """Replay a slice of the actions. Raises FileError as soon as they do not fit the deal."""
        goal, match = self._loading, self.match
        assert goal
        try:
            if len(list(islice(self._replay, SLICE))) == SLICE:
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
        """The file's new contents, if the game has changed since they were last taken.

        The clock's running on by up to `clock_slack` seconds does not count as a change.
        """
        seconds = self.match.rounds.seconds
        clock_has_run = seconds - self._seconds_written > clock_slack
        if not self.ready or (self._state() == self._written and not clock_has_run):
            return None
        self._written, self._seconds_written = self._state(), seconds
        return encode(self.match, self.order)

    def _state(self) -> object:
        """Changes whenever there is more than the clock to save. Far quicker than encoding."""
        match = self.match
        ending = match.game.stopped_by, match.finishing, match.rounds.last_battle
        return self.order, match.actions, match.hinted, ending


def files() -> Iterator[File]:
    """Every name that a game can be given."""
    yield File("game.json", LIMIT)
    yield from (File(f"game-{number}.json", LIMIT) for number in count(2))


def files_in(folder: Path) -> list[File]:
    return [next(files()), *(File(path.name, LIMIT) for path in sorted(folder.glob("game-*.json")))]
