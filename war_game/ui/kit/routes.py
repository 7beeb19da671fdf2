"""Routes: the values by which a scene asks to go somewhere else.

A scene never builds another. It returns a route, and `App.follow` and `screens.build` do the rest.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Literal, NamedTuple

from war_game.family.players import Player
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


class PickPlayer(NamedTuple):
    """Choose who sits in a seat, which may be a new one."""

    seat: int


class WhoIs(NamedTuple):
    """Ask who is meant by a name that has been typed at a seat."""

    seat: int
    name: str


class EditProfile(NamedTuple):
    """Change somebody's profile."""

    person: Player


class PickStart(NamedTuple):
    """Ask where somebody starts in Numbers. `then` is called once they have said."""

    person: Player
    then: Callable[[], None]


class VisitShelf(NamedTuple):
    """Show what somebody has won."""

    person: Player


class Explain(NamedTuple):
    """Show how to play one game."""

    setup: Setup


class Confirm(NamedTuple):
    """Ask before something that cannot be undone. `then` is called if the answer is yes."""

    question: str
    detail: str
    no: str
    yes: str
    then: Callable[[], "Route"]
    destroys: bool = False  # so yes has a bin, and must be held down


class TypeIn(NamedTuple):
    """Have a name or a number typed in, starting from `text`. `then` is called with the result."""

    title: str
    form: Literal["name", "number"]
    text: str
    then: Callable[[str], "Route"]


Route = (
    Go
    | Start
    | Continue
    | Practise
    | PickPlayer
    | WhoIs
    | EditProfile
    | PickStart
    | VisitShelf
    | Explain
    | Confirm
    | TypeIn
)
