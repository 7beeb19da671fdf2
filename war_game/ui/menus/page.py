"""The frame that the full-page menus share: a heading, a body, and a row of buttons."""

from collections.abc import Sequence

from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Column, Row, Space, Text
from war_game.ui.kit.canvas import NARROWEST
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.widgets import Button
from war_game.ui.words.language import _

BUTTON, LINE = 52, 58  # the heights of a button and of an option


class Page(Scene):
    @property
    def width(self) -> float:
        """A wide stage gives a little of its extra room to the margins."""
        stage = self.stage.canvas.width
        return stage - 2 * (24 + (stage - NARROWEST) / 9)

    def back_button(self) -> Button:
        return Button("leave", _("Back"), self.back, key=_("Esc"), width=140, height=BUTTON)

    def page(
        self, heading: str, body: Block, top: Sequence[Block] = (), bottom: Sequence[Block] = ()
    ) -> Block:
        """`top` goes to the right of the heading, and `bottom` to the right of Back."""
        return Column(
            [
                Space(height=38),
                Row([Text(heading, styles.HEADING, "midleft"), *top], height=42),
                Space(height=28),
                Row([body]),
                Space(height=20),
                Row([self.back_button(), *(bottom or [Space()])], gap=28, height=BUTTON),
                Space(height=28),
            ],
            width=self.width,
        )
