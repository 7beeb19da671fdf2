"""Messages about the data folder, shown under any scene without stopping play."""

from collections import deque

from war_game.storage.problems import Problem
from war_game.ui.device.window import Point
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import Canvas
from war_game.ui.words.file_notices import notice

SECONDS_SHOWN = 15
FOOTER_HEIGHT = 76  # the height that a notice takes from the scene
MAX_LENGTH = 400  # in characters; a notice may name a path of any length


class Notices:
    """Shows one notice at a time in the canvas's footer. The scene shrinks to make room for it."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque()  # the first is the one being shown
        self._age = 0.0

    @property
    def height(self) -> float:
        return FOOTER_HEIGHT if self.waiting else 0

    def update(self, seconds: float, new: list[Problem]) -> bool:
        """Queue any new problems, and drop an old one. Returns whether that changed anything."""
        self._age += seconds if self.waiting else 0
        self.waiting.extend(displayable(notice(problem)) for problem in new)
        if expired := self._age > SECONDS_SHOWN:
            self._next()
        return expired or bool(new)

    def dismiss(self, at: Point, canvas: Canvas) -> bool:
        """Close the notice if this click is on it."""
        if hit := bool(self.waiting) and canvas.footer.collidepoint(at):
            self._next()
        return hit

    def _next(self) -> None:
        self.waiting.popleft()
        self._age = 0

    def draw(self, canvas: Canvas) -> None:
        if self.waiting:
            rect = canvas.footer.inflate(-24, -8).move(0, -4)
            canvas.box(rect, theme.INK)
            canvas.box(rect, theme.GOLD, outline=2)
            room = rect.inflate(-70, -6).move(-15, 0)
            canvas.paragraph(self.waiting[0], room, styles.NOTE.inked(theme.IVORY), "midleft")
            canvas.text("×", (rect.right - 24, rect.centery - 2), styles.ARROW.inked(theme.IVORY))


def displayable(words: str) -> str:
    """The words cut to length, with a ? for any character that cannot be shown."""
    if len(words) > MAX_LENGTH:
        words = f"{words[: MAX_LENGTH // 2]} … {words[-MAX_LENGTH // 2 :]}"
    return "".join(letter if letter.isprintable() else "?" for letter in words)
