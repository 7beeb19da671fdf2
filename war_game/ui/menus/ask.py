"""A yes-or-no question, asked before doing something that cannot be undone."""

from collections.abc import Callable
from dataclasses import dataclass

from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Icon, Paragraph, Row, Space, Text
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.hold import HOLD_TO_DELETE, HOLD_TO_LEAVE
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.scene import Scene
from war_game.ui.words.language import _


@dataclass(eq=False)
class Ask(Scene):
    """Yes must be held down, and for longer if it would destroy something."""

    question: str
    detail: str
    no: str
    yes: str
    then: Callable[[], Route]  # called if the answer is yes
    destroys: bool = False
    overlay = True
    focus = "no"

    def content(self) -> Block:
        no = Button("no", self.no, Go.BACK, icon="back", key=_("Esc"), lit=True)
        icon, hold = ("bin", HOLD_TO_DELETE) if self.destroys else ("flag", HOLD_TO_LEAVE)
        yes = Button("yes", self.yes, self.then, hold, icon=icon)
        top = Icon("bin", theme.WARNING, height=90) if self.destroys else Space(height=1)
        return Column(
            [
                top,
                Text(self.question, styles.HEADING, height=60),
                Paragraph(self.detail, styles.BODY, "center", width=760, height=110),
                Row([no, yes], gap=24, width=660, height=56),
                Space(height=31),
            ],
            gap=8,
        )
