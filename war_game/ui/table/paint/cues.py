"""What the table is waiting for. It changes with a key or the mouse, and so is in no picture."""

from typing import NamedTuple

from war_game.rules import Card
from war_game.ui.kit.pose import Pose


class Cues(NamedTuple):
    statuses: list[str]  # under each name
    awaited: list[int]  # the people whose press the table is waiting for
    chances: tuple[float, ...] | None
    nudge: float | None  # how far the pointing hand is through its tapping, from 0 to 1
    glowing: tuple[Pose, ...] = ()  # piles and prisoners that would answer a question
    chooser: int | None = None  # the seat that is being asked
    pointed: Card | None = None
    hint: str = ""
    typed: str = ""  # of the answer to a sum
