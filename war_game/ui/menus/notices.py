"""Messages about the data folder, shown over any scene without stopping play."""

from collections import deque

from pygame import FRect

from war_game.storage.troubles import Trouble
from war_game.ui.device.window import Point
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.words.file_notices import notice

SHOWN_FOR = 15  # seconds
LONGEST = 400  # characters in a notice, which may name a folder with a path of any length


class Notices:
    def __init__(self) -> None:
        self.showing: deque[str] = deque()
        self._age = 0.0

    def update(self, seconds: float, new: list[Trouble]) -> bool:
        """Show any new troubles, and drop old ones. Returns whether that changed anything."""
        self.showing.extend(legible(notice(trouble)) for trouble in new)
        self._age = self._age + seconds if self.showing and not new else 0
        if self._age > SHOWN_FOR:
            self.showing.clear()
            return True
        return bool(new)

    def dismiss(self, at: Point, canvas: Canvas) -> bool:
        """Close the notice under a click, if there is one."""
        for place in range(len(self.showing)):
            if spot(place, canvas).collidepoint(at):
                del self.showing[place]
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        for place, words in enumerate(self.showing):
            rect = spot(place, canvas)
            canvas.box(rect, theme.INK)
            canvas.box(rect, theme.GOLD, outline=2)
            room = rect.inflate(-70, -16).move(-15, 0)
            canvas.paragraph(words, room, styles.NOTE.inked(theme.IVORY), "midleft")
            canvas.text("×", (rect.right - 24, rect.centery - 2), styles.ARROW.inked(theme.IVORY))


def spot(place: int, canvas: Canvas) -> FRect:
    return around((canvas.width / 2, 100 + 74 * place), 880, 66)


def legible(words: str) -> str:
    """The words cut to length, with a ? for any character that cannot be shown."""
    if len(words) > LONGEST:
        words = f"{words[: LONGEST // 2]} … {words[-LONGEST // 2 :]}"
    return "".join(letter if letter.isprintable() else "?" for letter in words)
