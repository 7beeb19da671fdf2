"""What a press means, whatever it was pressed on."""

from enum import Enum, auto
from typing import NamedTuple

from war_game.ui.device.window import Point


class Do(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    BACK = auto()
    POINT = auto()
    CLICK = auto()
    TYPE = auto()
    ERASE = auto()
    FLIP = auto()  # for everybody
    KEY = auto()  # one with no fixed meaning, so perhaps a seat's
    PAD_A = auto()  # a pad's A: its holder's seat key at the table, and Enter in a menu
    AUTOPLAY = auto()
    CHOOSE_FOR_ME = auto()
    HINT = auto()
    SKIP = auto()
    FASTER = auto()
    SLOWER = auto()
    FULLSCREEN = auto()
    QUIT = auto()


class Intent(NamedTuple):
    do: Do
    key: int = 0  # its position on the keyboard, as a scancode
    pad: int | None = None  # whose it is: 0 for the first person's, and so on
    at: Point = (0, 0)
    text: str = ""
    held: bool = False  # a repeat, and not a new press
