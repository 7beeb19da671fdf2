"""Asks before something that cannot be undone."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import Canvas, around
from war_game.ui.scenes.scene import Scene
from war_game.ui.widgets import Button, Widget, share

if TYPE_CHECKING:
    from war_game.ui.app import App


class Ask(Scene):
    overlay = True

    def __init__(
        self, app: "App", question: str, detail: str, no: str, yes: str, then: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self.question, self.detail, self.no, self.yes, self.then = question, detail, no, yes, then
        self.focus = no

    def widgets(self) -> list[Widget]:
        left, right = share(around((self.app.canvas.width / 2, 420), 480, 56), (1, 1), gap=24)
        return [
            Button(self.no, left, self.back, "Esc", lit=True),
            Button(self.yes, right, self.agree),
        ]

    def agree(self) -> None:
        self.back()
        self.then()

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.question, (canvas.width / 2, 270), 42, theme.GOLD, "Bold")
        canvas.text(self.detail, (canvas.width / 2, 330), 22, weight="")
