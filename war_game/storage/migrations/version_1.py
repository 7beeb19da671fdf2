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
from war_game.family.players import ANIMALS, COURT, Family, Player, printable, rival
from war_game.rules import Rules
from war_game.storage.folder import Document

# Version 1's records do not say which level "Computer" had, and it was none of the rivals.
COMPUTER = Player("computer", COURT[0], "Computer")


class Seat(msgspec.Struct, frozen=True):
    name: str = ""
    computer: bool = False
    level: Level = "normal"


class Setup(msgspec.Struct, frozen=True):
    rules: Rules = Rules()
    # Four, whether or not the rules had seats for them.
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
        for seat, player in zip(seats, named(map(shown_name, seats, count(1))), strict=True)
    ]
    return old | {"setup": old.get("setup", {}) | {"players": msgspec.to_builtins(players)}}


def settings(old: Document) -> Document:
    """Make the family too. Every typed name gets a profile, even a computer's or a spare one."""
    typed = [printable(seat.name) for seat in msgspec.convert(old, WithSetup).setup.players]
    family = Family()
    family.welcome(map(person, filter(None, typed)))
    return {"family": msgspec.to_builtins(family)} | game(old)


def record(old: Document) -> Document:
    return old | {"players": msgspec.to_builtins(named(msgspec.convert(old, WithNames).names))}


def shown_name(seat: Seat, number: int) -> str:
    """The seat's name as version 1 recorded it, unless a person had the computer's name."""
    name = printable(seat.name)
    if seat.computer:
        return name or COMPUTER.name
    return name if name and person(name) != COMPUTER else f"Player {number}"


def named(names: Iterable[str]) -> list[Player]:
    """The players of one game. Two with the same name there were two people."""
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
