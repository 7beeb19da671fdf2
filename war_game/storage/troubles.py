"""What can go wrong with a file. These are only the facts: the screen puts them into words."""

from dataclasses import dataclass
from typing import Literal, NamedTuple


class Fault(Exception):
    """Why a file, or a line of one, cannot be used."""


class TooNew(Fault):
    """A later version of the game wrote it."""


class NotUtf8(Fault):
    pass


class NotJson(Fault):
    pass


class TooDeep(Fault):
    pass


class BadMoves(Fault):
    """The rules do not allow a saved game's moves, or they do not lead where it says."""


@dataclass
class TooBig(Fault):
    megabytes: int


@dataclass
class TooLong(Fault):
    lines: int


@dataclass
class BadValue(Fault):
    keys: list[str]  # none, if the whole thing is of the wrong kind


@dataclass
class BadLines(Fault):
    count: int
    first: int  # its number, from 1
    why: Fault  # of the first


@dataclass
class Unreadable(Fault):
    error: OSError


@dataclass
class Unwritable(Fault):
    error: OSError


Remedy = Literal[
    "set_aside",  # under another name
    "salvaged",  # the same, and what was good in it is still in use
    "left_alone",
    "try_later",
    "play_on",
    "unrecorded",
    "uncleared",
]


class Trouble(NamedTuple):
    """A fault, and what was done about it."""

    file: str  # or the folder, if nothing can be written
    fault: Fault
    remedy: Remedy
    kept_as: str = ""  # the new name of a file that was set aside
