"""When to point at what the table is waiting for."""

LONG_WAIT, TAPPING = 5.0, 1.5  # seconds: until a nudge comes by itself, and for how long it moves


class Nudge:
    """Comes after a long wait or a stray click, and stays until the table moves on."""

    def __init__(self) -> None:
        self._waited = 0.0

    @property
    def progress(self) -> float | None:
        """Through its tapping, from 0 to 1. None if there is no nudge."""
        return min((self._waited - LONG_WAIT) / TAPPING, 1) if self._waited >= LONG_WAIT else None

    def update(self, seconds: float, waiting: bool) -> None:
        self._waited = self._waited + seconds if waiting else 0

    def give(self) -> None:
        self._waited = LONG_WAIT
