"""A yes-or-no question, asked before doing something that cannot be undone."""

from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Column, Row, Space, Text
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.routes import Confirm, Go
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.words.language import _


class Ask(Scene):
    overlay = True
    focus = "no"

    def __init__(self, stage: Stage, confirm: Confirm) -> None:
        super().__init__(stage)
        self.confirm = confirm

    def content(self) -> Block:
        confirm = self.confirm
        no = Button("no", confirm.no, Go.BACK, icon="back", key=_("Esc"), lit=True)
        yes = Button("yes", confirm.yes, confirm.then, icon="tick")
        return Column(
            [
                Text(confirm.question, styles.HEADING, height=60),
                Text(confirm.detail, styles.BODY, height=60),
                Space(height=31),
                Row([no, yes], gap=24, width=560, height=56),
                Space(height=31),
            ]
        )
