"""Paces the main loop, and lets it sleep while nothing is happening."""

import math

import pygame

FRAME_RATE = 60
MAX_SLEEP_MS, INPUT_POLL_MS = 240, 40  # a sleep checks for input at each poll
# The most time that one frame can count for, besides any `sleep`. The cap means that a laptop that
# wakes up finds the game where it was.
MAX_FRAME_MS = 100


class Clock:
    """Measures the time between frames, and holds the loop to FRAME_RATE."""

    def __init__(self) -> None:
        self._clock = pygame.Clock()
        self._slept = 0

    def tick(self) -> float:
        """Wait until the next frame is due, and return the seconds since the last."""
        elapsed = min(self._clock.tick(FRAME_RATE), MAX_FRAME_MS + self._slept)
        self._slept = 0
        return elapsed / 1000

    def sleep(self, at_most: float) -> bool:
        """Sleep for MAX_SLEEP_MS, or `at_most` seconds. Returns True if input cut that short.

        pygame's own `event.wait` is not used because it checks for events a thousand times a
        second, which gives the processor no rest.
        """
        longest = min(MAX_SLEEP_MS, math.ceil(1000 * at_most))
        while pause := min(INPUT_POLL_MS, longest - self._slept):
            pygame.time.wait(pause)
            self._slept += pause
            if pygame.event.peek():
                return True
        return False
