"""Keeps a press that was meant for one screen from acting on the next."""

import math

from war_game.ui.device.intents import Do, Intent

PRESSES = {Do.CONFIRM, Do.FLIP, Do.KEY, Do.MINE, Do.CLICK, Do.BACK}
QUIET = 0.7  # seconds without a press, after which the next is taken to be meant
NEAR = 40  # stage units within which two clicks are in the same place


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
        self._tapped_on = False

    def wait(self, seconds: float) -> None:
        self._now += seconds

    def new_screen(self, unasked: bool, tapped_on: bool) -> None:
        """One that comes `unasked` ignores every press for a moment, as nobody can have seen it.

        On one that is `tapped_on`, tapping is how people play, so a run is ignored only briefly.
        """
        # Esc, Esc is how people back out of two screens.
        self._ignored = [press for press in self._recent if unasked or press[0].do is not Do.BACK]
        self._deaf_until, self._tapped_on = self._now + QUIET * unasked, tapped_on

    def allows(self, intent: Intent) -> bool:
        if intent.do not in PRESSES:
            return True
        press, since = (intent, self._now), self._now - QUIET
        self._recent = [*(other for other in self._recent if other[1] > since), press]
        self._ignored = [other for other in self._ignored if other[1] > since]
        ignored = self._now < self._deaf_until or any(same(intent, it) for it, _ in self._ignored)
        if ignored and not self._tapped_on:
            self._ignored.append(press)
        return not ignored


def same(one: Intent, other: Intent) -> bool:
    alike = (one.do, one.key, one.pad) == (other.do, other.key, other.pad)
    return alike and math.dist(one.at, other.at) < NEAR
