"""What the table is waiting for. It changes with a key or the mouse, and so is in no picture."""

from typing import NamedTuple

from war_game.rules import Card
from war_game.ui.kit.pose import Pose


class Cues(NamedTuple):
    statuses: list[str]  # under each name
    glowing: list[Pose]  # piles and prisoners that would answer a press
    chances: tuple[float, ...] | None
    chooser: int | None = None  # the seat that is being asked
    pointed: Card | None = None
    hint: str = ""
