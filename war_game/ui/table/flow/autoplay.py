"""How the game is being driven, and how fast."""

from collections.abc import Callable
from enum import Enum, auto

from war_game.storage.settings import SPEEDS, Settings
from war_game.ui.table.show.timing import TIME_LAPSES


class Drive(Enum):
    BY_HAND = auto()
    AUTOPLAY = auto()  # flips by itself, and stops at people's questions
    DELEGATED = auto()  # answers them too


class Autoplay:
    """Play by hand has the speed in the settings.

    An autoplay starts at that speed, but whatever is then changed is its own, and ends with it.
    """

    def __init__(self, settings: Settings, asks: Callable[[], bool]) -> None:
        self._settings = settings
        self._asks = asks  # whether the game has questions for anybody
        self._own_speed: float | None = None
        self.drive = Drive.BY_HAND

    @property
    def speeds(self) -> tuple[float, ...]:
        """Only a game that runs by itself can be a time-lapse."""
        alone = self.drive is Drive.DELEGATED or (self.drive is Drive.AUTOPLAY and not self._asks())
        return SPEEDS + TIME_LAPSES if alone else SPEEDS

    @property
    def speed(self) -> float:
        return min(self._own_speed or self._settings.speed, self.speeds[-1])

    def next_speed(self, by: int) -> float:
        speeds = self.speeds
        return speeds[min(max(speeds.index(self.speed) + by, 0), len(speeds) - 1)]

    def change_speed(self, by: int) -> None:
        if self.drive is Drive.BY_HAND:
            self._settings.speed = self.next_speed(by)
        else:
            self._own_speed = self.next_speed(by)

    def start_autoplay(self) -> None:
        if self.drive is Drive.BY_HAND:
            self.drive = Drive.AUTOPLAY

    def toggle_autoplay(self) -> None:
        self.drive = Drive.AUTOPLAY if self.drive is Drive.BY_HAND else Drive.BY_HAND
        self._own_speed = None

    def toggle_delegation(self) -> None:
        """Only in autoplay, so that no stray key gives a person's choices away."""
        if self._asks() and self.drive is not Drive.BY_HAND:
            self.drive = Drive.AUTOPLAY if self.drive is Drive.DELEGATED else Drive.DELEGATED
