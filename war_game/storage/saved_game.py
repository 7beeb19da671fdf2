"""game.json: a deal and the actions since. Loading plays them again through the rules."""

from typing import Annotated, Literal

import msgspec

from war_game.match import Match
from war_game.setup import LAST_DEAL, Setup
from war_game.storage.folder import MB, File, decode
from war_game.storage.troubles import BadMoves

FILE = File("game.json", limit=20 * MB)
Deal = Annotated[int, msgspec.Meta(ge=0, le=LAST_DEAL)]


class SavedGame(msgspec.Struct):
    version: Literal[1]
    id: str
    deal: Deal
    chosen: bool
    battles: int
    stopped: bool
    setup: Setup
    actions: Annotated[int, msgspec.Meta(ge=0, le=10_000_000)]
    choices: tuple[str, ...]


def encode(match: Match) -> bytes:
    saved = SavedGame(
        version=1,
        id=match.id,
        deal=match.deal,
        chosen=match.chosen,
        battles=match.story.battles,
        stopped=match.stopped,
        setup=match.setup,
        actions=match.actions,
        choices=tuple(match.choices),
    )
    return msgspec.json.encode(saved) + b"\n"


def parse(data: bytes) -> Match:
    saved = decode(data, SavedGame)
    match = Match(saved.setup, saved.deal, saved.chosen, saved.id)
    try:
        match.replay(saved.actions, saved.choices)
        if saved.stopped:
            match.game.stop()
    except ValueError:
        raise BadMoves from None
    if match.game.battles != saved.battles:
        raise BadMoves
    return match
