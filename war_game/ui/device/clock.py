"""Paces the main loop, and lets it sleep while nothing is happening."""

import math

import pygame

FRAME_RATE = 60
# The next three are in milliseconds.
DOZE, WINK = 240, 40  # the longest sleep, and how often it is broken to check for input
# The most time that one frame can count for, besides any sleep in `doze`. The cap means that a
# laptop that wakes up finds the game where it was.
LONGEST_FRAME = 100


class Clock:
    """Measures the time between frames, and holds the loop to FRAME_RATE."""

    def __init__(self) -> None:
        self._clock = pygame.Clock()
        self._dozed = 0

    def tick(self) -> float:
        """Waits until the next frame is due, and returns the seconds since the last."""
        elapsed = min(self._clock.tick(FRAME_RATE), LONGEST_FRAME + self._dozed)
        self._dozed = 0
        return elapsed / 1000

    def doze(self, at_most: float) -> bool:
        """Sleep for DOZE, or `at_most` so many seconds. Returns True if input cut that short.

        pygame's own `event.wait` is not used because it checks for events a thousand times a
        second, which gives the processor no rest.
        """
        longest = min(DOZE, math.ceil(1000 * at_most))
        while wink := min(WINK, longest - self._dozed):
            pygame.time.wait(wink)
            self._dozed += wink
            if pygame.event.peek():
                return True
        return False
