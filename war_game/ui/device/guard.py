"""Keeps a press that was meant for one screen from acting on the next."""

import math
from typing import NamedTuple

from war_game.ui.device.intents import Do, Intent

PRESSES = {Do.CONFIRM, Do.FLIP, Do.KEY, Do.PAD_A, Do.CLICK, Do.BACK}
REACTION_TIME = 0.7  # seconds for which a screen that appears by itself ignores every press


class BurstLimits(NamedTuple):
    gap: float  # the most seconds between two presses of one burst
    drift: float  # the most canvas units between two clicks of one burst


DOUBLE_CLICK = BurstLimits(0.7, 40)  # these apply when the player asked for the new screen
# These looser limits apply when the screen changed by itself. They allow for someone who presses
# once for each battle, and for a child's unsteady hand on the mouse.
STEADY_PLAY = BurstLimits(1.25, 120)


class InputGuard:
    """Ignores the rest of a burst of presses when the screen changes in the middle of it.

    A burst is the same press repeated: a double click, or a key tapped again and again. Any other
    press works at once, so a player who moves quickly through the menus is not slowed down.
    """

    def __init__(self) -> None:
        self._now = 0.0
        self._recent: list[tuple[Intent, float]] = []  # presses, with their times
        self._ignored: list[tuple[Intent, float]] = []
        self._ignore_all_until = 0.0
        self._limits, self._played_by_tapping = DOUBLE_CLICK, False

    def update(self, seconds: float) -> None:
        self._now += seconds

    def new_screen(self, automatic: bool, played_by_tapping: bool) -> None:
        """Ignore the bursts that are under way, until they stop.

        A screen is `automatic` if it appeared by itself. It ignores every press for a moment,
        because nobody can have read it yet.

        A screen is `played_by_tapping` if repeating one press is how it is used. There an ignored
        press does not prolong its burst, so the burst is ignored only briefly.
        """
        # Back may repeat on a screen that was asked for, because pressing Esc twice is how people
        # back out of two screens.
        self._ignored = [press for press in self._recent if automatic or press[0].do is not Do.BACK]
        self._limits = STEADY_PLAY if automatic else DOUBLE_CLICK
        self._played_by_tapping = played_by_tapping
        self._ignore_all_until = self._now + REACTION_TIME * automatic

    def stop_ignoring(self) -> None:
        self._ignored = []

    def allows(self, intent: Intent) -> bool:
        """Whether the intent should be acted on. A press is remembered either way."""
        if intent.do not in PRESSES:
            return True
        press, now = (intent, self._now), self._now
        self._recent = [*(old for old in self._recent if now - old[1] < STEADY_PLAY.gap), press]
        self._ignored = [old for old in self._ignored if now - old[1] < self._limits.gap]
        in_burst = any(self._same(intent, old) for old, _ in self._ignored)
        ignored = in_burst or now < self._ignore_all_until
        if ignored and not self._played_by_tapping:
            self._ignored.append(press)
        return not ignored

    def _same(self, one: Intent, other: Intent) -> bool:
        alike = (one.do, one.key, one.pad) == (other.do, other.key, other.pad)
        return alike and math.dist(one.at, other.at) < self._limits.drift
