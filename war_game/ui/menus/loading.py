"""Shown if Continue is pressed while a very long saved game is still being replayed."""

from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Bar, Block, Column, Text
from war_game.ui.kit.routes import Go, Route
from war_game.ui.menus.page import Page
from war_game.ui.words.language import _

LOAD_SECONDS = 0.03  # the time spent on loading in each frame, while somebody waits


class Loading(Page):
    @property
    def progress(self) -> float:
        return self.store.current_game.progress if self.store.current_game else 1

    def update(self, seconds: float) -> Route | None:
        self.store.catch_up(LOAD_SECONDS)
        if not (
            game := self.store.current_game
        ):  # the game was set aside, as it could not be replayed
            return Go.TITLE
        if not self.store.match:
            return None
        return Go.RESULT if game.over else Go.TABLE

    def animation_state(self) -> object:
        return round(self.progress, 2)

    def back(self) -> Route:
        return Go.TITLE

    def content(self) -> Block:
        return progress_page(self, _("Finding your place in a long game"), self.progress)


def progress_page(page: Page, words: str, progress: float) -> Block:
    """A page's content while something is being loaded: what it is, a bar, and Back."""
    heading = Text(words, styles.SUBHEADING, height=44)
    return Column([heading, Bar(progress, width=480, height=20), page.back_button()], gap=32)
