"""The menu over a paused game."""

from war_game.match import Match
from war_game.storage.records import TOO_SHORT
from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Column, Space, Text
from war_game.ui.kit.routes import Confirm, Go, Route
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
        match = self.match
        label = _("Finish after this battle") if match.game.table.pot else _("Finish now")
        finish = Button("finish", label, self.ask_to_finish, height=BUTTON)
        if match.finishing:
            finish = Button("finish", _("Play on to the end"), self.play_on, height=BUTTON)
        buttons = [
            Button("resume", _("Resume"), Go.BACK, lit=True, height=BUTTON),
            *([] if match.game.outcome else [finish]),
            Button("new_game", _("New game"), Go.NEW_GAME, height=BUTTON),
            Button("options", _("Options"), Go.OPTIONS, height=BUTTON),
            Button("help", _("How to play"), Go.HELP, height=BUTTON),
            Button("title", _("Title screen"), Go.TITLE, height=BUTTON),
            Button("quit", _("Quit"), Go.QUIT, height=BUTTON),
        ]
        return Column(
            [
                Text(_("Paused"), styles.PAUSED, height=64),
                Text(figures.deal(self.match.deal), styles.NOTE, height=32),
                Space(height=15),
                Column(buttons, gap=14, width=360),
                Space(height=15),
            ]
        )

    def ask_to_finish(self) -> Route:
        game = self.match.game
        detail = _("The most cards will win.")
        if game.battles + bool(game.table.pot) <= TOO_SHORT:
            detail = _("The most cards will win, but it is too short to go in the records.")
        return Confirm(_("Finish this game?"), detail, _("Keep playing"), _("Finish"), self.finish)

    def finish(self) -> Route:
        self.match.finishing = True
        return Go.RESUME

    def play_on(self) -> Route:
        self.match.finishing = False
        return Go.RESUME
