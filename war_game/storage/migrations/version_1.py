"""The migration from format version 1, in which a player was only a name, to version 2.

A person's id is made from their name alone. So each file, and each line of the records, migrates
by itself as it is read, and they all agree however many of them a crash left in the old format.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Annotated

import msgspec

from war_game.computer import Level
from war_game.family.players import ANIMALS, COURT, Family, Player, clean_name, rival
from war_game.rules import Rules
from war_game.storage.folder import Document

# Version 1's "Computer" was none of the rivals, and its records do not say which level it had.
COMPUTER = Player("computer", COURT[0], "Computer")


class Seat(msgspec.Struct, frozen=True):
    name: str = ""
    computer: bool = False
    level: Level = "normal"


class Setup(msgspec.Struct, frozen=True):
    rules: Rules = Rules()
    # Version 1 kept up to four players, even if the rules had fewer seats.
    players: Annotated[tuple[Seat, ...], msgspec.Meta(max_length=4)] = (Seat(),)


class WithSetup(msgspec.Struct):
    setup: Setup = Setup()


class WithNames(msgspec.Struct):
    names: Annotated[tuple[str, ...], msgspec.Meta(max_length=4)]


def game(old: Document) -> Document:
    setup = msgspec.convert(old, WithSetup).setup
    seats, rivals = setup.players[: setup.rules.players], iter(COURT)
    players = [
        rival(next(rivals), seat.level) if seat.computer else player
        for seat, player in zip(seats, players_named(map(shown_name, seats, count(1))), strict=True)
    ]
    return old | {"setup": old.get("setup", {}) | {"players": msgspec.to_builtins(players)}}


def settings(old: Document) -> Document:
    """Migrate the set-up, and make a profile for every typed name, even an unused seat's."""
    typed = [clean_name(seat.name) for seat in msgspec.convert(old, WithSetup).setup.players]
    family = Family()
    family.add_profiles(map(person, filter(None, typed)))
    return {"family": msgspec.to_builtins(family)} | game(old)


def record(old: Document) -> Document:
    return old | {
        "players": msgspec.to_builtins(players_named(msgspec.convert(old, WithNames).names))
    }


def shown_name(seat: Seat, number: int) -> str:
    """The seat's name as version 1 recorded it. A person named "Computer" becomes "Player N"."""
    name = clean_name(seat.name)
    if seat.computer:
        return name or COMPUTER.name
    return name if name and person(name) != COMPUTER else f"Player {number}"


def players_named(names: Iterable[str]) -> list[Player]:
    """The players of one game. A name that is there twice belongs to two different people."""
    players: list[Player] = []
    for name in names:
        choices = map(person, (name, f"{name} 2", f"{name} 3", f"{name} 4"))
        taken = [player.id for player in players if player != COMPUTER]
        players.append(next((choice for choice in choices if choice.id not in taken), COMPUTER))
    return players


@lru_cache
def person(name: str) -> Player:
    """The player of this name. Case, spacing and how accents were typed make no difference."""
    if re.fullmatch("Computer( [234])?", name):
        return COMPUTER
    key = "".join(unicodedata.normalize("NFKD", name).casefold().split())
    face = next((animal for animal in ANIMALS if animal == key), ANIMALS[-1])
    return Player(f"name:{unicodedata.normalize('NFC', key)}", face, " ".join(name.split()))
