"""The "Who is winning?" option: each seat's chance, worked out a little in each frame."""

from dataclasses import replace
from time import perf_counter

from war_game.forecast import Chances
from war_game.rules import View

# The seconds of each frame that go on the chances: until there is a figure, and then to refine it.
FIRST_SLICE, LATER_SLICE = 0.006, 0.003


class Meter:
    """Keeps up to date `shares`, which is each seat's chance of winning, or None at first.

    The old figures stay up while new ones are worked out, unless a war has made nonsense of them.
    """

    def __init__(self) -> None:
        self.shares: tuple[float, ...] | None = None
        self._view: View | None = None
        self._chances: Chances | None = None

    @property
    def working(self) -> bool:
        return bool(self._chances and not self._chances.settled)

    def update(self, view: View | None, last_battle: int | None) -> None:
        """Do a frame's work on the chances in this view.

        `last_battle` is where the clock, if there is one, is expected to stop the game.
        """
        if view and view is not self._view:
            if self._view and wars_fought(view) != wars_fought(self._view):
                self.shares = self._chances = None
            # A forecast with no figure yet is left to finish, or fast play would never get one.
            if not self._chances or self._chances.shares:
                limit = min(filter(None, [view.rules.battle_limit, last_battle]), default=None)
                rules = replace(view.rules, battle_limit=limit)
                self._view, self._chances = view, Chances(view._replace(rules=rules))
        if chances := self._chances:
            first = not chances.shares
            deadline = perf_counter() + (FIRST_SLICE if first else LATER_SLICE)
            while not chances.settled and perf_counter() < deadline:
                chances.work()
            # Only the first figure and the final one are shown, so that it does not flicker.
            if chances.shares and (first or chances.settled):
                self.shares = chances.shares


def wars_fought(view: View) -> int:
    return sum(seat.wars for seat in view.seats)
