"""The frame that the full-page menus share: Back and a heading, a body, and a row of buttons."""

from collections.abc import Sequence

from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Column, Row, Space, Text
from war_game.ui.kit.buttons import Button, IconButton
from war_game.ui.kit.canvas import NARROWEST
from war_game.ui.kit.scene import Scene
from war_game.ui.words import spoken
from war_game.ui.words.language import _

BUTTON_HEIGHT, ROW_HEIGHT = 52, 58  # the heights of a button and of a row of options


class Page(Scene):
    page_turns = 0  # how many times Next page has been pressed; it wraps round the list's pages

    @property
    def width(self) -> float:
        """The page's width. On a wide stage, a little of the extra room goes to the margins."""
        stage = self.stage.canvas.width
        return stage - 2 * (24 + (stage - NARROWEST) / 16)

    def back_button(self) -> Button:
        return IconButton("leave", "", self.back, icon="back", says=spoken.fixed("back"))

    def page(
        self, heading: str, body: Block, top: Sequence[Block] = (), bottom: Sequence[Block] = ()
    ) -> Block:
        """A whole page. The `top` blocks go right of the heading, and `bottom` under the body."""
        head = [self.back_button(), Text(heading, styles.HEADING, "midleft"), *top]
        rows = [Row(head, gap=18, height=tallest(head)), Row([body])]
        if bottom:
            rows += [Row(bottom, gap=18, height=tallest(bottom))]
        return Column([Space(height=4), *rows, Space(height=4)], gap=18, width=self.width)

    def page_slice(self, count: int, size: int) -> slice:
        """The slice of a list of `count` items that is on the current page of `size` items."""
        start = self.page_turns % page_count(count, size) * size
        return slice(start, start + size)

    def next_page_button(self, count: int, size: int) -> list[Block]:
        """The button that turns a long list to its next page, if it has more than one."""
        last = page_count(count, size)
        label = _("Page {number} of {count}", number=self.page_turns % last + 1, count=last)
        says = spoken.fixed("next_page")
        return [IconButton("page", label, self.turn_page, icon="next", says=says)] * (last > 1)

    def turn_page(self) -> None:
        self.page_turns += 1


def page_count(count: int, size: int) -> int:
    return max(-(-count // size), 1)


def tallest(blocks: Sequence[Block]) -> float:
    return max(block.height for block in blocks)
