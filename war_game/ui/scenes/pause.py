"""The menu over a paused game."""

from typing import TYPE_CHECKING

from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import Canvas, around
from war_game.ui.scenes.help import Help
from war_game.ui.scenes.new_game import NewGame
from war_game.ui.scenes.options import Options
from war_game.ui.scenes.scene import Scene
from war_game.ui.table.dealer import Dealer
from war_game.ui.widgets import Button, Widget, column

if TYPE_CHECKING:
    from war_game.ui.app import App


class Pause(Scene):
    overlay = True
    focus = "Resume"

    def __init__(self, app: "App", dealer: Dealer) -> None:
        super().__init__(app)
        self.dealer = dealer

    def widgets(self) -> list[Widget]:
        app = self.app
        finish = "Play on to the end" if self.dealer.finishing else "Finish after this battle"
        actions = {
            "Resume": self.back,
            finish: self.finish,
            "New game": lambda: app.push(NewGame(app)),
            "Options": lambda: app.push(Options(app)),
            "How to play": lambda: app.push(Help(app)),
            "Title screen": app.go_to_title,
            "Quit": app.quit,
        }
        rects = column(around((app.canvas.width / 2, 210), 360, 52), len(actions), gap=14)
        return [
            Button(label, rect, actions[label], lit=label == "Resume")
            for label, rect in zip(actions, rects, strict=True)
        ]

    def finish(self) -> None:
        self.dealer.finishing = not self.dealer.finishing
        self.back()

    def paint(self, canvas: Canvas) -> None:
        middle = canvas.width / 2
        canvas.text("Paused", (middle, 104), 52, theme.GOLD, "Bold")
        canvas.text(f"Deal {self.dealer.match.deal}", (middle, 152), 19, theme.MUTED, "")
