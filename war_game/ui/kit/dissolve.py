"""The short cross-fade from one screen to the next."""

from pygame import SRCALPHA, Surface

from war_game.ui.kit.canvas import Canvas

SECONDS = 0.18


class Dissolve:
    """Fades out the old screen's last frame over the new screen, which can be used at once."""

    def __init__(self) -> None:
        self._old: Surface | None = None
        self._seconds_left = 0.0

    def start(self, surface: Surface) -> None:
        # A copy with an alpha channel is faded several times faster than one without.
        self._old, self._seconds_left = surface.convert(Surface((1, 1), SRCALPHA)), SECONDS

    def update(self, seconds: float) -> bool:
        """Advance the fade. Returns True if the window needs to be drawn again."""
        fading = self._old is not None
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self._old = None
        return fading

    def draw(self, canvas: Canvas) -> None:
        if self._old and self._old.size == canvas.size:
            canvas.cover(self._old, self._seconds_left / SECONDS)
