"""Runs forecasts a little in each frame, so that nothing stutters."""

from time import perf_counter

from war_game.forecast import Chances, Length
from war_game.rules import View


def work_on(forecast: Chances | Length, seconds: float) -> None:
    deadline = perf_counter() + seconds
    while not forecast.settled and perf_counter() < deadline:
        forecast.work()


class Meter:
    """Each seat's chance of winning. The last figure stays up until there is a newer one."""

    def __init__(self) -> None:
        self.shares: tuple[float, ...] | None = None
        self._view: View | None = None
        self._chances: Chances | None = None
        self._figured: Chances | None = None  # where `shares` came from

    def update(self, view: View | None) -> bool:
        """Work towards the chances in this view. True if the figures have changed."""
        chances, shown = self._chances, self.shares
        if view and view is not self._view and (chances is None or chances.shares):
            self._view = view
            chances = self._chances = Chances(view)
        if chances:
            work_on(chances, 0.003)
            if chances.shares and (chances.settled or self._figured is not chances):
                self.shares, self._figured = chances.shares, chances  # a first and a last figure
        return self.shares != shown
