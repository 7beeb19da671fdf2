"""Routes: the values by which a scene asks to go somewhere else.

A route may be the next scene itself. Any other route is a request to `App.follow`, or names a scene
for `screens.build` to make. Naming a scene saves the one that asks from having to import it.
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
    TABLE = auto()  # the routes from here to CORONATION show the store's current match
    RESUME = auto()  # closes every menu that is over the table
    PAUSE = auto()
    RESULT = auto()
    FIGURES = auto()
    REVIEW = auto()
    CORONATION = auto()
    NUMBERS = auto()  # the screen for picking the children who will play Numbers
    NUMBERS_TABLE = auto()  # the three NUMBERS_ routes show the latest game of Numbers
    NUMBERS_PAUSE = auto()
    NUMBERS_RESULT = auto()
    PARENTS = auto()


class Start(NamedTuple):
    """Deal a new game."""

    setup: Setup
    deal: int | None = None  # the deal number, if it is to be a particular one
    confirmed: bool = False  # whether the players have agreed to end their unfinished game


class Continue(NamedTuple):
    """Resume an unfinished game."""

    game: SavedGame


class Practise(NamedTuple):
    """Play on from a position in a finished game."""

    match: Match


class Explain(NamedTuple):
    """Show how to play one game."""

    setup: Setup


class Destination:
    """The base class of `Scene`. It lets `Route` include scenes without a circular import."""


Route = Destination | Go | Start | Continue | Practise | Explain
