"""Routes: the values by which a scene asks to go somewhere else.

A route may be the next scene itself. The others are for what `App.follow` must do, and for scenes
that many lead to or that the asker may not import, which `screens.build` makes.
"""

from enum import Enum, auto
from typing import NamedTuple

from war_game.games.setup import Setup
from war_game.play.match import Match
from war_game.storage.saved_game import SavedGame


class Go(Enum):
    BACK = auto()
    QUIT = auto()
    TITLE = auto()
    CHOOSE = auto()
    OUR_RULES = auto()
    COURT = auto()
    RULES = auto()
    MORE_RULES = auto()
    ENDINGS = auto()
    OPTIONS = auto()
    LANGUAGE = auto()
    KEYS = auto()
    RECORDS = auto()
    TABLE = auto()  # this and the next six are all about the store's match in hand
    RESUME = auto()  # back to the table, from however many menus
    PAUSE = auto()
    RESULT = auto()
    FIGURES = auto()
    REVIEW = auto()
    CORONATION = auto()
    NUMBERS = auto()  # the faces, from which its children are picked
    NUMBERS_TABLE = auto()  # this and the next two are about the family's latest game of Numbers
    NUMBERS_PAUSE = auto()
    NUMBERS_RESULT = auto()
    PARENTS = auto()


class Start(NamedTuple):
    """Deal a new game."""

    setup: Setup
    deal: int | None = None  # the deal number, if it is to be a particular one
    sure: bool = False  # the players have agreed to finish their unfinished game


class Continue(NamedTuple):
    """Take up an unfinished game."""

    game: SavedGame


class Practise(NamedTuple):
    """Play on from a position in a finished game."""

    match: Match


class Explain(NamedTuple):
    """Show how to play one game."""

    setup: Setup


class Destination:
    """The base of `Scene`, whose own module depends on this one."""


Route = Destination | Go | Start | Continue | Practise | Explain
