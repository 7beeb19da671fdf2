"""The menu over a paused game."""

from war_game.play.match import Match
from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Column, Space, Text
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.hold import HOLD_TO_LEAVE
from war_game.ui.kit.routes import Explain, Go, Route
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import OnPress
from war_game.ui.menus.ask import Ask
from war_game.ui.menus.page import BUTTON_HEIGHT
from war_game.ui.words import figures, results
from war_game.ui.words.language import _

ButtonSpec = tuple[str, str, OnPress, str]  # a button's id, label, action and icon


class Pause(Scene):
    overlay = True
    focus = "resume"

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match = match

    def content(self) -> Block:
        match = self.match
        label = _("Finish after this battle") if match.game.table.pot else _("Finish now")
        if match.finishing_resigns:
            label = _("Resign")
        finish = "finish", label, self.ask_to_finish, "flag"
        if match.finishing:
            finish = "finish", _("Play on to the end"), self.play_on, "flag"
        entries: list[ButtonSpec] = [
            ("resume", _("Resume"), Go.BACK, "play"),
            *([] if match.result else [finish]),
            ("choose", _("Choose a game"), Go.CHOOSE, "games"),
            ("options", _("Options"), Go.OPTIONS, "gear"),
            ("help", _("How to play"), Explain(match.setup), "help"),
            ("title", _("Title screen"), Go.TITLE, "home"),
            ("quit", _("Quit"), Go.QUIT, "power"),
        ]
        # With its number, a game of the court could be rehearsed elsewhere and then continued.
        is_secret = match.setup.court_rival and not (match.deal_picked or match.practice)
        return pause_menu(entries, "" if is_secret else figures.deal(match.deal))

    def ask_to_finish(self) -> Route:
        question, yes = _("Finish this game?"), _("Finish")
        if self.match.finishing_resigns:
            question, yes = _("Resign this game?"), _("Resign")
        detail = results.finish_warning(self.match)
        return Ask(self.stage, question, detail, _("Keep playing"), yes, self.finish)

    def finish(self) -> Route:
        self.match.finishing = True
        return Go.RESUME

    def play_on(self) -> Route:
        self.match.finishing = False
        return Go.RESUME


def pause_menu(entries: list[ButtonSpec], note: str = "") -> Block:
    buttons = []
    for id, label, action, icon in entries:
        hold, lit = HOLD_TO_LEAVE * (action is Go.QUIT), id == "resume"
        buttons.append(Button(id, label, action, hold, icon=icon, lit=lit, height=BUTTON_HEIGHT))
    return Column(
        [
            Text(_("Paused"), styles.PAUSED, height=64),
            Text(note, styles.NOTE, height=32),
            Space(height=15),
            Column(buttons, gap=14, width=380),
            Space(height=15),
        ]
    )
