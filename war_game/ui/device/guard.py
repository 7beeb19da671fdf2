"""Keeps a press that was meant for one screen from acting on the next."""

import math
from typing import NamedTuple

from war_game.ui.device.intents import Do, Intent

PRESSES = {Do.CONFIRM, Do.FLIP, Do.KEY, Do.PAD_A, Do.CLICK, Do.BACK}
BLINK = 0.7  # seconds for which a screen that appears by itself ignores every press


class Run(NamedTuple):
    """How close two like presses must be, in time and place, for the second to continue a run."""

    gap: float  # the most seconds between two presses
    drift: float  # the most stage units between two clicks


# The limits of a double click, which apply when the player asked for the new screen.
DOUBLE = Run(0.7, 40)
# The looser limits that apply when the screen changed by itself. They allow for someone who presses
# once for each battle, and for a child's unsteady hand on the mouse.
PLAYING = Run(1.25, 120)


class Guard:
    """Ignores the rest of a run of presses when the screen changes in the middle of it.

    A run is the same press repeated: a double click, or a key tapped again and again. The runs that
    were under way at the change are ignored until they stop. Any other press works at once, so
    nobody who knows where they are going is slowed down.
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
        """Note that the screen has changed, and start ignoring the runs that are under way.

        A screen is `unasked` if it appeared by itself. It ignores every press for a moment, because
        nobody can have taken it in yet.

        A screen is `played_by_tapping` if repeating one press is how it is used. There an ignored
        press does not prolong its run, so the run is ignored only briefly.
        """
        # Back may repeat on a screen that was asked for, because pressing Esc twice is how people
        # back out of two screens.
        self._ignored = [press for press in self._recent if unasked or press[0].do is not Do.BACK]
        self._run, self._played_by_tapping = PLAYING if unasked else DOUBLE, played_by_tapping
        self._deaf_until = self._now + BLINK * unasked

    def stand_down(self) -> None:
        """Stop ignoring any run, as when a question has been answered and play goes on."""
        self._ignored = []

    def allows(self, intent: Intent) -> bool:
        """Whether the intent should be acted on. A press is remembered either way."""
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
