"""Whether the game is playing itself, and how fast the table runs."""

from collections.abc import Callable

from war_game.storage.settings import SPEEDS, Settings
from war_game.ui.table.show.timing import TIME_LAPSES


class Autoplay:
    """The state of the toolbar's Autoplay, Choose for me and speed controls.

    Manual play uses the speed in the settings. Autoplay starts at that speed too, but any change
    made during autoplay lasts only until it is switched off.
    """

    def __init__(self, settings: Settings, may_ask: Callable[[], bool], may_choose: bool) -> None:
        self._settings = settings
        self._may_ask = may_ask  # whether any person still in the game can be asked a question
        self._may_choose = may_choose  # false in the court, where a person must win unaided
        self._autoplay_speed: float | None = None
        self.on = False  # the table flips by itself, and stops at people's questions
        self.chooses = False  # autoplay answers those questions too; only true while `on`

    def toggle(self) -> None:
        self.on, self.chooses, self._autoplay_speed = not self.on, False, None

    def toggle_choosing(self) -> None:
        if self.can_choose:
            self.chooses = not self.chooses

    @property
    def can_choose(self) -> bool:
        """Choose for me works only in autoplay, so that a stray key cannot make a choice."""
        return self.on and self._may_choose and self._may_ask()

    @property
    def speeds(self) -> tuple[float, ...]:
        """The available speeds. The fastest are only for a game that never waits for a person."""
        unattended = self.chooses or (self.on and not self._may_ask())
        return SPEEDS + TIME_LAPSES if unattended else SPEEDS

    @property
    def speed(self) -> float:
        return min(self._autoplay_speed or self._settings.speed, self.speeds[-1])

    def next_speed(self, by: int) -> float:
        """The next faster speed if `by` is 1, or slower if it is -1, stopping at either end."""
        speeds = self.speeds
        return speeds[min(max(speeds.index(self.speed) + by, 0), len(speeds) - 1)]

    def change_speed(self, by: int) -> None:
        """Go a step faster or slower. Outside autoplay, this changes the speed in Options."""
        if self.on:
            self._autoplay_speed = self.next_speed(by)
        else:
            self._settings.speed = self.next_speed(by)
