"""The menu over a paused game."""

from war_game.match import Match
from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Column, Space, Text
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Button
from war_game.ui.menus.page import BUTTON
from war_game.ui.words import figures
from war_game.ui.words.language import _


class Pause(Scene):
    overlay = True
    focus = "resume"

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match = match

    def content(self) -> Block:
        finish = _("Play on to the end") if self.match.finishing else _("Finish after this battle")
        buttons = [
            Button("resume", _("Resume"), Go.BACK, lit=True, height=BUTTON),
            Button("finish", finish, self.finish, height=BUTTON),
            Button("new_game", _("New game"), Go.NEW_GAME, height=BUTTON),
            Button("options", _("Options"), Go.OPTIONS, height=BUTTON),
            Button("help", _("How to play"), Go.HELP, height=BUTTON),
            Button("title", _("Title screen"), Go.TITLE, height=BUTTON),
            Button("quit", _("Quit"), Go.QUIT, height=BUTTON),
        ]
        return Column(
            [
                Text(_("Paused"), styles.HEADING.sized(52), height=64),
                Text(figures.deal(self.match.deal), styles.NOTE.sized(19), height=32),
                Space(height=15),
                Column(buttons, gap=14, width=360),
                Space(height=15),
            ]
        )

    def finish(self) -> Route:
        self.match.finishing = not self.match.finishing
        return Go.BACK
