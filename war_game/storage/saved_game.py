"""game.json: a deal and the actions since. Loading plays them again through the rules."""

from typing import Annotated, Literal

import msgspec

from war_game.match import Match
from war_game.rules.decisions import FLIP
from war_game.setup import LAST_DEAL, Setup
from war_game.storage.folder import MB, File, decode
from war_game.storage.troubles import BadMoves

FILE = File("game.json", limit=20 * MB)
Deal = Annotated[int, msgspec.Meta(ge=0, le=LAST_DEAL)]
SLICE = 200  # actions; about a millisecond
MOST_FLIPS = 27  # in one battle: each takes a card from at least two players, out of 54


class SavedGame(msgspec.Struct):
    version: Literal[1]
    id: str
    deal: Deal
    chosen: bool
    battles: int
    stopped: bool
    setup: Setup
    actions: Annotated[int, msgspec.Meta(ge=0)]
    choices: tuple[str, ...]
    finishing: bool = False


def encode(match: Match) -> bytes:
    saved = SavedGame(
        version=1,
        id=match.id,
        deal=match.deal,
        chosen=match.chosen,
        battles=match.game.battles,
        stopped=match.stopped,
        setup=match.setup,
        actions=match.actions,
        choices=tuple(match.choices),
        finishing=match.finishing,
    )
    return msgspec.json.encode(saved) + b"\n"


class Replay:
    """Plays a saved game again, a slice at a time, because a very long one takes seconds."""

    def __init__(self, data: bytes) -> None:
        self.saved = saved = decode(data, SavedGame)
        if saved.actions > len(saved.choices) + MOST_FLIPS * (saved.battles + 1):
            raise BadMoves
        self._match = Match(saved.setup, saved.deal, saved.chosen, saved.id, saved.finishing)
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
