"""Intents: what a press means, whether it came from a key, the mouse, a finger or a gamepad."""

from enum import Enum, auto
from typing import NamedTuple

from war_game.ui.device.window import Point


class Do(Enum):
    """What an intent asks the game to do."""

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
    COMPOSE = auto()  # an input method's unfinished text, such as the sounds of a Chinese name
    ERASE = auto()
    FLIP = auto()  # flip everybody's cards
    KEY = auto()  # a key with no fixed meaning, which may be a seat's own key
    PAD_A = auto()  # a pad's A button, which is a seat's key at the table and Enter in a menu
    AUTOPLAY = auto()
    CHOOSE_FOR_ME = auto()
    HINT = auto()
    SKIP = auto()
    FASTER = auto()
    SLOWER = auto()
    FULLSCREEN = auto()
    QUIT = auto()


class Intent(NamedTuple):
    """One piece of input: what it asks for, and the details of where it came from."""

    do: Do
    key: int = 0  # the key's position on the keyboard, as a scancode
    pad: int | None = None  # the gamepad's number: 0 for the first person's, and so on
    at: Point = (0, 0)
    text: str = ""
    held: bool = False  # True for a repeat of something held down, False for a new press
