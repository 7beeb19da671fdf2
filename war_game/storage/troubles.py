"""What can go wrong with a file. These are only the facts: the screen puts them into words."""

from dataclasses import dataclass
from typing import Literal, NamedTuple


class Fault(Exception):
    """Why a file, or a line of one, cannot be used."""


class TooNew(Fault):
    """A later version of the game wrote the file."""


class NotUtf8(Fault):
    """The file was saved in another encoding, or is not text."""


class CutShort(Fault):
    """The file ends in the middle of its JSON."""


@dataclass
class Garbled(Fault):
    """The JSON has a syntax error at this place, which is counted from 1."""

    line: int
    column: int


class TooDeep(Fault):
    """The JSON is nested past Python's recursion limit."""


class Incomplete(Fault):
    """The family must be rebuilt from another file, which cannot be opened just now."""


class BadMoves(Fault):
    """The rules do not allow a saved game's moves, or they do not lead where it says."""


@dataclass
class TooBig(Fault):
    megabytes: int


@dataclass
class TooLong(Fault):
    lines: int


@dataclass
class TooManyPeople(Fault):
    people: int


@dataclass
class BadValue(Fault):
    keys: list[str]  # those whose values are bad; none if the whole document is of the wrong kind


@dataclass
class BadLines(Fault):
    count: int
    first: int  # the first bad line's number, from 1
    why: Fault  # what is wrong with that line


@dataclass
class Unreadable(Fault):
    error: OSError


@dataclass
class Unwritable(Fault):
    error: OSError


# What was done about a fault.
Remedy = Literal[
    "set_aside",  # the file was renamed
    "salvaged",  # the original was renamed, and what was good in it is still in use
    "left_alone",  # the file is never written to
    "try_later",  # the records could not be read, and will be tried again
    "play_on",  # nothing is being saved, but the game goes on
    "unrecorded",  # finished games wait in their own files
    "uncleared",  # Clear records did nothing
    "turned_away",  # somebody was given no profile
]
FamilySource = Literal["backup", "rebuilt"]


class Trouble(NamedTuple):
    """A fault, and what was done about it."""

    file: str  # or the folder, if nothing can be written
    fault: Fault
    remedy: Remedy
    kept_as: str = ""  # the new name of a file that was set aside
    family: FamilySource | None = None  # set if the family could not be read from its file
