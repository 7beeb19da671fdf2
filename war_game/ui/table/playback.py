"""A queue of beats, and how far into the current one the screen has come."""

from collections import deque

from war_game.ui.table import timing
from war_game.ui.table.picture import Beat, Frame, Picture


class Playback:
    def __init__(self, picture: Picture) -> None:
        self.frame = still(picture)
        self.queue: deque[Beat] = deque()

    @property
    def resting(self) -> bool:
        """Whether the current beat is over."""
        return self.frame.elapsed >= self.frame.beat.timing.total

    def advance(self, seconds: float) -> float:
        """Move on within the current beat. Returns the time that it had no use for."""
        before, beat, elapsed = self.frame
        left = beat.timing.total - elapsed
        if left > 0:
            self.frame = Frame(before, beat, min(elapsed + seconds, beat.timing.total))
        return max(seconds - left, 0)

    def next_beat(self) -> Beat:
        beat = self.queue.popleft()
        self.frame = Frame(self.frame.after, beat, 0)
        return beat


def still(picture: Picture) -> Frame:
    return Frame(picture, Beat(picture, timing.AT_ONCE), 0)
