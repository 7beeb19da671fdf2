"""Plays a queue of beats: at a speed, hurried, or as a time-lapse, and waits at each question."""

import math
from collections import deque
from typing import Literal

from war_game.ui.table import timing
from war_game.ui.table.picture import Beat, Frame, Picture, Question


class Playback:
    def __init__(self, picture: Picture) -> None:
        self.live = still(picture)
        self.queue: deque[Beat] = deque()
        self.sounds: list[str] = []  # due, and not yet played
        self.question: Question | None = None  # on show, and waiting for its answer
        self.hurried = False
        self.skipping: Literal["war", "end"] | None = None
        self._opening: Question | None = None  # on its way to being on show
        self._still: Frame | None = None
        self._still_age = 0.0

    @property
    def frame(self) -> Frame:
        """What to draw: the live frame, or in a time-lapse the latest still."""
        return self._still or self.live

    @property
    def at_rest(self) -> bool:
        return not self.queue and self.live.elapsed >= self.live.beat.timing.total

    @property
    def ending(self) -> bool:
        return self.live.beat.moment == "end"

    def time_for(self, seconds: float, speed: float, runs_alone: bool) -> float:
        """How much of the show fits in a frame of so many seconds."""
        fast = self.skipping or (runs_alone and speed > timing.FASTEST_ANIMATED)
        lapse = fast and not (self.ending or self.live.beat.question)
        self._still = (self._still or still(self.live.settled)) if lapse else None
        self._still_age += seconds
        if self.skipping:
            return math.inf
        if self._opening:
            return seconds * (timing.INTERRUPTED if self.hurried else 1)
        if lapse:
            return seconds * speed
        if self.hurried:
            return seconds * timing.HURRIED
        return seconds * (1 if self.ending else min(speed, timing.FASTEST_ANIMATED))

    def play(self, time: float) -> float:
        """Play until the time or the beats run out, or a question opens. Returns the time left."""
        while True:
            before, beat, elapsed = self.live
            left = beat.timing.total - elapsed
            if left > 0:
                self.live = Frame(before, beat, min(elapsed + time, beat.timing.total))
            if time < left:
                return 0
            time -= left
            if self._opening:
                self.question, self._opening, self.hurried = self._opening, None, False
            if self.question or not self.queue:
                return time
            if self._next_beat():
                time = 0

    def _next_beat(self) -> bool:
        """True if it is one that must be watched from its start."""
        beat = self.queue.popleft()
        self.live, self._opening = Frame(self.live.after, beat, 0), beat.question
        watched = beat.question is not None or beat.moment in ("end", self.skipping)
        if watched:
            self.skipping, self._still, self.hurried = None, None, False
        if not self._still:
            self.sounds += filter(None, [beat.sound])
        elif beat.moment == "verdict" and self._still_age >= timing.STILL_EVERY:
            self._still, self._still_age = still(beat.picture), 0
        return watched


def still(picture: Picture) -> Frame:
    return Frame(picture, Beat(picture, timing.AT_ONCE), 0)
