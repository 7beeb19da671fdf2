"""Shown if Continue is pressed while a very long saved game is still being replayed."""

from dataclasses import dataclass

from war_game.storage.saved_game import Replay
from war_game.storage.store import Store
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Text
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.page import Page
from war_game.ui.words.language import _

SLICE = 0.03  # seconds of each frame


class Loading(Page):
    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self.store = store

    @property
    def progress(self) -> float:
        game = self.store.in_hand and self.store.in_hand.game
        return game.progress if isinstance(game, Replay) else 1

    def update(self, seconds: float) -> Route | None:
        self.store.catch_up(SLICE)
        if not (game := self.store.in_hand):  # its moves did not fit
            return Go.TITLE
        if not self.store.match:
            return None
        return Go.RESULT if game.over else Go.TABLE

    def looks(self) -> object:
        return round(self.progress, 2)

    def back(self) -> Route:
        return Go.TITLE

    def content(self) -> Block:
        return Column(
            [
                Text(_("Finding your place in a long game"), styles.SUBHEADING, height=44),
                Bar(self.progress, width=480, height=20),
                self.back_button(),
            ],
            gap=32,
        )


@dataclass(eq=False)
class Bar(Block):
    share: float

    def draw(self, stage: Stage) -> None:
        rect = self.rect
        stage.canvas.box(rect, theme.PANEL)
        stage.canvas.box(rect.move_to(w=rect.h + (rect.w - rect.h) * self.share), theme.GOLD)
