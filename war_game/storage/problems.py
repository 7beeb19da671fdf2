"""What can go wrong with a file, and what is done about it.

The sentences are in English here. `ui.words.file_notices` translates them and joins them up.
"""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from war_game.assets import N_


class FileError(Exception):
    """Why a file or a line cannot be used. In the `sentence`, {what} stands for its name."""

    def __init__(self, sentence: str, **figures: int) -> None:
        self.sentence, self.figures = sentence, figures


class NewerVersionError(FileError):
    """The file must be left exactly as it is, for the version that can read it."""


@dataclass
class BadValueError(FileError):
    keys: list[str]  # the keys with bad values; empty if the whole document is of the wrong kind


@dataclass
class BadLinesError(FileError):
    count: int
    first: int  # the first bad line's number, from 1
    why: FileError  # what is wrong with that line


class Consequence(Enum):
    SET_ASIDE = N_("The original is kept as {file}.")
    SALVAGED = N_("The rest is in use, and the original is kept as {file}.")
    LEFT_ALONE = N_("It is left as it is, and not saved to.")
    READ_LATER = N_("Nothing in it is lost.")
    NOT_SAVED = N_("War is not being saved, but you can play on.")
    NOT_RECORDED = N_("Until it can be, finished games are not recorded.")
    NOT_CLEARED = N_("The records have not been cleared.")
    NO_PROFILE = N_("Some players have no profile, until others are removed.")


class Problem(NamedTuple):
    file: str  # the file's name, or the folder's path if nothing can be written
    error: FileError | OSError
    consequence: Consequence
    kept_as: str = ""  # the new name of a file that was set aside
    family_source: str = ""  # if the family had to come from another file, a sentence that says so
