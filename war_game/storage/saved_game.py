"""game.json, game-2.json and so on: a deal and the actions since.

Loading plays them again through the rules.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from war_game.match import Attempt, Match
from war_game.rules.decisions import FLIP
from war_game.setup import LAST_DEAL, Setup
from war_game.storage import version_1
from war_game.storage.folder import MB, File, convert, parse
from war_game.storage.troubles import BadMoves

LIMIT = 20 * MB
Deal = Annotated[int, msgspec.Meta(ge=0, le=LAST_DEAL)]
SLICE = 200  # actions; about a millisecond
MOST_FLIPS = 27  # in one battle: each takes a card from at least two players, out of 54


class SavedGame(msgspec.Struct):
    version: Literal[2]
    id: str
    deal: Deal
    deal_picked: bool = msgspec.field(name="chosen")
    battles: int
    stopped: bool
    setup: Setup
    actions: Annotated[int, msgspec.Meta(ge=0)]
    choices: tuple[str, ...]
    finishing: bool = False
    order: int = 0  # the greater, the more lately it was played
    seconds: Annotated[float, msgspec.Meta(ge=0, le=3600)] = 0
    last_battle: int | None = None
    attempts: list[Attempt] = []


def encode(match: Match, order: int) -> bytes:
    saved = SavedGame(
        version=2,
        id=match.id,
        deal=match.deal,
        deal_picked=match.deal_picked,
        battles=match.game.battles,
        stopped=match.stopped,
        setup=match.setup,
        actions=match.actions,
        choices=tuple(match.choices),
        finishing=match.finishing,
        order=order,
        seconds=round(match.seconds, 1),
        last_battle=match.last_battle,
        attempts=match.attempts,
    )
    return msgspec.json.encode(saved) + b"\n"


class Replay:
    """Plays a saved game again, a slice at a time, because a very long one takes seconds."""

    def __init__(self, data: bytes) -> None:
        self.saved = saved = convert(parse(data), SavedGame, version_1.game)
        if saved.actions > len(saved.choices) + MOST_FLIPS * (saved.battles + 1):
            raise BadMoves
        if any(attempt.seat not in range(saved.setup.rules.players) for attempt in saved.attempts):
            raise BadMoves
        self._match = Match(
            saved.setup,
            saved.deal,
            saved.deal_picked,
            saved.id,
            saved.finishing,
            saved.seconds,
            saved.last_battle,
            saved.attempts,
        )
        self._choices = iter(saved.choices)

    @property
    def progress(self) -> float:
        return self._match.actions / max(self.saved.actions, 1)

    def work(self) -> Match | None:
        """The match, once it has caught up. Raises BadMoves as soon as they do not fit."""
        saved, match, game = self.saved, self._match, self._match.game
        try:
            for left in range(saved.actions - match.actions, 0, -1)[:SLICE]:
                decision = game.decision
                action = next(self._choices, "") if decision and decision.seat is not None else FLIP
                if left > 1:
                    match.play_unwatched(action)
                else:
                    match.play(action)  # which the table will show again
            if match.actions < saved.actions and game.battles <= saved.battles:
                return None
            if saved.stopped:
                game.stop()
        except ValueError:
            raise BadMoves from None
        if (game.battles, len(match.choices)) != (saved.battles, len(saved.choices)):
            raise BadMoves
        return match


@dataclass(eq=False)
class Kept:
    """A game with a file of its own. One that was loaded is a `Replay` until it has caught up."""

    file: File
    game: Match | Replay
    order: int
    written: object = None  # its `progress` when it was last saved
    recorded: bool = False  # it is over and its file has gone, so the name is free again

    @property
    def setup(self) -> Setup:
        return self.game.setup if isinstance(self.game, Match) else self.game.saved.setup

    @property
    def battles(self) -> int:
        return self.game.game.battles if isinstance(self.game, Match) else self.game.saved.battles

    @property
    def counts(self) -> list[int]:
        """The figure by each face at the table. Empty until it has been replayed."""
        if isinstance(self.game, Replay):
            return []
        seats, one_pass = self.game.game.table.seats, self.setup.rules.one_pass
        return [len(seat.won) if one_pass else seat.cards + len(seat.laid) for seat in seats]

    @property
    def over(self) -> bool:
        return (
            isinstance(self.game, Match) and bool(self.game.game.outcome) and not self.game.quizzing
        )

    @property
    def progress(self) -> object:
        """Changes whenever there is something new to save."""
        if isinstance(match := self.game, Match):
            clock = int(match.seconds), match.last_battle
            return self.order, match.actions, self.over, match.finishing, clock, match.attempts
        return None


def files() -> Iterator[File]:
    """Every name that a game can be given."""
    yield File("game.json", LIMIT)
    yield from (File(f"game-{number}.json", LIMIT) for number in count(2))


def files_in(folder: Path) -> list[File]:
    return [next(files()), *(File(path.name, LIMIT) for path in sorted(folder.glob("game-*.json")))]
