"""Keeps a press that was meant for one screen from acting on the next."""

import math
from typing import NamedTuple

from war_game.ui.device.intents import Do, Intent

PRESSES = {Do.CONFIRM, Do.FLIP, Do.KEY, Do.PAD_A, Do.CLICK, Do.BACK}
BLINK = 0.7  # seconds in which nobody can have taken in a screen that came by itself


class Run(NamedTuple):
    """What counts as the same press going on."""

    gap: float  # the most seconds between two
    drift: float  # the most stage units between two clicks


DOUBLE = Run(0.7, 40)
PLAYING = Run(1.25, 120)  # a press for each battle, and a child's hand on the mouse


class Guard:
    """A double click, or a key tapped again and again, is a run of the same press.

    When the screen changes, the runs that were under way are ignored until they stop. Any other
    press works at once, so nobody who knows where they are going is slowed down.
    """

    def __init__(self) -> None:
        self._now = 0.0
        self._recent: list[tuple[Intent, float]] = []  # presses, with their times
        self._ignored: list[tuple[Intent, float]] = []
        self._deaf_until = 0.0
        self._run, self._played_by_tapping = DOUBLE, False

    def wait(self, seconds: float) -> None:
        self._now += seconds

    def new_screen(self, unasked: bool, played_by_tapping: bool) -> None:
        """One that comes `unasked` ignores every press for a moment, as nobody can have seen it.

        On one that is `played_by_tapping`, a run is ignored only briefly.
        """
        # Esc, Esc is how people back out of two screens.
        self._ignored = [press for press in self._recent if unasked or press[0].do is not Do.BACK]
        self._run, self._played_by_tapping = PLAYING if unasked else DOUBLE, played_by_tapping
        self._deaf_until = self._now + BLINK * unasked

    def stand_down(self) -> None:
        """Ignore nothing more, as when a question has been answered and play goes on."""
        self._ignored = []

    def allows(self, intent: Intent) -> bool:
        if intent.do not in PRESSES:
            return True
        press, now = (intent, self._now), self._now
        self._recent = [*(old for old in self._recent if now - old[1] < PLAYING.gap), press]
        self._ignored = [old for old in self._ignored if now - old[1] < self._run.gap]
        ignored = now < self._deaf_until or any(self._same(intent, it) for it, _ in self._ignored)
        if ignored and not self._played_by_tapping:
            self._ignored.append(press)
        return not ignored

    def _same(self, one: Intent, other: Intent) -> bool:
        alike = (one.do, one.key, one.pad) == (other.do, other.key, other.pad)
        return alike and math.dist(one.at, other.at) < self._run.drift
