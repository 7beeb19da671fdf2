"""Runs through a queue of beats as time passes, and says what to draw and to play just now."""

import math
from collections import deque
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from war_game.ui.table.paint.picture import Frame, Moment, Picture, Timing
from war_game.ui.table.show import timing
from war_game.ui.table.show.sounds import Sound, sounds


class Beat(NamedTuple):
    """One thing that is seen to happen: the picture that it leads to, and how long that takes."""

    picture: Picture
    timing: Timing
    sound: str = ""  # any sound besides those of the cards, which make their own
    moment: Moment = ""
    seat: int | None = None  # where that sound comes from


class Mode(Enum):
    STEADY = auto()  # at the chosen speed
    HURRIED = auto()  # faster, because somebody has pressed during an animation
    TO_WAR = auto()  # skipping to the next war
    TO_END = auto()  # skipping to the end of the game


class Playback:
    """Plays queued beats, and gives the `frame` to draw. It knows nothing of the game.

    Skipping, or any speed too fast for cards to be watched, is a time-lapse: the beats still play,
    unseen and unheard, while the frame is a snapshot of a recent verdict. Whatever the speed, three
    beats are always watched from their start: a question, the end, and the war that a skip was
    heading for. A war's verdict is never hurried.
    """

    def __init__(self, picture: Picture) -> None:
        self._live = snapshot(picture)  # the beat that is playing, whether or not it is seen
        self._queue: deque[Beat] = deque()
        self._sounds: list[Sound] = []  # queued until `take_sounds` finds them due
        self._mode = Mode.STEADY
        self._snapshot: Frame | None = None  # drawn in place of `_live` during a time-lapse
        self._snapshot_age = 0.0

    @property
    def frame(self) -> Frame:
        return self._snapshot or self._live

    @property
    def latest_arrived(self) -> Picture:
        """The last picture whose cards have arrived, though a time-lapse may not be showing it."""
        return self._live.arrived

    @property
    def at_rest(self) -> bool:
        """Whether every beat has been played."""
        return not self._queue and self._live.finished

    @property
    def ending(self) -> bool:
        """Whether the game's last beat, which names the winner, has begun."""
        return self._live.moment == "end"

    @property
    def hurried(self) -> bool:
        return self._mode is Mode.HURRIED

    @property
    def skipping(self) -> bool:
        return self._mode in (Mode.TO_WAR, Mode.TO_END)

    @property
    def skipping_to_end(self) -> bool:
        return self._mode is Mode.TO_END

    @property
    def can_skip(self) -> bool:
        return not (self.ending or self._live.asking)

    @property
    def cannot_hurry(self) -> bool:
        """Whether a war's verdict or a crown is being shown, which no press may hurry."""
        live = self._live
        verdict = live.moment in ("verdict", "steal") and bool(live.after.table.war_round)
        return (verdict or live.moment == "crown") and not live.finished

    def add(self, beats: Iterable[Beat]) -> None:
        self._queue.extend(beats)

    def take_sounds(self, flying: bool) -> list[Sound]:
        """Remove and return the sounds that are now due.

        In reduced motion cards are not `flying`, so they are heard to land at once.
        """
        live = self._live
        now = live.elapsed + (0 if flying else live.timing.flight or live.timing.move)
        due = [sound for sound in self._sounds if sound.at <= now]
        self._sounds = [sound for sound in self._sounds if sound.at > now]
        return due

    def hurry(self) -> None:
        """Play what is queued faster, until `stop_hurrying`."""
        if self._mode is Mode.STEADY and not self.at_rest:
            self._mode = Mode.HURRIED

    def stop_hurrying(self) -> None:
        if self._mode is Mode.HURRIED:
            self._mode = Mode.STEADY

    def toggle_skip(self, to_end: bool) -> None:
        """Skip to the next war or to the end of the game or round, or stop skipping."""
        if self.skipping or not self.can_skip:
            self._mode = Mode.STEADY
        else:
            self._mode = Mode.TO_END if to_end else Mode.TO_WAR

    def start_frame(self, seconds: float, speed: float) -> float:
        """Convert a frame's real seconds into seconds of animation, to be passed to `play`."""
        live, hurried = self._live, self.hurried
        lapse = (self.skipping or speed > timing.FASTEST_ANIMATED) and self.can_skip
        self._snapshot = (self._snapshot or snapshot(live.arrived)) if lapse else None
        self._snapshot_age += seconds
        if self.skipping:
            return math.inf
        if live.asking and not live.finished:
            return seconds * (timing.QUESTION_SLOWDOWN if hurried else 1)
        if lapse:
            return seconds * speed
        if hurried:
            return seconds * timing.HURRIED
        return seconds * (1 if self.ending else min(speed, timing.FASTEST_ANIMATED))

    def play(self, time: float) -> float:
        """Play until the time or the beats run out. Returns the time left."""
        while True:
            live = self._live
            left = live.timing.total - live.elapsed
            if left > 0:
                self._live = live._replace(elapsed=min(live.elapsed + time, live.timing.total))
            if time < left:
                return 0
            time -= left
            if not self._queue:
                return time
            if self._next_beat():
                time = 0

    def _next_beat(self) -> bool:
        """Start the next beat. Returns whether it is one that must be watched from its start."""
        beat = self._queue.popleft()
        self._sounds = [sound._replace(at=0) for sound in self._sounds]  # any left are overdue
        self._live = Frame(self._live.after, beat.picture, beat.timing, beat.moment)
        reached_war = self._mode is Mode.TO_WAR and beat.moment == "war"
        reached_end = self.ending or (self.skipping and beat.moment == "crown")
        must_slow = self.hurried and self.cannot_hurry
        watched = reached_war or reached_end or self._live.asking or (must_slow)
        if watched:
            self._mode, self._snapshot = Mode.STEADY, None
        if not self._snapshot:
            self._sounds += sounds(self._live, beat.sound, beat.seat)
        elif beat.moment == "verdict" and self._snapshot_age >= timing.SNAPSHOT_INTERVAL:
            self._snapshot, self._snapshot_age = snapshot(beat.picture), 0
        return watched


def snapshot(picture: Picture) -> Frame:
    return Frame(picture, picture, timing.AT_ONCE)
